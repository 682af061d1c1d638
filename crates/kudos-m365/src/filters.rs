//! Conditions of a `$filter`, ready for an address.

use std::fmt::Display;

use kudos_core::calendar::{Span, Timestamp};
use kudos_core::keys::UserId;
use kudos_schema::{AUTHOR, CREATED, Column};

use crate::http::odata_text;
use crate::long_lists::AND;

/// `value` is a number, or already spelt for an address.
pub fn compare(column: Column, operator: &str, value: &dyn Display) -> String {
    format!("{column}%20{operator}%20{value}")
}

pub fn has_text(column: Column, text: &str) -> String {
    compare(column, "eq", &odata_text(text))
}

pub fn starts_with(column: Column, text: &str) -> String {
    format!("startswith({column},{})", odata_text(text))
}

pub fn both(first: &str, second: &str) -> String {
    format!("({first}{AND}{second})")
}

/// SharePoint vouches for the author, so this leaves out what others wrote under the same key.
pub fn written_by(key: &str, author: UserId) -> String {
    both(key, &compare(AUTHOR, "eq", &author))
}

/// Empty for all time.
pub fn within(Span { start, end }: Span) -> String {
    let bound = |operator, at: Timestamp| {
        compare(CREATED, operator, &format_args!("datetime{}", odata_text(&at.iso())))
    };
    match (start == Timestamp::MIN, end == Timestamp::MAX) {
        (true, true) => String::new(),
        (true, false) => bound("lt", end),
        (false, true) => bound("ge", start),
        (false, false) => both(&bound("ge", start), &bound("lt", end)),
    }
}
