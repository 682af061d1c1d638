//! From what somebody typed to whom they mean: a person, a team, or several of them.
//!
//! [`find`] asks the directory once. Only a miss, "my manager" and "my team" need more, and the
//! code for those is reached through [`Sources`], so that a card can load it late.

mod find;
mod found;
mod likeness;
mod list;
mod near;
mod relatives;
mod wording;

pub use find::{Sources, find};
pub use found::{Addressee, Candidate, Fit, Found};
pub use list::{split_entries, split_names};
pub use near::near_misses;
pub use relatives::{Profile, relatives};
pub use wording::Relation;
