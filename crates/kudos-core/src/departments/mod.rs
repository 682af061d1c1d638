//! Many departments at once: reading a list of them, what it would change, and finding one.

mod browse;
mod cells;
mod columns;
mod headcount;
mod pasted;
mod plan;

pub use browse::{Browse, Order};
pub use cells::Separator;
pub use headcount::{MOST_PEOPLE, read_headcount};
pub use pasted::read_pasted;
pub use plan::{Cause, Line, Listed, Origin, Outcome, Plan, Step, from_directory};
