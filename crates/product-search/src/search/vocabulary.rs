//! The list's words by their stems. Looking a word's relatives up here keeps them out of the index.

use memchr::memmem;

use super::language::Language;

/// A shorter stem, or a shorter rest of the word, is inside too many others by chance.
const SHORTEST_PART: usize = 4;
/// Only so long a stem is looked for in the middle of a word.
const SHORTEST_INNER_PART: usize = 6;
/// More words than this share a part only by chance.
const MOST_COMPOUNDS: usize = 200;

pub struct Vocabulary {
    language: Language,
    /// The stem of each entry, in order, with a space after each. One text is quick to scan.
    stems: String,
    entries: Vec<Entry>,
}

struct Entry {
    /// Its place in `stems`.
    start: usize,
    word: Box<str>,
}

impl Vocabulary {
    pub fn new(language: Language, words: Vec<String>) -> Self {
        let with_stem = |word: String| (language.stem(&word).into_owned(), word);
        let mut pairs: Vec<_> = words.into_iter().map(with_stem).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let mut stems = String::new();
        let mut entries = Vec::with_capacity(pairs.len());
        for (stem, word) in pairs {
            entries.push(Entry { start: stems.len(), word: word.into() });
            stems.extend([&stem, " "]);
        }
        Self { language, stems, entries }
    }

    /// The other words with the stem of `word`: `battery` for `batteries`.
    pub fn forms(&self, word: &str) -> Vec<&str> {
        // Snowball takes a word with no vowel for a stem, but people write "VMs" and "PCs".
        let is_acronym = word.bytes().all(|letter| b"bcdfghjklmnpqrstvwxz".contains(&letter));
        let other_number = match word.strip_suffix('s') {
            Some(singular) => singular.to_owned(),
            None => format!("{word}s"),
        };
        let mut forms: Vec<_> = self.with_stem(&self.language.stem(word)).collect();
        if is_acronym && word.len().min(other_number.len()) > 1 {
            forms.extend(self.with_stem(&other_number));
        }
        forms.retain(|form| *form != word);
        forms
    }

    /// The words that `word` is a part of: `wartungsvertrag` for `vertrag`. Stems are compared, so
    /// that an ending is no part: `adjustable` is not a table.
    pub fn compounds(&self, word: &str) -> Vec<&str> {
        let stem = self.language.stem(word);
        // The English stem of "phone" keeps the e that "headphones" loses.
        let part = stem.strip_suffix('e').filter(|rest| rest.len() >= SHORTEST_PART);
        let part = part.unwrap_or(&stem);
        let is_korean = part.chars().all(|letter| matches!(letter, '가'..='힣'));
        if part.chars().count() < if is_korean { 2 } else { SHORTEST_PART } {
            return Vec::new();
        }
        let found = memmem::find_iter(self.stems.as_bytes(), part).filter_map(|at| {
            let entry = &self.entries[self.entries.partition_point(|entry| entry.start <= at) - 1];
            let (before, after) = self.stem_of(entry).split_at(at - entry.start);
            let after = &after[part.len()..];
            (is_korean || self.is_compound(before, part, after)).then_some(&*entry.word)
        });
        found.take(MOST_COMPOUNDS).collect()
    }

    fn is_compound(&self, before: &str, part: &str, after: &str) -> bool {
        let is_long = |rest: &str| rest.chars().count() >= SHORTEST_PART;
        if before.starts_with("non") || after == "less" {
            return false;
        }
        match (before, after) {
            ("", _) => part.len() > SHORTEST_PART && is_long(after),
            (_, "" | "e") => {
                is_long(before) || (before.len() == 3 && self.with_stem(before).next().is_some())
            }
            _ => part.len() >= SHORTEST_INNER_PART && is_long(before) && is_long(after),
        }
    }

    fn with_stem(&self, stem: &str) -> impl Iterator<Item = &str> {
        let first = self.entries.partition_point(|entry| self.stem_of(entry) < stem);
        let rest = &self.entries[first..];
        let count = rest.iter().take_while(|entry| self.stem_of(entry) == stem).count();
        rest[..count].iter().map(|entry| &*entry.word)
    }

    fn stem_of(&self, entry: &Entry) -> &str {
        self.stems[entry.start..].split(' ').next().unwrap_or_default()
    }
}
