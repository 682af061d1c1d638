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
