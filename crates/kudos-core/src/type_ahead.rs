//! Finding a name in a long list by a few of its letters.

use crate::text::{folded, split_around};

/// How well `typed` finds an entry, the best being 0. Case, accents and the order of words don't
/// matter. `more` is other text that belongs to the entry, such as its division.
pub fn rank(typed: &str, name: &str, more: &str) -> Option<u8> {
    let (typed, name, more) = (folded(typed), folded(name), folded(more));
    let starts_a_word = |part: &str| {
        name.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
            .any(|word| word.starts_with(part))
    };
    let is_inside = |part| [&name, &more].iter().any(|text| split_around(text, part).is_some());
    if name.starts_with(typed.trim()) {
        Some(0)
    } else if typed.split_whitespace().all(starts_a_word) {
        Some(1)
    } else {
        typed.split_whitespace().all(is_inside).then_some(2)
    }
}
