//! CSV as people save it: with any usual separator, a title above the headings, and blank rows.

use csv::{Reader, ReaderBuilder, StringRecord};
use serde::de::IgnoredAny;

use crate::dates;
use crate::headings::recognise;
use crate::pause::now_and_then;
use crate::table::{FileProblem, Flaw, Table};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How many rows are searched for the headings.
const OPENING_ROWS: usize = 30;

/// How a file's rows begin, if it has this separator.
struct Opening {
    separator: u8,
    /// How many rows that hold something come before the headings, or before the data.
    skipped: usize,
    first: StringRecord,
    known_headings: usize,
    /// How many rows have as many cells as the first.
    alike: usize,
    /// How many cells most rows have, with any empty ones at their end.
    width: usize,
}

pub async fn read(whole: &str, pause: &impl AsyncFn()) -> Result<Table, FileProblem> {
    let text = without_list_schema(whole);
    let openings = SEPARATORS.into_iter().rev().filter_map(|separator| opening(text, separator));
    let Opening { separator, skipped, first, known_headings, width, .. } = openings
        .max_by_key(|opening| (opening.known_headings, opening.alike, opening.first.len()))
        .ok_or(FileProblem::Empty)?;
    let has_headings = known_headings > 0 || !first.iter().any(dates::is_date);
    let mut table = Table::new(first.iter().map(|cell| if has_headings { cell } else { "" }));

    let (mut reader, mut record) = (reader(text, separator), StringRecord::new());
    let mut line = 1 + line_breaks(&whole[..whole.len() - text.len()]);
    let (mut counted, mut end, mut seen) = (0, 0, 0);
    while let Ok(true) = reader.read_record(&mut record) {
        let raw = text[end..reader.position().byte() as usize].trim_start_matches(['\r', '\n']);
        end = reader.position().byte() as usize;
        line += line_breaks(&text[counted..end - raw.len()]);
        counted = end - raw.len();
        seen += usize::from(filled(&record) > 0);
        // Files that have been joined repeat their headings.
        let is_data = filled(&record) > 0 && seen > skipped && !(has_headings && record == first);
        if is_data {
            table.push(line, with_own_quotes(raw, &record, separator))?;
            if record.len() > width {
                table.mark_last(Flaw::TooManyCells);
            }
            if has_open_quote(raw, &record) {
                table.mark_last(Flaw::OpenQuote);
            }
            now_and_then(table.rows(), pause).await;
        }
    }
    Ok(table)
}

/// SharePoint's own export starts with the list's schema.
fn without_list_schema(text: &str) -> &str {
    let Some(rest) = text.strip_prefix("ListSchema=") else { return text };
    let mut schema = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    schema.next();
    &rest[schema.byte_offset()..]
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The row with the most headings that we know, or else the first that is about as full as any.
fn opening(text: &str, separator: u8) -> Option<Opening> {
    let rows = reader(text, separator).into_records().map_while(Result::ok);
    let rows: Vec<_> = rows.filter(|row| filled(row) > 0).take(OPENING_ROWS).collect();
    let known = |row: &StringRecord| row.iter().filter(|cell| recognise(cell).is_some()).count();
    let most_known = rows.iter().map(known).max().filter(|most| *most > 1);
    let fullest = rows.iter().map(filled).max().filter(|most| *most > 1)?;
    let skipped = rows.iter().position(|row| match most_known {
        Some(most) => known(row) == most,
        None => filled(row) > fullest / 2,
    })?;
    let first = rows[skipped].clone();
    let as_wide = |width: usize| rows[skipped..].iter().filter(|row| row.len() == width).count();
    let usual = rows[skipped..].iter().map(StringRecord::len).rev().max_by_key(|it| as_wide(*it));
    Some(Opening {
        width: usual?.max(first.len()),
        separator,
        skipped,
        known_headings: most_known.unwrap_or(0),
        alike: rows.iter().filter(|row| row.len() == first.len()).count(),
        first,
    })
}

/// Excel copies `"Well done" says it all` as it is, and the reader would take its quotes for CSV's.
fn with_own_quotes<'a>(raw: &'a str, row: &'a StringRecord, separator: u8) -> Vec<&'a str> {
    let typed: Vec<_> = raw.split(char::from(separator)).map(str::trim).collect();
    let is_misread = |cell: &str| cell.starts_with('"') && !cell.ends_with('"');
    let cell = |(place, read)| match typed.len() == row.len() && is_misread(typed[place]) {
        true => typed[place],
        false => read,
    };
    row.iter().enumerate().map(cell).collect()
}

fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn line_breaks(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

/// A quote that is never closed swallows the rows after it. A cell that truly spans lines is
/// found in the file as it would be written.
fn has_open_quote(raw: &str, row: &StringRecord) -> bool {
    let mut spanning = row.iter().filter(|cell| cell.contains(['\r', '\n']));
    spanning.any(|cell| !raw.contains(&format!("\"{}\"", cell.replace('"', "\"\""))))
}
