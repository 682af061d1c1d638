//! Which rows are strays: those that the figures and cards leave out, in whole or in part.
//!
//! Staff can write rows past the app, and a withdrawn card leaves its responses behind.

mod census;
mod piles;

pub use census::{Census, Row};
pub use piles::{Cause, Group, Pile, Place, Selection, Strays};
