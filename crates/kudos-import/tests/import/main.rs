//! From files as people save them to plans.

#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod dates;
mod files;
mod plans;
mod support;
