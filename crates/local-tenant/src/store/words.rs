//! How both directories compare a name with what was typed.
//!
//! Letter case and precomposed accents are ignored. A combining accent and the two apostrophes are
//! not, as nothing promises that the real directories ignore them.

use unicode_normalization::char::decompose_canonical;

pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase().chars().map(without_accent).collect()
}

fn without_accent(letter: char) -> char {
    let mut parts = Vec::new();
    decompose_canonical(letter, |part| parts.push(part));
    match parts[..] {
        [base, '\u{300}'..='\u{36f}', ..] => base,
        _ => letter,
    }
}

/// Each word of `name` after a space, both as written and split at its punctuation.
pub fn index(name: &str) -> String {
    let name = fold(name);
    let split = name.replace(|letter: char| letter.is_ascii_punctuation() && letter != '\'', " ");
    format!(" {name} {split}")
}

/// What an [`index`] must contain for every typed word to start one of its words.
pub fn prefixes(typed: &str) -> Vec<String> {
    fold(typed).split_whitespace().map(|word| format!(" {word}")).collect()
}

pub fn matches(name: &str, typed: &str) -> bool {
    let (index, prefixes) = (index(name), prefixes(typed));
    !prefixes.is_empty() && prefixes.iter().all(|prefix| index.contains(prefix))
}
