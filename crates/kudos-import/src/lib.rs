//! The rules of an import, from a file's bytes to the rows that are to be written.
//!
//! [`read_file`] gives a [`Table`]. With [`Columns`] and a reading of its dates, that gives
//! [`Entries`]. With their [`people`], their [`labels`] and the site's [`Holdings`], those give a
//! [`Plan`]. Nothing here knows of the DOM, HTTP or the clock.

mod bonusly;
mod cards;
mod columns;
pub mod dates;
mod digest;
mod entries;
mod file;
mod headings;
mod holdings;
pub mod labels;
mod names;
mod pause;
pub mod people;
mod plan;
mod refusals;
mod sheet;
mod spellings;
mod table;

pub use columns::{Choices, Columns};
pub use entries::{Entries, Setting};
pub use file::read_file;
pub use headings::{Field, Sort};
pub use holdings::Holdings;
pub use names::Named;
pub use plan::{Content, Counts, Plan, Planned};
pub use refusals::{Cause, Refusal, file_to_mend};
pub use table::{FileProblem, MOST_BYTES, MOST_ROWS, Table};
