//! How many of each department's people gave and received, in groups too large to single anybody out.

mod before;
mod figures;
mod groups;
mod homes;

pub use before::period_before;
pub use figures::{Count, Figures, Line, Participation, Section, Study};
pub use homes::{GiverRecord, GiverRecords};
