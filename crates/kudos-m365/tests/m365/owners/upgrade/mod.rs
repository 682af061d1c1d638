//! From stored format 1 to 2.

mod before;
mod interruptions;
mod keys;
mod large;
mod lists_and_rights;
pub mod support;
mod thanks;
