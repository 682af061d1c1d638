//! The office display: which kudos is on the screen, and when the list is looked at again.
//!
//! Whoever runs a [`Display`] tells it the time, carries out each [`Check`] that it asks for, and
//! draws its [`Screen`]. It is a feed, so it ranks and counts nobody, and it only reads.

mod check;
mod machine;
mod rotation;

pub use check::{Check, Finding};
pub use machine::{CHECK_EVERY_MILLIS, Display, KEPT_UNCHECKED_MILLIS, Screen};
