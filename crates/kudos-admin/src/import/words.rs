//! An import's columns, problems and progress, in words.

use copilot_host::{Phrase, fill, intl, plural, say};
use kudos_core::text::shortened;
use kudos_import::{Cause, Field, FileProblem, MOST_BYTES, MOST_ROWS};
use kudos_m365::admin::import::ImportError;
use kudos_ui::naming::isolate;
use phrasebook::import as text;
use phrasebook::{admin, common};

use crate::problem::Problem;

pub fn field(field: Field) -> String {
    let email = |person| fill(admin::EMAIL_OF, &[("person", say(person))]);
    say(match field {
        Field::Date => text::DATE,
        Field::Giver => common::FROM,
        Field::GiverEmail => return email(common::FROM),
        Field::Recipient => admin::TO,
        Field::RecipientEmail => return email(admin::TO),
        Field::Message => common::MESSAGE,
        Field::Value => common::VALUE,
        Field::Team => common::TEAM,
        Field::GiverTeam => text::GIVER_TEAM,
        Field::Time => text::TIME,
        Field::Sort => admin::KIND,
        Field::Id => return "ID".into(),
        Field::Parent => admin::IN_REPLY_TO,
    })
    .into()
}

/// A cell, as it may stand in a sentence or a label.
pub fn quoted(cell: &str) -> String {
    const LONGEST: usize = 60;
    isolate(&shortened(cell, LONGEST).map_or_else(|| cell.to_owned(), |start| format!("{start}…")))
}

pub fn rows(count: usize) -> String {
    plural(text::ROWS, count, &[])
}

pub fn with_limits(phrase: Phrase) -> String {
    fill(
        phrase,
        &[("rows", &intl::number(MOST_ROWS)), ("megabytes", &intl::number(MOST_BYTES / 1_000_000))],
    )
}

/// Lines are looked up in an editor, so they have no thousands separator.
fn with_line(phrase: Phrase, line: usize) -> String {
    fill(phrase, &[("line", &line.to_string())])
}

pub fn cause(cause: &Cause) -> String {
    say(match cause {
        Cause::TooManyCells => text::TOO_MANY_CELLS,
        Cause::OpenQuote => text::OPEN_QUOTE,
        Cause::BadDate(cell) => return fill(text::BAD_DATE, &[("text", &quoted(cell))]),
        Cause::Future => text::FUTURE,
        Cause::TooOld => text::TOO_OLD,
        Cause::NoGiver => text::NO_GIVER,
        Cause::NoRecipient => text::NO_RECIPIENT,
        Cause::Unpaired => text::UNPAIRED,
        Cause::TooLong => text::TOO_LONG,
        Cause::Namesakes(name) => return fill(text::NAMESAKES, &[("name", &quoted(name))]),
        Cause::NoTeam => text::NO_TEAM,
        Cause::NotAKudos(cell) => return fill(text::NOT_A_KUDOS, &[("text", &quoted(cell))]),
        Cause::NoKudos => text::NO_KUDOS,
        Cause::Repeat(line) => return with_line(text::REPEAT, *line),
        Cause::Rejected(words) => return fill(text::REJECTED, &[("text", words)]),
    })
    .into()
}

impl From<FileProblem> for Problem {
    fn from(problem: FileProblem) -> Self {
        Self(match problem {
            FileProblem::NotUtf8(line) => with_line(text::NOT_UNICODE, line),
            FileProblem::TooLarge => with_limits(text::TOO_LARGE),
            FileProblem::Empty => say(text::EMPTY).into(),
            FileProblem::BadJson(line) => with_line(text::BAD_JSON, line),
        })
    }
}

impl From<ImportError> for Problem {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::NotUpgraded => text::NEEDS_UPGRADE.into(),
            ImportError::NotKept => text::NOT_KEPT.into(),
            ImportError::NoSampleList => text::NO_SAMPLE_LIST.into(),
            ImportError::File(problem) => problem.into(),
            ImportError::Label(objection) => objection.into(),
            ImportError::Site(error) => error.into(),
        }
    }
}
