//! Pasted text as rows of cells.

use super::headcount::is_numeric;
use crate::editing::tidy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    /// Each line is one name.
    None,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Up to its last cell that says anything.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Joins what a comma between thousands has parted, while there are over `most` cells.
    pub fn join_thousands(&mut self, most: usize) {
        let is_digits = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
        let is_parted = |pair: &[String]| {
            (1..=3).contains(&pair[0].len()) && pair[1].len() == 3 && is_digits(&pair.concat())
        };
        if self.cells.len() > most
            && let Some(place) = self.cells.windows(2).rposition(is_parted)
        {
            let thousands = self.cells.remove(place + 1);
            self.cells[place].push_str(&thousands);
        }
    }
}

impl Separator {
    /// A name can hold a comma, so one parts cells only where most lines have it, or a number follows.
    pub fn of(text: &str) -> Self {
        let all =
            [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma].map(|it| (it, it.rows(text)));
        let is_parted = |row: &&Row| row.cells.len() > 1;
        let parts_most =
            |(_, rows): &&(Self, Vec<Row>)| rows.iter().filter(is_parted).count() * 2 >= rows.len();
        let parts_some = |(separator, rows): &&(Self, Vec<Row>)| {
            let is_sure =
                |row: &Row| *separator == Self::Tab || row.filled().skip(1).any(is_numeric);
            rows.iter().filter(is_parted).any(is_sure)
        };
        let found = all.iter().find(parts_most).or_else(|| all.iter().find(parts_some));
        found.map_or(Self::None, |(separator, _)| *separator)
    }

    /// Without the rows that say nothing.
    pub(super) fn rows(self, text: &str) -> Vec<Row> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let delimiter = match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Bar => b'|',
            Self::None => 0,
        };
        // A quote that is never closed would swallow the lines after it.
        let quotes_pair_up = text.matches('"').count().is_multiple_of(2);
        let text = without_padding(&text, char::from(delimiter));
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter).quoting(quotes_pair_up);
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records().flatten() {
            // The reader's position is before any empty lines that it has passed over.
            let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
            let skipped = text.bytes().skip(byte as usize).take_while(|byte| *byte == b'\n');
            let cells = record.iter().map(clean).collect();
            let row = Row { line: line as usize + skipped.count(), cells };
            let says_something = row.filled().any(|cell| cell.contains(char::is_alphanumeric));
            // Excel's note of its separator, and the fence around a list from a chat.
            let is_markup = ["sep=", "```"].iter().any(|start| row.cell(0).starts_with(start));
            if says_something && !is_markup {
                rows.push(row);
            }
        }
        rows
    }
}

/// People put a space after a comma, and the reader takes a quote after that for text.
fn without_padding(text: &str, delimiter: char) -> String {
    let mut bare = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter == '"' && bare.trim_end_matches(' ').ends_with([delimiter, '\n']) {
            bare.truncate(bare.trim_end_matches(' ').len());
        }
        bare.push(letter);
    }
    bare
}

fn clean(cell: &str) -> String {
    let cell = tidy(cell);
    let says_nothing = ["-", "–", "—", "?", "n/a", "#n/a", "null"].contains(&&*cell.to_lowercase());
    if says_nothing { String::new() } else { cell }
}
