//! A cell that is merged down a column holds for each of its rows, though only the first stores it.

use std::collections::{BTreeMap, HashMap};

use calamine::Dimensions;
use csv::StringRecord;

use super::limits::FILE_BYTES;
use super::problem::{Cause, FileError};

pub struct Merged {
    /// The last line of each, by its first line and its column.
    ends: HashMap<(usize, usize), usize>,
    /// By column: the last line and the text.
    under_way: BTreeMap<usize, (usize, String)>,
    copied_bytes: usize,
}

impl Merged {
    pub fn new(ranges: &[Dimensions]) -> Self {
        let line = |(row, _): (u32, u32)| row as usize + 1;
        let ends = ranges.iter().map(|it| ((line(it.start), it.start.1 as usize), line(it.end)));
        Self { ends: ends.collect(), under_way: BTreeMap::new(), copied_bytes: 0 }
    }

    /// Takes the rows in order.
    pub fn fill(&mut self, line: usize, stored: StringRecord) -> Result<StringRecord, FileError> {
        self.under_way.retain(|_, (last, _)| *last >= line);
        let width = self.under_way.keys().next_back().map_or(0, |column| column + 1);
        let cell = |column| match self.under_way.get(&column) {
            Some((_, text)) => text,
            None => stored.get(column).unwrap_or_default(),
        };
        let cells = (0..width.max(stored.len())).map(cell).collect();
        self.copied_bytes += self.under_way.values().map(|(_, text)| text.len()).sum::<usize>();
        if self.copied_bytes > FILE_BYTES {
            return Err(Cause::TooLarge { what: "the text", bytes: FILE_BYTES }.at(line));
        }
        for (column, text) in stored.iter().enumerate() {
            if let Some(last) = self.ends.get(&(line, column)) {
                self.under_way.insert(column, (*last, text.to_owned()));
            }
        }
        Ok(cells)
    }
}
