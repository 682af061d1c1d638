//! The one language besides English that a wasm module has downloaded.

use std::cell::Cell;

use crate::Language;

thread_local! {
    static LEARNT: Cell<(Language, &'static [&'static str])> = const { Cell::new((Language::English, &[])) };
}

/// Takes a translation that `phrasebook-compiler` wrote, and never frees it.
pub fn learn(language: Language, translation: String) {
    let mut texts = Vec::new();
    for text in translation.leak().split('\0') {
        texts.push(text);
    }
    LEARNT.set((language, texts.leak()));
}

pub(crate) fn text(language: Language, number: usize) -> Option<&'static str> {
    let (learnt, texts) = LEARNT.get();
    texts.get(number).copied().filter(|text| learnt == language && !text.is_empty())
}
