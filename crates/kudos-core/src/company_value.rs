//! What a kudos can be for.

use phrasebook::Language;

/// The colours that the settings may name.
pub const COLOURS: [&str; 8] =
    ["blue", "teal", "gold", "purple", "green", "orange", "pink", "steel"];

/// Rows hold the key, so a new label or a retirement leaves history right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompanyValue {
    pub key: String,
    /// The main name. Show [`Self::label_in`].
    pub label: String,
    /// The name of its artwork.
    pub icon: String,
    /// Empty to take the one that follows from its place among the values.
    pub colour: String,
    pub description: String,
    pub retired: bool,
    /// In the order of their tags.
    pub translations: Vec<Translation>,
}

/// A value's words in one language. Where either is empty, the main one stands in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translation {
    /// Such as `de`. It may be a language that this release lacks.
    pub tag: String,
    pub label: String,
    pub description: String,
}

impl Translation {
    pub fn has_words(&self) -> bool {
        !self.label.is_empty() || !self.description.is_empty()
    }
}

impl CompanyValue {
    pub fn label_in(&self, language: Language) -> &str {
        let own = self.translation(language.tag()).map(|words| &words.label);
        own.filter(|label| !label.is_empty()).unwrap_or(&self.label)
    }

    pub fn description_in(&self, language: Language) -> &str {
        let own = self.translation(language.tag()).map(|words| &words.description);
        own.filter(|description| !description.is_empty()).unwrap_or(&self.description)
    }

    pub fn translation(&self, tag: &str) -> Option<&Translation> {
        self.translations.iter().find(|words| words.tag == tag)
    }

    /// The colour that it has at this `place` among the values.
    pub fn colour_at(&self, place: usize) -> &'static str {
        let chosen = COLOURS.into_iter().find(|colour| *colour == self.colour);
        chosen.unwrap_or(COLOURS[place % COLOURS.len()])
    }
}
