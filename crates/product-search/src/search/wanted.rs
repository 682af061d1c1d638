//! Reads a filter's text as the words that it wants, and finds who has each.

use tantivy::query::FuzzyTermQuery;
use tantivy::{Result, Term};

use super::column::{Column, as_written};
use super::index::{Index, exactly, is_spelt, term};
use super::ways::{Columns, Points, TYPO_LETTERS, Ways};
use super::words::{is_ampersand, key, words, words_without_umlauts};

const CONTRACTIONS: [&str; 6] = ["s", "m", "d", "re", "ve", "ll"];

pub struct Wanted {
    pub word: String,
    /// A match need not have it.
    pub is_filler: bool,
    /// What each product earns for it, by place: 0 if it lacks the word.
    pub points: Vec<u8>,
    /// How many products have it.
    pub holders: usize,
    pub terms: Vec<Term>,
}

impl Wanted {
    /// Those of the products that have it, in order.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.points.len()).filter(|&place| self.points[place] > 0).take(self.holders)
    }
}

/// The words of `text`, looked for in `columns`.
pub fn words_in(index: &Index, columns: &Columns, text: &str) -> Result<Vec<Wanted>> {
    let words = words(text);
    let spelt_out = if text.is_ascii() { Vec::new() } else { words_without_umlauts(text) };
    let synonyms = index.wording.synonyms_in(&words);
    let fillers = fillers(index, columns[0].0, text, &words)?;
    let mut wanted = Vec::new();
    for (position, (word, is_filler)) in words.iter().zip(fillers).enumerate() {
        let last = words.len() - 1;
        let is_last = position == last;
        let mut ways = Ways::new(index, columns);
        ways.as_one_word(word, is_last)?;
        if !is_filler {
            ways.as_several_words(word, is_last)?;
            ways.as_part(word)?;
            ways.with_umlauts(word, is_last)?;
            if let Some(spelling) = spelt_out.get(position).filter(|spelling| *spelling != word) {
                ways.as_stand_in(spelling, is_last)?;
            }
            for (_, synonym) in synonyms.iter().filter(|(run, _)| run.contains(&position)) {
                ways.as_synonym(synonym)?;
            }
            let is_known = !ways.is_empty();
            // "Power BI" also finds "PowerBI": a pair of words may stand for either of them.
            for first in position.saturating_sub(1)..(position + 1).min(last) {
                ways.as_half_of(&words[first..=first + 1].concat(), first + 1 == last)?;
            }
            ways.with_a_typo(word, is_known, is_last);
            // A mistyped plural is two letters away from its singular.
            if let Some(singular) =
                word.strip_suffix('s').filter(|rest| !is_known && rest.len() >= TYPO_LETTERS)
            {
                ways.with_a_typo(singular, false, false);
            }
        }
        let (points, terms) = ways.finish()?;
        let holders = points.iter().filter(|&&points| points > 0).count();
        wanted.push(Wanted { word: word.clone(), is_filler, points, holders, terms });
    }
    Ok(wanted)
}

/// Which of `words` are only around the point. Where all would be, none is.
fn fillers(index: &Index, asked: Column, text: &str, words: &[String]) -> Result<Vec<bool>> {
    // A small "a" may be the start of "and".
    let ends_in_a_capital = text.trim_end().ends_with(char::is_uppercase);
    let text = text.to_lowercase().replace('’', "'");
    let mut fillers = Vec::new();
    for (position, word) in words.iter().enumerate() {
        // The letter of "Plan A" is its point.
        let ends_a_label = match asked.label {
            Some(label) if position > 0 && word.len() == 1 => {
                index.has(label.joined, &words[position - 1..=position].concat())?
            }
            _ => false,
        };
        // So is that of "Vitamin A", and the "Service" of "Service Desk".
        let is_point = |word: &String| !index.wording.language.is_filler(word);
        let is_in_a_name = match words.get(position + 1) {
            None => word.len() == 1 && ends_in_a_capital,
            Some(next) => index.wording.language.can_start_a_name(word) && is_point(next),
        };
        // The "m" of "I'm" is no size.
        let is_contraction =
            CONTRACTIONS.contains(&word.as_str()) && text.contains(&format!("'{word}"));
        fillers.push(!ends_a_label && (is_contraction || !(is_point(word) || is_in_a_name)));
    }
    if !fillers.contains(&false) {
        fillers.fill(false);
    }
    Ok(fillers)
}

/// Whether each product has the choice that `text` names, so that `Recurring` leaves out
/// `Non-recurring`. Where it names none, whether it has a choice with all its words: "Services"
/// is no filler in the name of a service area.
pub fn choice(index: &Index, column: Column, text: &str) -> Result<Vec<bool>> {
    let words = words(text);
    let mut has_it = vec![false; index.product_count()];
    if let Some(label) = column.label {
        let own_key = key(&words);
        let written = as_written(text);
        let whole = if index.has(label.whole, &written)? { &written } else { &own_key };
        index.each_place(&exactly(label.whole, whole), |place| has_it[place] = true)?;
        for (run, synonym) in index.wording.synonyms_in(&words) {
            if run.len() == words.len() {
                let named = exactly(label.whole, &key(synonym));
                index.each_place(&named, |place| has_it[place] = true)?;
            }
        }
        if !has_it.contains(&true)
            && words.len() == 1
            && is_spelt(&own_key)
            && own_key.chars().count() >= TYPO_LETTERS
            && !index.has(column.words, &own_key)?
        {
            let misspelt = FuzzyTermQuery::new(term(label.whole, &own_key), 1, true);
            index.each_place(&misspelt, |place| has_it[place] = true)?;
        }
    }
    if !has_it.contains(&true) && !key(&words).is_empty() {
        // Nothing marks a filter as inexact, so `Tier 1` must not become `Tier 10`.
        let mut wanted = words_in(index, &[(column, Points::ASKED)], text)?;
        wanted.retain(|word| !is_ampersand(&word.word));
        for (place, has_it) in has_it.iter_mut().enumerate() {
            *has_it = wanted.iter().all(|word| Points::is_whole(word.points[place]));
        }
    }
    Ok(has_it)
}
