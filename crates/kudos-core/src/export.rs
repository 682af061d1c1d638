//! Rows as a CSV file that Excel opens correctly, and in which nothing runs as a formula.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::calendar::Timestamp;
use crate::keys::RowId;
use crate::kudos::Member;
use crate::ledger::Filter;
use crate::period::Days;
use crate::programme::{Programme, slug};
use crate::zone::Zone;

/// Without it Excel reads the file in the system's legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel takes the full-width forms, too, under East Asian settings.
pub const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Kudos,
    /// A kudos to the record's team.
    TeamKudos,
    AddedThanks,
    Reply,
    /// A recipient's choice to keep a kudos off the wall.
    HiddenKudos,
    Preference,
    Report,
    /// Any other row of the list with this name.
    Row(&'static str),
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
    /// Each of its other cells that holds something, by the column's name.
    pub other_cells: Vec<(&'static str, String)>,
}

/// What depends on the reader's language and region.
pub struct Wording {
    /// Excel expects a semicolon where decimals have a comma.
    pub separator: u8,
    /// Date, kind, giver, their email, recipient, their email, value, team, text and `Id`.
    pub headings: [String; 10],
    /// The heading of a last column, for a file that must leave nothing out.
    pub other_cells: Option<String>,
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
        let headings = wording.headings.iter().chain(&wording.other_cells);
        write(&mut writer, wording.separator, headings.map(String::as_str));
        Self { writer, wording, programme, zone, rows: 0 }
    }

    pub fn add(&mut self, record: &Record) {
        let date = record.created.map(|created| self.zone.wall_clock(created)).unwrap_or_default();
        let [from, to] = [&record.from, &record.to]
            .map(|member| member.as_ref().map_or(("", ""), |member| (&member.name, &member.email)));
        let team = self.programme.team_label(&record.team);
        let to = if record.kind == Kind::TeamKudos { (team, "") } else { to };
        let cells = [
            &date,
            (self.wording.kind)(record.kind),
            from.0,
            from.1,
            to.0,
            to.1,
            self.programme.value_label(&record.value),
            team,
            &record.text,
            &record.id.to_string(),
        ];
        let others = self.wording.other_cells.is_some().then(|| self.other_cells(record));
        write(&mut self.writer, self.wording.separator, cells.into_iter().chain(others.as_deref()));
        self.rows += 1;
    }

    /// A key that the owners never made has no label, so it is given here, as a key.
    fn other_cells(&self, record: &Record) -> String {
        let keys = [
            ("ValueKey", &record.value, self.programme.value(&record.value).is_some()),
            ("TeamKey", &record.team, self.programme.team(&record.team).is_some()),
        ];
        let unknown = keys.into_iter().filter(|(_, key, is_known)| !key.is_empty() && !is_known);
        let cells = (unknown.map(|(column, key, _)| (column, key)))
            .chain(record.other_cells.iter().map(|(column, cell)| (*column, cell)));
        cells.map(|(column, cell)| format!("{column}: {cell}")).collect::<Vec<_>>().join("\n")
    }

    /// Without the headings.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().expect("a vector takes any write")
    }
}

/// Such as `kudos_2026-03-01_2026-03-31_team-legal.csv`, so that no part can pass for the whole.
pub fn file_name(contents: &str, filter: &Filter, programme: &Programme) -> String {
    let Days { first, last } = filter.days;
    let parts = [
        Some(contents.to_owned()),
        (filter.days != Days::ALL).then(|| format!("{}_{}", first.iso(), last.iso())),
        filter.team.as_ref().map(|key| format!("team-{}", slug(programme.unit_label(key)))),
        filter.value.as_ref().map(|key| format!("value-{}", slug(programme.value_label(key)))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("_") + ".csv"
}

fn write<'a>(writer: &mut Writer<Vec<u8>>, separator: u8, cells: impl Iterator<Item = &'a str>) {
    let cells = cells.map(|cell| inert(cell, separator.into()));
    writer.write_record(cells).expect("a vector takes any write, and all rows are as long");
}

/// An apostrophe marks a cell as text. A spreadsheet that expects another separator ignores our
/// quotes and starts cells within the text, so a formula that would begin there gets a space.
pub fn inert(text: &str, separator: char) -> String {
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
