//! Cuts the sheets of an `.xlsx` workbook into rows.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use csv::StringRecord;
use zip::ZipArchive;

use super::limits::{COLUMNS, FILE_BYTES, STYLES_BYTES, UNPACKED_BYTES};
use super::merged::Merged;
use super::problem::{Cause, FileError};
use super::row::Row;

const ZIP_START: &[u8] = b"PK\x03\x04";
/// An `.xls` file, and an encrypted `.xlsx`, are compound files.
const COMPOUND_FILE_START: &[u8] = b"\xD0\xCF\x11\xE0";

pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    /// `None` for a file that is not a workbook at all.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>, Cause> {
        if bytes.starts_with(COMPOUND_FILE_START) {
            return Err(Cause::OldOrLocked);
        }
        if !bytes.starts_with(ZIP_START) {
            return Ok(None);
        }
        check_unpacked_size(bytes)?;
        Ok(Some(Self(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?)))
    }

    /// The names of the sheets that a reader of the workbook sees.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter().filter(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        sheets.map(|sheet| sheet.name.clone()).collect()
    }

    /// The rows that are not blank, each up to its last cell. They are read cell by cell, since a
    /// whole range would take memory for all the empty cells between two distant ones.
    pub fn rows(
        &mut self,
        sheet: &str,
    ) -> Result<impl Iterator<Item = Result<Row, FileError>>, FileError> {
        let merges = self.0.merge_cells_by_sheet_name(sheet).map_err(unreadable)?;
        let mut merged = Merged::new(&merges);
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let mut text_bytes = 0;
        let mut next_cell = move || -> Result<_, FileError> {
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                let (line, column) = (row as usize + 1, column as usize);
                let text = text_of(cell.get_value());
                text_bytes += text.len();
                if text_bytes > FILE_BYTES {
                    return Err(Cause::TooLarge { what: "the text", bytes: FILE_BYTES }.at(line));
                } else if text.trim().is_empty() {
                    continue;
                } else if column >= COLUMNS {
                    return Err(Cause::TooManyColumns.at(line));
                }
                return Ok(Some((line, column, text)));
            }
            Ok(None)
        };
        let mut upcoming = next_cell()?;
        let mut next_row = move || {
            let Some((line, ..)) = upcoming else { return Ok(None) };
            let mut cells = StringRecord::new();
            while let Some((_, column, text)) = upcoming.take_if(|(other, ..)| *other == line) {
                if column < cells.len() {
                    return Err(unreadable("its cells are out of order").at(line));
                }
                cells.extend((cells.len()..column).map(|_| ""));
                cells.push_field(&text);
                upcoming = next_cell()?;
            }
            let cells = merged.fill(line, cells)?;
            Ok(Some(Row { line, last_line: line, cells, has_stray_quote: false }))
        };
        Ok(std::iter::from_fn(move || next_row().transpose()))
    }
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

/// A small archive can unpack to gigabytes, and can lie about it. So each part is unpacked to
/// nowhere first, up to its limit.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = UNPACKED_BYTES;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(unreadable)?;
        // These two are kept in memory, where a sheet is only passed through.
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let (what, bytes) = match name {
            _ if name.contains("styles") => ("the workbook's formatting", STYLES_BYTES),
            _ if name.contains("sharedstrings") => ("the workbook's text", FILE_BYTES),
            _ => ("the unpacked workbook", UNPACKED_BYTES),
        };
        let (what, bytes, most) = match bytes <= room {
            true => (what, bytes, bytes),
            false => ("the unpacked workbook", UNPACKED_BYTES, room),
        };
        let too_large = Cause::TooLarge { what, bytes };
        if part.size() > most as u64 {
            return Err(too_large);
        }
        let size =
            io::copy(&mut part.take(most as u64 + 1), &mut io::sink()).map_err(unreadable)?;
        if size > most as u64 {
            return Err(too_large);
        }
        room -= size as usize;
    }
    Ok(())
}

fn unreadable(error: impl Display) -> Cause {
    Cause::Workbook(error.to_string())
}
