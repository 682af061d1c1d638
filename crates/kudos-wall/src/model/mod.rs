//! The wall's state: what is asked for, what has been read, and what follows from the two.

mod details;
mod fetching;
mod identity;
mod page;
mod people;
mod pinned;
mod replies;
mod responses;
mod results;
mod search;
mod selection;
mod team;
mod thanks;
mod visibility;
mod wall;

pub use details::Shown;
pub use pinned::Linked;
pub use responses::{CardResponse, Outcome, Panel};
pub use results::Results;
pub use wall::{Size, Wall};
