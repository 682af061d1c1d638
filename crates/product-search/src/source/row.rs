//! A row of a CSV file or of a sheet, within the limits.

use csv::StringRecord;

use super::limits::{CELL_CHARACTERS, COLUMNS, ROWS};
use super::problem::{Cause, FileError};

pub struct Row {
    /// Where it starts, from 1.
    pub line: usize,
    pub last_line: usize,
    pub cells: StringRecord,
    /// Its cells may not be those that were meant.
    pub has_stray_quote: bool,
}

impl Row {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).unwrap_or_default().trim()
    }

    /// The cells that are not blank.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim).filter(|cell| !cell.is_empty())
    }

    /// Refuses the file at this row, if it is one too many, too large, or has swallowed others.
    pub fn checked(self, rows_before: usize) -> Result<Self, FileError> {
        let is_long = |cell: &str| {
            cell.len() > CELL_CHARACTERS && cell.chars().nth(CELL_CHARACTERS).is_some()
        };
        let cause = if rows_before >= ROWS {
            Cause::TooManyRows
        } else if self.has_stray_quote && self.last_line > self.line {
            Cause::OpenQuote
        } else if self.cells.iter().skip(COLUMNS).any(|cell| !cell.is_empty()) {
            Cause::TooManyColumns
        } else if self.cells.iter().any(is_long) {
            Cause::LongCell
        } else {
            return Ok(self);
        };
        Err(cause.at(self.line))
    }
}
