//! The rows that can't come, and the file in which to mend them.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use kudos_core::export::inert;

use crate::table::Table;

/// Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    TooManyCells,
    OpenQuote,
    /// With the cell.
    BadDate(String),
    Future,
    /// It is older than the wall keeps.
    TooOld,
    NoGiver,
    NoRecipient,
    /// There are more names than addresses, or fewer.
    Unpaired,
    /// A name or a message is longer than a list can hold.
    TooLong,
    /// Several colleagues have this name.
    Namesakes(String),
    /// It is to a team that is mapped to none.
    NoTeam,
    /// With its type, such as a report in somebody's personal export.
    NotAKudos(String),
    /// A response whose kudos isn't in the file, or can't come.
    NoKudos,
    /// Of the row on this line.
    Repeat(usize),
    /// SharePoint's words.
    Rejected(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Its place in the table.
    pub row: usize,
    pub cause: Cause,
}

/// The refused rows with two more columns, their line and their cause. It can be imported in turn.
pub fn file_to_mend(
    table: &Table,
    refusals: &[Refusal],
    (separator, further_headings): (u8, [&str; 2]),
    explain: &dyn Fn(&Cause) -> String,
) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Always)
        .from_writer(Vec::from("\u{feff}"));
    let mut write = |cells: Vec<&str>| {
        let cells = cells.into_iter().map(|cell| inert(cell, separator.into()));
        writer.write_record(cells).expect("a vector takes any write, and all rows are as long");
    };
    write(table.headings.iter().map(String::as_str).chain(further_headings).collect());
    for Refusal { row, cause } in refusals {
        let (line, cause) = (table.line(*row).to_string(), explain(cause));
        let cells = (0..table.headings.len()).map(|column| table.cell(*row, column));
        write(cells.chain([&*line, &*cause]).collect());
    }
    writer.into_inner().expect("a vector takes any write")
}
