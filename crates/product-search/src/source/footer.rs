//! Tells the lines under a table from its products. With only a name needed, "Total: 18" could be one.

use super::row::Row;
use crate::search::words::words;

/// A row that is called just one of these, and has only figures besides, is a sum.
const SUMS: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"];
const NOTE_STARTS: [&str; 13] = [
    "total",
    "copyright",
    "count",
    "exported",
    "generated",
    "printed",
    "updated",
    "source",
    "note",
    "notes",
    "page",
    "summe",
    "stand",
];

const UNITS: [&str; 4] = ["rows", "items", "products", "records"];

/// Follows a table's rows. Only rows that look like a footer, with no product after them, are one.
#[derive(Default)]
pub struct Footer {
    /// Whether the last product had more than a name, so that a lone cell stands out.
    follows_full_row: bool,
    /// The lines of the latest rows, if they all look like a footer.
    pub lines: Vec<usize>,
}

impl Footer {
    pub fn pass(&mut self, row: &Row, name: &str, follows_blank_line: bool) {
        let is_lone = row.filled().nth(1).is_none();
        let is_apart = follows_blank_line || !self.lines.is_empty();
        let is_sum = SUMS.contains(&&*wording(name))
            && row.filled().filter(|cell| !wording(cell).is_empty()).count() == 1;
        if is_sum || (is_lone && ((self.follows_full_row && is_apart) || is_note(name))) {
            self.lines.push(row.line);
        } else {
            self.lines.clear();
            self.follows_full_row = !is_lone;
        }
    }
}

/// The words of a cell, but for figures and what they count.
fn wording(cell: &str) -> String {
    let mut words = words(cell);
    words.retain(|word| word.contains(char::is_alphabetic) && !UNITS.contains(&word.as_str()));
    words.join(" ")
}

/// "Total: 18" and "Exported on 2 May 2027" are notes. "Total Security" and "Page Builder" are not.
fn is_note(text: &str) -> bool {
    let words = words(text);
    let is_count = |word: &String| word.chars().all(char::is_numeric);
    let has_a_figure = text.contains(':') || words.iter().any(is_count);
    let is_tally = matches!(&words[..], [count, unit]
        if is_count(count) && UNITS.contains(&unit.as_str()));
    text.starts_with(['©', '*', '#'])
        || is_tally
        || (has_a_figure && words.first().is_some_and(|word| NOTE_STARTS.contains(&word.as_str())))
}
