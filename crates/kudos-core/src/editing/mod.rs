//! The rules for changing the settings, company values and teams.
//!
//! Rows hold keys, so a key never changes, and an entry that is on any kudos is retired or merged
//! rather than deleted.

mod item;
mod revision;
mod rules;
mod three_way;

pub use item::{Item, ItemEdit};
pub use revision::{Revision, SettingsEdit};
pub use rules::{
    LONGEST_DESCRIPTION, LONGEST_LABEL, MOST_CURRENT_VALUES, MOST_TEAMS, MOST_VALUES, Objection,
    checked_team, may_separate, with_value, with_value_moved, without_values,
};
pub(crate) use rules::{appearance, tidy};
pub use three_way::ThreeWay;
