//! Bringing another tool's kudos in. `kudos-import` has the rules, and `docs/import.md` the manual.
//!
//! A run reads what is left to do from the site, so it may stop anywhere, and two may overlap.

mod cells;
mod error;
mod everything;
mod log;
mod parties;
mod run;
mod sample_list;
mod steps;
mod survey;
mod undo;
mod writing;

pub use error::ImportError;
pub use everything::export_everything;
pub use log::{Import, State, imports};
pub use run::{Outcome, Request, make_labels, run};
pub use sample_list::read_sample_list;
pub use survey::{Surveying, survey};
pub use undo::undo;
