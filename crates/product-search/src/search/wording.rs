//! The owner's say in which words mean the same: the list's language, and synonyms.

use std::collections::HashMap;
use std::ops::Range;

use super::language::Language;
use super::words::words;

/// The words of one synonym.
type Phrase = Vec<String>;

#[derive(Debug, Default)]
pub struct Wording {
    pub(super) language: Language,
    groups: Vec<Vec<Phrase>>,
    /// The groups that hold a phrase, by its stems run together.
    groups_by_stems: HashMap<String, Vec<usize>>,
    longest_phrase: usize,
}

impl Wording {
    /// Each term of a group of `synonyms` finds the others.
    pub fn new(language: Language, synonyms: &[Vec<String>]) -> Self {
        let mut wording = Self { language, ..Self::default() };
        for (place, terms) in synonyms.iter().enumerate() {
            let phrases = terms.iter().map(|term| words(term)).filter(|words| !words.is_empty());
            let group: Vec<Phrase> = phrases.collect();
            for phrase in &group {
                wording.longest_phrase = wording.longest_phrase.max(phrase.len());
                wording.groups_by_stems.entry(wording.stems(phrase)).or_default().push(place);
            }
            wording.groups.push(group);
        }
        wording
    }

    /// Each run of `words` that has a synonym, with that synonym.
    pub(super) fn synonyms_in(&self, words: &[String]) -> Vec<(Range<usize>, &[String])> {
        let mut found = Vec::new();
        for start in 0..words.len() {
            for end in start + 1..=words.len().min(start + self.longest_phrase) {
                let run = &words[start..end];
                let groups = self.groups_by_stems.get(&self.stems(run)).into_iter().flatten();
                let others = groups.flat_map(|&group| &self.groups[group]);
                found.extend(
                    others.filter(|other| *other != run).map(|other| (start..end, &**other)),
                );
            }
        }
        found
    }

    fn stems(&self, words: &[String]) -> String {
        words.iter().map(|word| self.language.stem(word)).collect()
    }
}
