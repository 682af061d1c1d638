//! My team: what a manager's direct reports have received, and who has had nothing lately.

mod reports;
mod roster;

pub use reports::{DirectReport, Reports, readdress};
pub use roster::{LATELY_DAYS, Line, Received, Roster};
