//! The ways in which a product can have a word, and the points for each. No query parser is
//! involved, so no text is syntax.

use tantivy::query::{FuzzyTermQuery, PhraseQuery, Query};
use tantivy::{Result, Term};

use super::column::Column;
use super::index::{Index, LONGEST_WORD, exactly, is_spelt, term};
use super::words::with_umlauts;

/// A shorter word is one typo away from too many others.
pub const TYPO_LETTERS: usize = 5;

/// What a word earns in one column. One typo costs more than the other words of a name can earn
/// over a description's.
#[derive(Clone, Copy)]
pub struct Points {
    pub exact: u8,
    /// Another form or spelling of the word, or a synonym.
    form: u8,
    start: u8,
    part: u8,
    typo: u8,
}

impl Points {
    /// For the column that was asked for.
    pub const ASKED: Self = Self { exact: 232, form: 229, start: 226, part: 219, typo: 6 };
    pub const CATEGORY: Self = Self { exact: 218, form: 217, start: 211, part: 207, typo: 4 };
    pub const DESCRIPTION: Self = Self { exact: 210, form: 209, start: 206, part: 204, typo: 2 };
    pub const OTHER: Self = Self { exact: 208, form: 207, start: 203, part: 202, typo: 1 };

    /// Whether these points are for the word as it was typed, rather than for a guess at a typo.
    pub fn is_found(points: u8) -> bool {
        points > Self::ASKED.typo
    }

    /// Whether they are for all of a word, in some form, in the column that was asked for.
    pub fn is_whole(points: u8) -> bool {
        points >= Self::ASKED.form
    }

    /// For a word that stands in for the one that was typed.
    fn at_most_form(self) -> Self {
        Self { exact: self.form, ..self }
    }
}

/// The columns to look in, of which the first was asked for.
pub type Columns = [(Column, Points)];

/// Collects the ways for one word.
pub struct Ways<'a> {
    index: &'a Index,
    columns: &'a Columns,
    found: Vec<(u8, Box<dyn Query>)>,
    /// The word and its forms, for BM25 to break ties with.
    terms: Vec<Term>,
}

