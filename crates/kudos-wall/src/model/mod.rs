//! The wall's state: what is asked for, what has been read, and what follows from the two.

mod details;
mod responses;
mod results;
mod selection;
mod thanks;
mod visibility;
mod wall;

pub use details::Shown;
pub use responses::{CardResponse, Panel};
pub use results::Results;
pub use selection::Whose;
pub use wall::{Size, Wall};
