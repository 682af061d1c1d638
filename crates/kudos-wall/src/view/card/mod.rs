//! One card of the feed, and what a reader can do with it.

mod actions;
mod buttons;
mod item;
mod panels;
mod replies;
mod thankers;

pub use actions::outcome_notice;
pub use item::{item, item_id};
