//! Turns a filter's text into a tantivy query. No query parser is involved, so no text is syntax.
//!
//! Every word must match, and earns the points of its best match. BM25 only breaks ties.

use std::ops::Bound;

use tantivy::collector::Count;
use tantivy::query::{
    BooleanQuery, BoostQuery, ConstScoreQuery, DisjunctionMaxQuery, FuzzyTermQuery, Occur,
    PhraseQuery, Query, RangeQuery, TermQuery,
};
use tantivy::schema::{Field, IndexRecordOption};
use tantivy::{Result, Score, Searcher, Term};

use super::column::{Column, as_written};
use super::words::{is_ampersand, key, words};

type Clause = Box<dyn Query>;

struct Points {
    exact: Score,
    start: Score,
    typo: Score,
}

/// For the column that was asked for, then for the one to fall back on. One typo costs more than
/// the other words of a name can earn over a description's.
const POINTS: [Points; 2] = [
    Points { exact: 216.0, start: 212.0, typo: 2.0 },
    Points { exact: 204.0, start: 203.0, typo: 1.0 },
];
const WHOLE_VALUE_POINTS: Score = 5_000.0;
/// For a name that starts with the text. Less than any word earns.
pub const LEADING_POINTS: Score = 0.5;
const BM25_WEIGHT: Score = 0.02;

/// A shorter word is one typo away from too many others.
const TYPO_LETTERS: usize = 5;
/// No one types a longer word, and the cost of finding its typos grows with its length.
const LONGEST_WORD: usize = 40;

/// Products with every word of `text` in `columns`, of which the first ranks highest.
pub fn text(searcher: &Searcher, columns: &[Column], text: &str) -> Result<Clause> {
    let words = words(text);
    let asked = columns[0];
    let mut clauses = Vec::new();
    for (position, word) in words.iter().enumerate() {
        if is_ampersand(word) && words.len() > 1 {
            continue;
        }
        // The user may be half way through "and".
        let may_be_ampersand =
            position > 0 && position == words.len() - 1 && "and".starts_with(word);
        let occur = if may_be_ampersand { Occur::Should } else { Occur::Must };
        clauses.push((occur, word_at(searcher, columns, &words, position)?));
        let relevance = TermQuery::new(term(asked.words, word), IndexRecordOption::WithFreqs);
        clauses.push((Occur::Should, Box::new(BoostQuery::new(Box::new(relevance), BM25_WEIGHT))));
    }
    if let Some(label) = asked.label {
        for whole in [key(&words), as_written(text)] {
            clauses.push((Occur::Should, worth(WHOLE_VALUE_POINTS, exactly(label.whole, &whole))));
        }
    }
    Ok(Box::new(BooleanQuery::new(clauses)))
}

/// Products with the choice that `wanted` names, so that `Recurring` leaves out `Non-recurring`.
/// Where it names none, those with its words.
pub fn choice(searcher: &Searcher, column: Column, wanted: &str) -> Result<Clause> {
    let words = words(wanted);
    if let Some(label) = column.label {
        let key = key(&words);
        for whole in [&as_written(wanted), &key] {
            if has(searcher, label.whole, whole)? {
                return Ok(worth(1.0, exactly(label.whole, whole)));
            }
        }
        let misspelt = FuzzyTermQuery::new(term(label.whole, &key), 1, true);
        if words.len() == 1
            && may_be_misspelt(&key, TYPO_LETTERS)
            && !has(searcher, column.words, &key)?
            && searcher.search(&misspelt, &Count)? > 0
        {
            return Ok(Box::new(misspelt));
        }
    }
    text(searcher, &[column], wanted)
}

fn word_at(
    searcher: &Searcher,
    columns: &[Column],
    words: &[String],
    position: usize,
) -> Result<Clause> {
    let last = words.len() - 1;
    let word = &words[position];
    let mut ways = as_one_word(searcher, columns, word, position == last)?;
    ways.extend(as_several_words(searcher, columns, word, position == last)?);
    let is_known = !ways.is_empty();

    // "Power BI" also finds "PowerBI": a pair of words may stand for either of them.
    for first in position.saturating_sub(1)..(position + 1).min(last) {
        let pair = words[first..=first + 1].concat();
        ways.extend(as_one_word(searcher, columns, &pair, first + 1 == last)?);
    }

    // A word that the list lacks is surely mistyped, so it is given more room.
    if may_be_misspelt(word, if is_known { TYPO_LETTERS } else { TYPO_LETTERS - 1 }) {
        let half_typed = !is_known && position == last && may_be_misspelt(word, TYPO_LETTERS);
        let near = if half_typed { FuzzyTermQuery::new_prefix } else { FuzzyTermQuery::new };
        for (column, points) in columns.iter().zip(&POINTS) {
            ways.push(worth(points.typo, near(term(column.words, word), 1, true)));
            if let Some(label) = column.label.filter(|_| !is_known) {
                let joined = FuzzyTermQuery::new(term(label.joined, word), 1, true);
                ways.push(worth(points.typo, joined));
            }
        }
    }
    Ok(Box::new(DisjunctionMaxQuery::new(ways)))
}

