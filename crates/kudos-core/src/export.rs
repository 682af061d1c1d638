//! Rows as a CSV file that Excel opens correctly, and in which nothing runs as a formula.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::calendar::Timestamp;
use crate::keys::RowId;
use crate::kudos::Member;
use crate::programme::Programme;
use crate::zone::Zone;

/// Without it Excel reads the file in the system's legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel takes the full-width forms, too, under East Asian settings.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Kudos,
    AddedThanks,
    Preference,
    Report,
}

/// A row of any of our lists, with whatever of it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: RowId,
    pub kind: Kind,
    pub created: Option<Timestamp>,
    pub from: Option<Member>,
    pub to: Option<Member>,
    pub value: String,
    pub team: String,
    pub text: String,
}

/// What depends on the reader's language and region.
pub struct Wording {
    /// Excel expects a semicolon where decimals have a comma.
    pub separator: u8,
    /// Date, kind, giver, their email, recipient, their email, value, team, text and `Id`.
    pub headings: [String; 10],
    pub kind: fn(Kind) -> &'static str,
}

pub struct Spreadsheet {
    writer: Writer<Vec<u8>>,
    wording: Wording,
    programme: Programme,
    zone: Zone,
    rows: usize,
}

impl Spreadsheet {
    pub fn new(wording: Wording, programme: Programme, zone: Zone) -> Self {
        let mut writer = WriterBuilder::new()
            .delimiter(wording.separator)
            .terminator(Terminator::CRLF)
            .quote_style(QuoteStyle::Always)
            .from_writer(BYTE_ORDER_MARK.into());
        write(&mut writer, wording.separator, wording.headings.each_ref().map(String::as_str));
        Self { writer, wording, programme, zone, rows: 0 }
    }

    pub fn add(&mut self, record: &Record) {
        let date = record.created.map(|created| self.zone.wall_clock(created)).unwrap_or_default();
        let [from, to] = [&record.from, &record.to]
            .map(|member| member.as_ref().map_or(("", ""), |member| (&member.name, &member.email)));
        let cells = [
            &date,
            (self.wording.kind)(record.kind),
            from.0,
            from.1,
            to.0,
            to.1,
            self.programme.value_label(&record.value),
            self.programme.team_label(&record.team),
            &record.text,
            &record.id.to_string(),
        ];
        write(&mut self.writer, self.wording.separator, cells);
        self.rows += 1;
    }

    /// Without the headings.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().expect("a vector takes any write")
    }
}

fn write(writer: &mut Writer<Vec<u8>>, separator: u8, cells: [&str; 10]) {
    let cells = cells.map(|cell| inert(cell, separator.into()));
    writer.write_record(cells).expect("a vector takes any write, and all rows are as long");
}

/// An apostrophe marks a cell as text. A spreadsheet that expects another separator ignores our
/// quotes and starts cells within the text, so a formula that would begin there gets a space.
fn inert(text: &str, separator: char) -> String {
    let mut cell = String::with_capacity(text.len() + 1);
    let is_skipped = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '"';
    if text.trim_start_matches(is_skipped).starts_with(FORMULA_STARTS) {
        cell.push('\'');
    }
    for (place, letter) in text.char_indices() {
        cell.push(letter);
        if letter != separator
            && matches!(letter, ',' | ';' | '\t' | '\r' | '\n')
            && text[place + 1..].trim_start_matches('"').starts_with(FORMULA_STARTS)
        {
            cell.push(' ');
        }
    }
    cell
}
