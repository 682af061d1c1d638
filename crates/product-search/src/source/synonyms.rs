//! Reads an owner's synonyms: a group on each line of a text file, or in each row of a workbook.

use super::csv::Csv;
use super::problem::{Cause, FileError, Flaw, Warning};

use super::workbook::Workbook;

/// A term that holds one of these is in quotes, so a file may use any, and need not say which.
const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '=', '\n'];

#[derive(Debug, Default)]
pub struct Synonyms {
    pub groups: Vec<Vec<String>>,
    pub warnings: Vec<Warning>,
}

impl Synonyms {
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let mut synonyms = Self::default();
        if let Some(mut workbook) = Workbook::open(bytes)? {
            let sheet = workbook.sheets().into_iter().next().ok_or(Cause::NoSynonyms)?;
            for (count, row) in workbook.rows(&sheet)?.enumerate() {
                let row = row?.checked(count)?;
                synonyms.add(row.line, row.filled().collect())?;
            }
        } else {
            for (line, text) in Csv::new(bytes)?.lines() {
                let mut is_quoted = false;
                let cells = text.split(|sign| {
                    is_quoted ^= sign == '"';
                    !is_quoted && SEPARATORS.contains(&sign)
                });
                synonyms.add(line, cells.collect())?;
            }
        }
        if synonyms.groups.is_empty() && !synonyms.warnings.is_empty() {
            return Err(Cause::NoSynonyms.into());
        }
        Ok(synonyms)
    }

    fn add(&mut self, line: usize, cells: Vec<&str>) -> Result<(), FileError> {
        let mut terms = trimmed(cells);
        // Excel takes a typed line for one cell.
        if let [only] = terms[..] {
            terms = trimmed(only.split(SEPARATORS));
        }
        if terms.first().is_some_and(|first| first.starts_with('#') || *first == "sep") {
            return Ok(());
        }
        if terms.iter().any(|term| term.starts_with('>')) {
            return Err(Cause::OneWaySynonym.at(line));
        }
        match terms.len() {
            0 => {}
            1 => self.warnings.push(Warning { line, flaw: Flaw::LoneTerm }),
            _ => self.groups.push(terms.into_iter().map(str::to_owned).collect()),
        }
        Ok(())
    }
}

fn trimmed<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let is_edge = |sign: char| sign == '"' || sign.is_whitespace();
    cells
        .into_iter()
        .map(|cell| cell.trim_matches(is_edge))
        .filter(|cell| !cell.is_empty())
        .collect()
}
