//! Numbers that stand for text. Some are stored in keys, so they must never change.

use std::hash::Hasher;

use fnv::FnvHasher;
use kudos_core::calendar::Timestamp;
use kudos_core::text::folded;

pub fn of_text(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

pub fn of_numbers(numbers: &[u64]) -> u64 {
    let mut hasher = FnvHasher::default();
    numbers.iter().for_each(|number| hasher.write(&number.to_le_bytes()));
    hasher.finish()
}

/// What was said, and when. Saving a file again can drop seconds, and change spaces, apostrophes
/// and the encoding of accents.
pub fn of_saying(created: Timestamp, message: &str) -> u64 {
    let is_telling = |letter: &char| !letter.is_whitespace() && *letter != '\'';
    let letters: String = folded(message).chars().filter(is_telling).collect();
    of_numbers(&[created.0.div_euclid(60_000) as u64, of_text(&letters)])
}

/// Only letters and digits, in lower case, at their usual width and without accents.
pub fn compact(text: &str) -> String {
    let narrow = |letter| match letter {
        'ａ'..='ｚ' | '０'..='９' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        _ => letter,
    };
    folded(text).chars().filter(|letter| letter.is_alphanumeric()).map(narrow).collect()
}
