use crate::Language;

impl Language {
    /// The language of a BCP 47 tag such as `de-CH`, if the interface is written in it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.as_bytes().split(|byte| b"-_".contains(byte)).next()?;
        Self::ALL
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag().as_bytes()))
    }

    pub fn is_right_to_left(self) -> bool {
        matches!(self.tag(), "ar" | "fa" | "he" | "ur")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn region_and_case_do_not_matter() {
        assert_eq!(Language::from_tag("de-CH"), Some(Language::German));
        assert_eq!(Language::from_tag("FR_ca"), Some(Language::French));
        assert_eq!(Language::from_tag("es"), Some(Language::Spanish));
        assert_eq!(Language::from_tag("en-us"), Some(Language::English));
    }

    #[test]
    fn other_languages_are_not_mistaken_for_ours() {
        for tag in ["", "tlh-Latn", "frr", "est", "-de", "é"] {
            assert_eq!(Language::from_tag(tag), None, "{tag}");
        }
    }
}
