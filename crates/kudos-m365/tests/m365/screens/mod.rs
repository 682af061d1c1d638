//! The strip, the office display and the digest.

mod digest;
mod display;
mod strip;
mod support;
