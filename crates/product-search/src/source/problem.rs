//! What can be wrong with a file: an error stops its reading, and a warning costs a row or a link.

use super::columns::ColumnError;
use super::limits::{CELL_CHARACTERS, CELLS, COLUMNS, LINK_BYTES, MEBIBYTE, ROWS};

/// A workbook's lines are its rows.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the text is not UTF-8. In Excel, save the file as \"CSV UTF-8\" or as .xlsx.")]
    NotUtf8,
    #[error("the file is empty. Export the list again.")]
    Empty,
    #[error(
        "this is an .xls file, or a workbook with a password or a sensitivity label. Save it as an unprotected .xlsx."
    )]
    OldOrLocked,
    #[error("this is not a readable .xlsx workbook ({0}). Save it again from Excel, as .xlsx.")]
    Workbook(String),
    #[error(transparent)]
    Column(#[from] ColumnError),
    #[error("--list-url needs an ID column. Add ID to the list's view and export it again.")]
    NoIds,
    #[error(
        "a cell opens with a quote and does not end with one, so the rows after it cannot be told apart. Close it at the end of the cell, and write a quote within a cell as \"\"."
    )]
    OpenQuote,
    #[error("no row could be read. The first is on {0}")]
    NoProducts(Warning),
    #[error("synonyms work both ways, so there is no `=>`. Put a comma in its place.")]
    OneWaySynonym,
    #[error("no line has two terms. Put each group of synonyms on a line, with commas between.")]
    NoSynonyms,
    #[error("{what} is over the limit of {} MiB. Leave out what is not needed.", bytes / MEBIBYTE)]
    TooLarge { what: &'static str, bytes: usize },
    #[error("the file has more than {ROWS} rows, which is the limit.")]
    TooManyRows,
    #[error(
        "the file has more than {CELLS} filled cells, which is the limit. Leave out some columns."
    )]
    TooManyCells,
    #[error("the row has more than {COLUMNS} columns, which is the limit.")]
    TooManyColumns,
    #[error(
        "a cell has more than {CELL_CHARACTERS} characters, which is the limit. Shorten it, or close its quote."
    )]
    LongCell,
}

impl Cause {
    pub fn at(self, line: usize) -> FileError {
        FileError { line: Some(line), cause: self }
    }
}

impl From<Cause> for FileError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {flaw}")]
pub struct Warning {
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("left out a row that has no product name.")]
    Nameless,
    #[error("left out a row above the header, which is on line {0}.")]
    AboveHeader(usize),
    #[error("left out {0:?}, which looks like a footer. If it is a product, fill another cell.")]
    Footer(String),
    #[error(
        "left out a row of {found} cells, as the header has {expected}. Complete it, and put quotes around any cell that holds the separator."
    )]
    Ragged { expected: usize, found: usize },
    #[error(
        "left out a row in which a cell opens with a quote and does not end with one. Write a quote within a cell as \"\"."
    )]
    StrayQuote,
    #[error(
        "left out the link {0:?}, which is not a web address of up to {LINK_BYTES} characters."
    )]
    Link(String),
    #[error("left out a line with only one term. Put commas between synonyms.")]
    LoneTerm,
}