impl<'a> Ways<'a> {
    pub fn new(index: &'a Index, columns: &'a Columns) -> Self {
        Self { index, columns, found: Vec::new(), terms: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// The points of each product's best way, by place, with 0 for none; and the terms for BM25.
    pub fn finish(self) -> Result<(Vec<u8>, Vec<Term>)> {
        let mut best = vec![0; self.index.product_count()];
        for (points, query) in &self.found {
            self.index.each_place(&**query, |place| best[place] = best[place].max(*points))?;
        }
        Ok((best, self.terms))
    }

    /// `word` itself, its forms, and the words that start with it.
    pub fn as_one_word(&mut self, word: &str, may_be_half_typed: bool) -> Result<()> {
        self.one_word(word, may_be_half_typed, |points| points)
    }

    /// The same for the word and its neighbour run together, whose BM25 would count twice.
    pub fn as_half_of(&mut self, pair: &str, may_be_half_typed: bool) -> Result<()> {
        let own_terms = self.terms.len();
        self.as_one_word(pair, may_be_half_typed)?;
        self.terms.truncate(own_terms);
        Ok(())
    }

    /// The same for another spelling of the word, or a synonym of one word.
    pub fn as_stand_in(&mut self, word: &str, may_be_half_typed: bool) -> Result<()> {
        self.one_word(word, may_be_half_typed, Points::at_most_form)?;
        self.as_part(word)
    }

    fn one_word(
        &mut self,
        word: &str,
        may_be_half_typed: bool,
        adjust: fn(Points) -> Points,
    ) -> Result<()> {
        let index = self.index;
        // The "BI" of "Power BI" is finished, and must not bring in every description with "billing".
        let is_acronym = word.len() == 2 && index.has(self.columns[0].0.words, word)?;
        let forms = index.vocabulary.forms(word);
        for (rank, &(column, points)) in self.columns.iter().enumerate() {
            let forms = forms.iter().map(|&form| (form, points.form));
            for (word, points) in forms.chain([(word, adjust(points).exact)]) {
                // A first letter is no reason to prefer descriptions that say "a".
                if self.add_word(column, word, points)? && (rank == 0 || word.len() > 1) {
                    self.terms.push(term(column.words, word));
                }
            }
            if may_be_half_typed
                && (rank == 0 || !is_acronym)
                && let Some(longer) = index.starting_with(column.words, word)?
            {
                self.add(points.start, longer);
            }
        }
        Ok(())
    }

    /// `word` with spaces in it: "PowerBI" as "Power BI".
    pub fn as_several_words(&mut self, word: &str, may_be_half_typed: bool) -> Result<()> {
        let index = self.index;
        for &(column, points) in self.columns {
            let Some(label) = column.label else {
                for (head, tail) in self.cuts_after_a_word(column, word)? {
                    if index.has(column.words, tail)? {
                        let halves = vec![term(column.words, head), term(column.words, tail)];
                        self.add(points.exact, PhraseQuery::new(halves));
                    }
                }
                continue;
            };
            if index.has(label.joined, word)? {
                self.add(points.exact, exactly(label.joined, word));
            } else if may_be_half_typed
                && let Some(longer) = index.starting_with(label.joined, word)?
                // Never for a whole word, or "Teams" would find "Team site".
                && !index.has(column.words, word)?
                && !self.cuts_after_a_word(column, word)?.is_empty()
            {
                self.add(points.start, longer);
            }
        }
        Ok(())
    }

    /// `word` inside a compound.
    pub fn as_part(&mut self, word: &str) -> Result<()> {
        for compound in self.index.vocabulary.compounds(word) {
            for &(column, points) in self.columns {
                self.add_word(column, compound, points.part)?;
            }
        }
        Ok(())
    }

    /// `word` with its `ae`, `oe` and `ue` read as umlauts. A short word that the list has is
    /// taken as it is, or `poet` would find `pot`.
    pub fn with_umlauts(&mut self, word: &str, may_be_half_typed: bool) -> Result<()> {
        let is_known = !self.is_empty();
        let mut spellings = with_umlauts(word);
        spellings.retain(|spelling| !is_known || spelling.len() >= TYPO_LETTERS);
        let may_be_half_typed = may_be_half_typed && word.len() >= TYPO_LETTERS;
        spellings.iter().try_for_each(|spelling| self.as_stand_in(spelling, may_be_half_typed))
    }

    /// The words of a synonym, side by side, with the last in any form.
    pub fn as_synonym(&mut self, synonym: &[String]) -> Result<()> {
        self.as_stand_in(&synonym.concat(), false)?;
        let [first @ .., last] = synonym else { return Ok(()) };
        if first.is_empty() {
            return self.as_several_words(last, false);
        }
        for last in self.index.vocabulary.forms(last).into_iter().chain([last.as_str()]) {
            for &(column, points) in self.columns {
                let words = first.iter().map(String::as_str).chain([last]);
                let phrase = PhraseQuery::new(words.map(|word| term(column.words, word)).collect());
                self.add(points.form, phrase);
            }
        }
        Ok(())
    }

    /// A word that the list lacks is surely mistyped, so it is given more room, and more columns.
    pub fn with_a_typo(&mut self, word: &str, is_known: bool, is_last: bool) {
        let letters = word.chars().count();
        if !is_spelt(word) || letters < TYPO_LETTERS - usize::from(!is_known) {
            return;
        }
        let half_typed = !is_known && is_last && letters >= TYPO_LETTERS;
        let near = if half_typed { FuzzyTermQuery::new_prefix } else { FuzzyTermQuery::new };
        for (rank, &(column, points)) in self.columns.iter().enumerate() {
            if is_known && rank > 0 && column.label.is_some() {
                continue;
            }
            self.add(points.typo, near(term(column.words, word), 1, true));
            if let Some(label) = column.label.filter(|_| !is_known && rank == 0) {
                self.add(points.typo, FuzzyTermQuery::new(term(label.joined, word), 1, true));
            }
        }
    }

    /// The halves of `word` wherever the first is a word of the column.
    fn cuts_after_a_word<'w>(
        &self,
        column: Column,
        word: &'w str,
    ) -> Result<Vec<(&'w str, &'w str)>> {
        let mut cuts = Vec::new();
        for (cut, _) in word.char_indices().take(LONGEST_WORD).skip(1) {
            if self.index.has(column.words, &word[..cut])? {
                cuts.push(word.split_at(cut));
            }
        }
        Ok(cuts)
    }

    /// Whether the column has the word.
    fn add_word(&mut self, column: Column, word: &str, points: u8) -> Result<bool> {
        let has_it = self.index.has(column.words, word)?;
        if has_it {
            self.add(points, exactly(column.words, word));
        }
        Ok(has_it)
    }

    fn add(&mut self, points: u8, query: impl Query) {
        self.found.push((points, Box::new(query)));
    }
}
