use crate::Language;
use crate::check::{self, COUNT};

/// One text in every language. Declare it with [`phrases!`](crate::phrases).
// The texts share one string, with NUL between them: a table of pointers compresses badly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

impl Phrase {
    #[doc(hidden)]
    pub const fn new(texts: &'static str) -> Self {
        check::require(texts, texts, "");
        Self(texts)
    }

    pub fn text(self, language: Language) -> &'static str {
        let mut texts = self.0.split('\0');
        texts.nth(language as usize).unwrap_or_default()
    }
}

/// A phrase that depends on a number, which fills `{count}`. The singular may leave that out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plural {
    pub one: Phrase,
    pub other: Phrase,
}

impl Plural {
    #[doc(hidden)]
    pub const fn new(one: &'static str, other: &'static str) -> Self {
        check::require(one, other, COUNT);
        Self { one: Phrase(one), other: Phrase::new(other) }
    }
}

/// Replaces each `{name}` with its value. Values are never searched for further placeholders.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = values
            .iter()
            .find_map(|(name, value)| Some((*value, piece.strip_prefix(name)?.strip_prefix("}")?)));
        let (value, rest) = known.unwrap_or(("{", piece));
        filled.push_str(value);
        filled.push_str(rest);
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::phrases! {
        YES { en: "Yes", de: "Ja", fr: "Oui", es: "Sí" }
    }

    #[test]
    fn each_language_gets_its_own_text() {
        let texts = Language::ALL.map(|language| YES.text(language));
        assert_eq!(texts, ["Yes", "Ja", "Oui", "Sí"]);
    }

    #[test]
    fn placeholders_are_filled_by_whole_name_in_any_order() {
        let values = [("to", "Bo"), ("total", "3")];
        assert_eq!(fill("{total} for {to}, {to}", &values), "3 for Bo, Bo");
    }

    #[test]
    fn a_value_that_looks_like_a_placeholder_stays_text() {
        let values = [("giver", "{recipient}"), ("recipient", "{giver}")];
        assert_eq!(fill("{giver}/{recipient}", &values), "{recipient}/{giver}");
    }

    #[test]
    fn a_placeholder_without_a_value_stays_visible() {
        assert_eq!(fill("Hello {name}", &[]), "Hello {name}");
    }
}
