//! The lists of words in `locales/`, in every language at once.

use phrasebook::{Language, Phrase};

use crate::digest::compact;

/// Each with its place in its own language's list.
pub(crate) fn entries(list: Phrase) -> impl Iterator<Item = (usize, &'static str)> {
    Language::ALL.into_iter().flat_map(move |language| list.text(language).split(',').enumerate())
}

/// The same in [`compact`] form.
pub(crate) fn words(list: Phrase) -> Vec<(usize, String)> {
    entries(list).map(|(place, entry)| (place, compact(entry))).collect()
}
