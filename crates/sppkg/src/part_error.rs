//! The error of everything that reads a part of a package.

use std::fmt::Display;

/// A part that is needed and cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{part}: {problem}")]
pub struct PartError {
    pub(crate) part: String,
    pub(crate) problem: String,
}

impl PartError {
    pub(crate) fn missing(part: &str) -> Self {
        Self {
            part: part.to_owned(),
            problem: "this part is missing; build the package again".to_owned(),
        }
    }

    pub(crate) fn malformed(part: &str, reason: impl Display) -> Self {
        Self { part: part.to_owned(), problem: format!("this part is malformed: {reason}") }
    }
}
