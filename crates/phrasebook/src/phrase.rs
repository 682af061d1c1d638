use crate::{Language, translation};

/// One text of the interface.
// `#` and its number, then its text in each language that is built in, with NUL between them: a table
// of pointers compresses badly. Packaging finds a module's phrases by looking for these strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(crate) &'static str);

impl Phrase {
    /// In English, if the language is neither built in nor learnt.
    #[inline(never)]
    pub fn text(self, language: Language) -> &'static str {
        let built_in = |language| piece(self.0, '\0', 1 + language as usize);
        built_in(language)
            .or_else(|| translation::text(language, self.number()))
            .or_else(|| built_in(Language::English))
            .unwrap_or_default()
    }

    fn number(self) -> usize {
        let digits = self.0.bytes().skip(1).take_while(u8::is_ascii_digit);
        digits.fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
    }
}

/// A phrase that depends on a number, which fills `{count}`.
// A language's text is pairs of a category and its form, then the default form, with U+0001 between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plural(pub(crate) Phrase);

impl Plural {
    /// The form for a CLDR category, such as `few`, or else the default form.
    pub fn text(self, language: Language, category: &str) -> &'static str {
        let forms = self.0.text(language);
        let mut index = 0;
        loop {
            let first = piece(forms, '\u{1}', index).unwrap_or_default();
            match piece(forms, '\u{1}', index + 1) {
                Some(form) if first == category => return form,
                Some(_) => index += 2,
                None => return first,
            }
        }
    }
}

// Shared, so that a wasm module holds one copy of the search.
fn piece(text: &str, separator: char, index: usize) -> Option<&str> {
    text.split(separator).nth(index)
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

    #[test]
    fn each_language_gets_its_own_text() {
        let languages = [Language::English, Language::German, Language::French, Language::Spanish];
        let texts = languages.map(|language| crate::common::CANCEL.text(language));
        assert_eq!(texts, ["Cancel", "Abbrechen", "Annuler", "Cancelar"]);
    }

    #[test]
    fn a_learnt_language_is_found_by_number_and_english_stands_in_for_the_rest() {
        crate::learn(Language::German, "\0".repeat(12) + "Ja");
        let yes = Phrase("#12\0Yes");
        let languages = [Language::English, Language::German, Language::French];
        assert_eq!(languages.map(|language| yes.text(language)), ["Yes", "Ja", "Yes"]);
        for lacking in [Phrase("#1\0No"), Phrase("#13\0No")] {
            assert_eq!(lacking.text(Language::German), "No");
        }
    }

    #[test]
    fn a_plural_gives_the_form_of_a_category_or_else_its_default() {
        let files = Plural(Phrase("#0\0one\u{1}plik\u{1}few\u{1}pliki\u{1}plików\0Dateien"));
        let [first, second, ..] = Language::ALL;
        let forms = ["one", "few", "many", "plik", ""].map(|category| files.text(first, category));
        assert_eq!(forms, ["plik", "pliki", "plików", "plików", "plików"]);
        assert_eq!(files.text(second, "one"), "Dateien");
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
