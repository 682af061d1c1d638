//! Any source, as rows of text under headings.

use crate::digest;

pub const MOST_ROWS: usize = 250_000;
pub const MOST_BYTES: usize = 100_000_000;

/// Why nothing of a source can be read. Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileProblem {
    #[error("line {0} is not UTF-8; save the file as CSV UTF-8")]
    NotUtf8(usize),
    #[error("over {MOST_ROWS} rows or {MOST_BYTES} bytes")]
    TooLarge,
    #[error("no rows with several columns")]
    Empty,
    #[error("line {0} is not Bonusly's JSON")]
    BadJson(usize),
}

/// Why the cells of a row may be under the wrong headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooManyCells,
    OpenQuote,
}

/// All cells share one string, which takes a fraction of the memory that one each would.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// Empty where the source has none.
    pub headings: Vec<String>,
    text: String,
    /// Where each cell ends in `text`, row by row.
    ends: Vec<u32>,
    rows: Vec<(u32, Option<Flaw>)>,
}

impl Table {
    pub fn new<'a>(headings: impl IntoIterator<Item = &'a str>) -> Self {
        let headings = headings.into_iter().map(|heading| heading.trim().to_owned()).collect();
        Self { headings, ..Self::default() }
    }

    /// `line` is where the owner will find the row. Surplus cells join the last, so none is lost.
    pub fn push<'a>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), FileProblem> {
        let mut cells = cells.into_iter().map(str::trim);
        for _ in 0..self.headings.len() {
            match cells.next().unwrap_or_default() {
                cell if cell.contains('\r') => {
                    self.text += &cell.replace("\r\n", "\n").replace('\r', "\n");
                }
                cell => self.text += cell,
            }
            self.ends.push(self.text.len() as u32);
        }
        self.rows.push((line as u32, None));
        for surplus in cells.filter(|cell| !cell.is_empty()) {
            self.text.extend([" ", surplus]);
            self.ends.pop();
            self.ends.push(self.text.len() as u32);
            self.mark_last(Flaw::TooManyCells);
        }
        let fits =
            self.rows.len() <= MOST_ROWS && self.text.len().max(self.ends.len()) <= MOST_BYTES;
        fits.then_some(()).ok_or(FileProblem::TooLarge)
    }

    pub(crate) fn mark_last(&mut self, flaw: Flaw) {
        if let Some(last) = self.rows.last_mut() {
            last.1 = Some(flaw);
        }
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        let place = row * self.headings.len() + column;
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[place] as usize]
    }

    /// The first few cells of a column that hold something.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        const ROWS: usize = 200;
        let cells = (0..self.rows().min(ROWS)).map(move |row| self.cell(row, column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows[row].0 as usize
    }

    pub(crate) fn flaw(&self, row: usize) -> Option<Flaw> {
        self.rows[row].1
    }

    /// The same for the same cells, however they were saved.
    pub fn fingerprint(&self) -> String {
        format!("{:016x}", digest::of_text(&self.text))
    }
}