/// The ways in which the index holds `word` itself, or a word that starts with it.
fn as_one_word(
    searcher: &Searcher,
    columns: &[Column],
    word: &str,
    may_be_half_typed: bool,
) -> Result<Vec<Clause>> {
    // The "BI" of "Power BI" is finished, and must not bring in every description with "billing".
    let is_acronym = word.len() == 2 && has(searcher, columns[0].words, word)?;
    let mut ways = Vec::new();
    for (rank, (column, points)) in columns.iter().zip(&POINTS).enumerate() {
        if has(searcher, column.words, word)? {
            ways.push(worth(points.exact, exactly(column.words, word)));
        }
        if may_be_half_typed && (rank == 0 || !is_acronym) {
            let longer = starting_with(searcher, column.words, word)?;
            ways.extend(longer.map(|longer| worth(points.start, longer)));
        }
    }
    Ok(ways)
}

/// The ways in which the index holds `word` with spaces in it: "PowerBI" as "Power BI".
fn as_several_words(
    searcher: &Searcher,
    columns: &[Column],
    word: &str,
    may_be_half_typed: bool,
) -> Result<Vec<Clause>> {
    let mut ways = Vec::new();
    for (column, points) in columns.iter().zip(&POINTS) {
        let cuts = cuts_after_a_word(searcher, column.words, word)?;
        let Some(label) = column.label else {
            for (head, tail) in cuts.into_iter().map(|cut| word.split_at(cut)) {
                if has(searcher, column.words, tail)? {
                    let halves = vec![term(column.words, head), term(column.words, tail)];
                    ways.push(worth(points.exact, PhraseQuery::new(halves)));
                }
            }
            continue;
        };
        if has(searcher, label.joined, word)? {
            ways.push(worth(points.exact, exactly(label.joined, word)));
        } else if may_be_half_typed && !cuts.is_empty() && !has(searcher, column.words, word)? {
            // Never for a whole word, or "Teams" would find "Team site".
            let longer = starting_with(searcher, label.joined, word)?;
            ways.extend(longer.map(|longer| worth(points.start, longer)));
        }
    }
    Ok(ways)
}

/// The terms that continue `start`, if there are any.
fn starting_with(searcher: &Searcher, field: Field, start: &str) -> Result<Option<RangeQuery>> {
    let end = format!("{start}{}", char::MAX);
    for segment in searcher.segment_readers() {
        let index = segment.inverted_index(field)?;
        if index.terms().range().gt(start).lt(&end).into_stream()?.advance() {
            let [start, end] = [start, &end].map(|bound| Bound::Excluded(term(field, bound)));
            return Ok(Some(RangeQuery::new(start, end)));
        }
    }
    Ok(None)
}

/// The places within `word` where a word of the index ends.
fn cuts_after_a_word(searcher: &Searcher, field: Field, word: &str) -> Result<Vec<usize>> {
    let mut cuts = Vec::new();
    for (cut, _) in word.char_indices().take(LONGEST_WORD).skip(1) {
        if has(searcher, field, &word[..cut])? {
            cuts.push(cut);
        }
    }
    Ok(cuts)
}

/// Words with digits are codes and years, where one wrong character means another product.
fn may_be_misspelt(word: &str, fewest_letters: usize) -> bool {
    (fewest_letters..=LONGEST_WORD).contains(&word.chars().count())
        && word.chars().all(char::is_alphabetic)
}

fn has(searcher: &Searcher, field: Field, text: &str) -> Result<bool> {
    Ok(searcher.doc_freq(&term(field, text))? > 0)
}

fn term(field: Field, text: &str) -> Term {
    Term::from_field_text(field, text)
}

fn exactly(field: Field, text: &str) -> TermQuery {
    TermQuery::new(term(field, text), IndexRecordOption::Basic)
}

fn worth(points: Score, query: impl Query) -> Clause {
    Box::new(ConstScoreQuery::new(Box::new(query), points))
}
