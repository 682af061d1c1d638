//! Finds a table's header among its first rows.

use std::cmp::Reverse;

use super::columns::{ColumnNames, Heading};
use super::export_schema::ExportSchema;
use super::limits::COLUMNS;
use super::row::Row;

/// How far down the header may be.
pub const HEADER_ROWS: usize = 50;
/// A longer cell is no heading, and is not worth comparing with any.
const LONGEST_HEADING: usize = 1024;

/// The greatest is the likeliest header. A title may be called "Product", but has only one cell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Likelihood {
    has_name: bool,
    known_columns: usize,
    has_several_cells: bool,
    line: Reverse<usize>,
}

impl Likelihood {
    /// Between sheets, a higher row is no better.
    pub fn names_more_than(&self, other: &Self) -> bool {
        let rank = |one: &Self| (one.has_name, one.known_columns, one.has_several_cells);
        rank(self) > rank(other)
    }
}

pub fn likeliest(
    rows: impl Iterator<Item = Row>,
    schema: &ExportSchema,
    names: &ColumnNames,
) -> Option<(Likelihood, Row)> {
    let mut widest_above = 0;
    let rated = rows.take(HEADER_ROWS).map(|row| {
        let mut known = names.present_in(&headings(&row, schema));
        let (filled, width) = (row.filled().count(), headings(&row, schema).len());
        // Under a row as wide, a lone "Service" is a product's type, in a table with no name column.
        let is_a_type = |cell: &str| ["product", "service"].contains(&cell.to_lowercase().as_str());
        if known == [true, false, false, false]
            && names.name_column.is_none()
            && widest_above >= width.max(2)
            && row.filled().any(is_a_type)
        {
            known[0] = false;
        }
        widest_above = widest_above.max(width);
        let likelihood = Likelihood {
            has_name: known[0],
            known_columns: known.into_iter().filter(|is_known| *is_known).count(),
            has_several_cells: filled > 1,
            line: Reverse(row.line),
        };
        (likelihood, row)
    });
    rated.max_by(|a, b| a.0.cmp(&b.0))
}

/// Up to the last that is not blank.
pub fn headings<'a>(row: &'a Row, schema: &'a ExportSchema) -> Vec<Heading<'a>> {
    let cells = row.cells.iter().take(COLUMNS).map(str::trim);
    let cells = cells.map(|cell| if cell.len() > LONGEST_HEADING { "…" } else { cell });
    let mut headings: Vec<_> = cells.map(|cell| schema.heading(cell)).collect();
    while headings.pop_if(|heading| heading.display.is_empty()).is_some() {}
    headings
}
