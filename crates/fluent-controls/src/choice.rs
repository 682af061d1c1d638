use leptos::prelude::*;

use crate::Glyph;

/// One option of a select or a radio group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the control's `value` holds while this is chosen.
    pub key: String,
    pub label: String,
    /// Shown on chips.
    pub icon: Option<Glyph>,
    /// A second line on cards, a tooltip on chips.
    pub description: String,
}

impl Choice {
    pub fn new(key: &str, label: &str) -> Self {
        Self { key: key.into(), label: label.into(), icon: None, description: String::new() }
    }
}

/// A list of choices, or a closure or memo that gives one. A `Signal` would add more to the wasm.
pub struct Choices(Box<dyn Fn() -> Vec<Choice> + Send>);

impl Choices {
    pub(crate) fn get(&self) -> Vec<Choice> {
        self.0()
    }
}

impl<F: Fn() -> Vec<Choice> + Send + 'static> From<F> for Choices {
    fn from(choices: F) -> Self {
        Self(Box::new(choices))
    }
}

impl From<Vec<Choice>> for Choices {
    fn from(choices: Vec<Choice>) -> Self {
        Self::from(move || choices.clone())
    }
}

impl From<Memo<Vec<Choice>>> for Choices {
    fn from(choices: Memo<Vec<Choice>>) -> Self {
        Self::from(move || choices.get())
    }
}
