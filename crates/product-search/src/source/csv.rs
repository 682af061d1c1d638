//! Reads a list's "Export to CSV", or the same table as people save it from Excel.

use csv::{ReaderBuilder, StringRecord};
use url::Url;

use super::cell;
use super::columns::{self, ColumnError, ColumnNames, Heading};
use super::export_schema::ExportSchema;
use super::item_page::item_page;
use crate::Product;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How far down the header may be.
const HEADER_ROWS: usize = 50;
const LONGEST_LINK: usize = 2048;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CsvError {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the text is not UTF-8. In Excel, save the file as \"CSV UTF-8\".")]
    NotUtf8,
    #[error("the file is empty. Export the list again.")]
    Empty,
    #[error(transparent)]
    Column(#[from] ColumnError),
    #[error("--list-url needs an ID column. Add ID to the list's view and export it again.")]
    NoIds,
    #[error(
        "a cell opens with a quote and does not end with one. Close it at the end of the cell, and write a quote within a cell as \"\"."
    )]
    StrayQuote,
    #[error(
        "the header has {expected} cells and this row has {found}. Complete or remove the row, and put quotes around any cell that holds {delimiter:?}."
    )]
    Ragged { expected: usize, found: usize, delimiter: char },
    #[error("the row has no product name. Give it one, or remove it.")]
    Nameless,
    #[error(
        "the link {0:?} is not a web address of up to {LONGEST_LINK} characters. Correct it, or empty the cell."
    )]
    Link(String),
}

/// The products in a file. With `list_url`, each links to its item by the ID column.
pub fn read(
    bytes: &[u8],
    names: &ColumnNames,
    list_url: Option<&Url>,
) -> Result<Vec<Product>, CsvError> {
    let at = |offset: usize, cause| CsvError { line: line_of(bytes, offset), cause };
    let text = str::from_utf8(bytes).map_err(|error| at(error.valid_up_to(), Cause::NotUtf8))?;
    let text = text.trim_start_matches('\u{FEFF}');
    let (schema, table) = ExportSchema::split_from(text).unwrap_or((ExportSchema::default(), text));
    let at_row = |row: &Row, cause| at(bytes.len() - table.len() + row.start, cause);

    let (delimiter, header) =
        find_header(table, &schema, names).ok_or_else(|| at(0, Cause::Empty))?;
    let layout = Layout::new(&header.headings(&schema), delimiter, names, list_url)
        .map_err(|cause| at_row(&header, cause))?;
    rows(table, delimiter)
        // Files that were joined end to end repeat their header.
        .filter(|row| row.start > header.start && row.cells != header.cells)
        .map(|row| layout.product(&row).map_err(|cause| at_row(&row, cause)))
        .collect()
}

struct Row<'a> {
    /// In bytes from the start of the table.
    start: usize,
    source: &'a str,
    cells: StringRecord,
}

impl Row<'_> {
    fn headings<'a>(&'a self, schema: &'a ExportSchema) -> Vec<Heading<'a>> {
        self.cells.iter().map(|header| schema.heading(header.trim())).collect()
    }

    /// The CSV reader is lenient: it takes the rows after an open quote for part of its cell, and
    /// drops quotes that end too early. A quoted cell is sound if quoting it again gives its source.
    fn has_stray_quote(&self) -> bool {
        let mut rest = self.source;
        self.cells.iter().any(|cell| {
            let written = match rest.starts_with('"') {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.to_owned(),
            };
            let after = rest.strip_prefix(&written);
            rest = after.and_then(|after| after.get(1..)).unwrap_or_default();
            after.is_none()
        })
    }
}

/// The rows that are not blank.
fn rows(table: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(table.as_bytes());
    let all = std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        let from = reader.position().byte() as usize;
        let more =
            reader.read_record(&mut cells).expect("text in memory is valid CSV of some shape");
        let end = reader.position().byte() as usize;
        let source = table[from..end].trim_start_matches(['\r', '\n']);
        more.then_some(Row { start: end - source.len(), source, cells })
    });
    all.filter(|row| !row.cells.as_slice().trim().is_empty())
}

/// The delimiter and the earliest row that together name the most columns.
fn find_header<'a>(
    table: &'a str,
    schema: &ExportSchema,
    names: &ColumnNames,
) -> Option<(u8, Row<'a>)> {
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        rows(table, delimiter).take(HEADER_ROWS).map(move |row| (delimiter, row))
    });
    candidates.min_by_key(|(_, row)| {
        let named = names.count_in(&row.headings(schema));
        (std::cmp::Reverse(named), row.cells.len() == 1, row.start)
    })
}

struct Layout<'a> {
    delimiter: u8,
    /// Up to the last header that is not blank.
    width: usize,
    places: [usize; 4],
    links: Links<'a>,
}

enum Links<'a> {
    None,
    InColumn(usize),
    ById { column: usize, list_url: &'a Url },
}

impl<'a> Layout<'a> {
    fn new(
        headings: &[Heading],
        delimiter: u8,
        names: &ColumnNames,
        list_url: Option<&'a Url>,
    ) -> Result<Self, Cause> {
        let places = names.locate(headings)?;
        let links = match list_url {
            Some(list_url) => {
                let column = columns::find(headings, &["ID"])?.ok_or(Cause::NoIds)?;
                Links::ById { column, list_url }
            }
            None => columns::find(headings, &["Link", "URL"])?.map_or(Links::None, Links::InColumn),
        };
        let blank_at_end = headings.iter().rev().take_while(|heading| heading.display.is_empty());
        Ok(Self { delimiter, width: headings.len() - blank_at_end.count(), places, links })
    }

    fn product(&self, row: &Row) -> Result<Product, Cause> {
        if row.has_stray_quote() {
            return Err(Cause::StrayQuote);
        }
        let found = row.cells.len();
        if found < self.width
            || row.cells.iter().skip(self.width).any(|cell| !cell.trim().is_empty())
        {
            return Err(Cause::Ragged {
                expected: self.width,
                found,
                delimiter: self.delimiter.into(),
            });
        }
        let cell = |place| row.cells.get(place).unwrap_or_default().trim();
        let [name, description, revenue_type, service_area] = self.places.map(cell);
        let url = match self.links {
            Links::InColumn(column) if !cell(column).is_empty() => Some(web_address(cell(column))?),
            Links::ById { column, list_url } if !cell(column).is_empty() => {
                Some(item_page(list_url, cell(column)))
            }
            _ => None,
        };
        let name = cell::text(name);
        if name.is_empty() {
            return Err(Cause::Nameless);
        }
        Ok(Product {
            name,
            description: cell::text(description),
            revenue_type: cell::choices(revenue_type),
            service_area: cell::choices(service_area),
            url,
        })
    }
}

fn web_address(cell: &str) -> Result<String, Cause> {
    // SharePoint writes a hyperlink column as "address, label".
    let address = cell.split_once(", ").map_or(cell, |(address, _)| address);
    Url::parse(address)
        .ok()
        .filter(|url| {
            matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LONGEST_LINK
        })
        .map(String::from)
        .ok_or_else(|| Cause::Link(cell.chars().take(80).collect()))
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    let ends_line = |&at: &usize| {
        bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
    };
    1 + (0..offset).filter(ends_line).count()
}
