//! Cuts a list's "Export to CSV" into rows, or the same table as people save it from Excel.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};
use memchr::memchr2_iter;

use super::export_schema::ExportSchema;
use super::limits::LINE_BYTES;
use super::problem::{Cause, FileError};
use super::row::Row;

pub const DELIMITERS: [u8; 4] = *b",;\t|";

pub struct Csv<'a> {
    pub schema: ExportSchema,
    table: Cow<'a, str>,
    first_line: usize,
}

impl<'a> Csv<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, FileError> {
        let line_at = |offset: usize| 1 + line_ends(&bytes[..offset]);
        let text = str::from_utf8(bytes)
            .map_err(|error| Cause::NotUtf8.at(line_at(error.valid_up_to())))?;
        let mut start = 0;
        for end in memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]) {
            if end - start > LINE_BYTES {
                return Err(
                    Cause::TooLarge { what: "the line", bytes: LINE_BYTES }.at(line_at(end))
                );
            }
            start = end;
        }
        let text = text.trim_start_matches('\u{FEFF}');
        let (schema, table) =
            ExportSchema::split_from(text).unwrap_or((ExportSchema::default(), text));
        Ok(Self { schema, first_line: line_at(bytes.len() - table.len()), table: table.into() })
    }

    /// Takes out the spaces around quoted cells, as in `Tea, "Hot, or iced"`. People type them, and
    /// to the CSV reader they make the quotes text.
    pub fn unpad_quotes(&mut self, delimiter: u8) {
        let ends = [char::from(delimiter), '\r', '\n'];
        let (mut unpadded, mut copied, mut start) = (String::new(), 0, 0);
        while let Some(rest) = self.table.get(start..).filter(|rest| !rest.is_empty()) {
            let quoted = quoted_start(rest.trim_start_matches(' ')).unwrap_or_default();
            let after = rest.trim_start_matches(' ')[quoted.len()..].trim_start_matches(' ');
            if quoted.is_empty() || !(after.is_empty() || after.starts_with(ends)) {
                start += rest.find(ends).unwrap_or(rest.len()) + 1;
                continue;
            }
            let end = self.table.len() - after.len();
            if end - start > quoted.len() {
                unpadded.extend([&self.table[copied..start], quoted]);
                copied = end;
            }
            start = end + 1;
        }
        if copied > 0 {
            self.table = (unpadded + &self.table[copied..]).into();
        }
    }

    /// Each line with its number, for a file that has no columns.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.table.lines().flat_map(|line| line.split('\r')))
    }

    /// The rows that are not blank.
    pub fn rows(&self, delimiter: u8) -> impl Iterator<Item = Row> {
        let table = &*self.table;
        let mut reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(table.as_bytes());
        let (mut counted, mut line) = (0, self.first_line);
        let mut cells = StringRecord::new();
        std::iter::from_fn(move || {
            loop {
                let from = reader.position().byte() as usize;
                if !reader.read_record(&mut cells).expect("text is valid CSV of some shape") {
                    return None;
                }
                if cells.as_slice().trim().is_empty() {
                    continue;
                }
                let end = reader.position().byte() as usize;
                let source = table[from..end].trim_start_matches(['\r', '\n']);
                let start = end - source.len();
                line += line_ends(&table.as_bytes()[counted..start]);
                counted = start;
                return Some(Row {
                    line,
                    last_line: line + line_ends(source.trim_end().as_bytes()),
                    has_stray_quote: has_stray_quote(&cells, source),
                    cells: std::mem::take(&mut cells),
                });
            }
        })
    }
}

/// The quoted text that `text` starts with, up to its closing quote.
fn quoted_start(text: &str) -> Option<&str> {
    let mut end = 0;
    while let Some(inside) = text[end..].strip_prefix('"') {
        end += inside.find('"')? + 2;
    }
    Some(&text[..end])
}

/// The CSV reader is lenient: it takes the rows after an open quote for part of its cell, and
/// drops quotes that end too early. A quoted cell is sound if quoting it again gives its source.
fn has_stray_quote(cells: &StringRecord, source: &str) -> bool {
    let mut rest = source;
    cells.iter().any(|cell| {
        let written = match rest.starts_with('"') {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
        let after = rest.strip_prefix(&written);
        rest = after.and_then(|after| after.get(1..)).unwrap_or_default();
        after.is_none()
    })
}

fn line_ends(bytes: &[u8]) -> usize {
    let is_end = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    memchr2_iter(b'\n', b'\r', bytes).filter(is_end).count()
}
