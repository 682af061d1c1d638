//! From stored format 1 to 2, and keeping the rows' keys right afterwards.
//!
//! Each step reads what is left to do from the site, so a run may stop anywhere, and two may overlap.

mod additions;
pub mod keying;
pub(super) mod keys_row;
mod moving;
mod old_thanks;
pub(super) mod patience;
mod progress;
mod responses;
mod run;
mod transfer;
pub(super) mod walk;

pub use progress::{Pace, Progress, Stage};
pub use run::{Outcome, Standing, upgrade};
