//! Checks translations while the compiler evaluates their constants.

pub const COUNT: &str = "count";

const EMPTY: &str = "a translation is empty";
const UNCLOSED: &str = "a placeholder lacks its closing brace";
const DIFFERENT: &str = "a translation's placeholders differ from those of the English text";

/// Fails the build unless each of `texts` has the placeholders of the first text in `model`.
/// The one named `optional` may be left out.
pub const fn require(texts: &str, model: &str, optional: &str) {
    if let Some(fault) = fault(texts, model, optional) {
        panic!("{}", fault);
    }
}

const fn fault(texts: &str, model: &str, optional: &str) -> Option<&'static str> {
    let (english, _) = cut(model.as_bytes(), 0);
    let mut remaining = Some(texts.as_bytes());
    while let Some(texts) = remaining {
        let (text, rest) = cut(texts, 0);
        if text.trim_ascii().is_empty() {
            return Some(EMPTY);
        }
        if let Some(fault) = unmatched(text, english, b"") {
            return Some(fault);
        }
        if let Some(fault) = unmatched(english, text, optional.as_bytes()) {
            return Some(fault);
        }
        remaining = rest;
    }
    None
}

/// Finds a placeholder of `text` that is broken, or missing from `other`.
const fn unmatched(mut text: &[u8], other: &[u8], optional: &[u8]) -> Option<&'static str> {
    while let (_, Some(opened)) = cut(text, b'{') {
        let (name, Some(rest)) = cut(opened, b'}') else {
            return Some(UNCLOSED);
        };
        if !equal(name, optional) && !has_placeholder(other, name) {
            return Some(DIFFERENT);
        }
        text = rest;
    }
    None
}

const fn has_placeholder(mut text: &[u8], name: &[u8]) -> bool {
    while let (_, Some(opened)) = cut(text, b'{') {
        if equal(cut(opened, b'}').0, name) {
            return true;
        }
        text = opened;
    }
    false
}

/// What comes before the first `separator`, and what follows it if there is one.
const fn cut(text: &[u8], separator: u8) -> (&[u8], Option<&[u8]>) {
    let mut rest = text;
    while let [first, tail @ ..] = rest {
        if *first == separator {
            return (text.split_at(text.len() - rest.len()).0, Some(tail));
        }
        rest = tail;
    }
    (text, None)
}

const fn equal(left: &[u8], right: &[u8]) -> bool {
    match (left, right) {
        ([], []) => true,
        ([a, left @ ..], [b, right @ ..]) => *a == *b && equal(left, right),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(texts: [&str; 4], expected: Option<&str>) {
        let texts = texts.join("\0");
        assert_eq!(fault(&texts, &texts, ""), expected);
    }

    #[test]
    fn placeholders_may_move_and_repeat() {
        check(["{a} {b}", "{b} {a}", "{a}{b}{a}", "¿{a} {b}?"], None);
    }

    #[test]
    fn a_blank_translation_is_found_in_any_position() {
        for position in 0..4 {
            let mut texts = ["text"; 4];
            texts[position] = " ";
            check(texts, Some(EMPTY));
        }
    }

    #[test]
    fn missing_extra_and_misspelt_placeholders_are_found() {
        check(["{a}", "{a}", "{a}", "a"], Some(DIFFERENT));
        check(["a", "{a}", "a", "a"], Some(DIFFERENT));
        check(["{a}", "{a}", "{ab}", "{a}"], Some(DIFFERENT));
        check(["{a}", "{a", "{a}", "{a}"], Some(UNCLOSED));
    }

    #[test]
    fn a_singular_may_omit_the_count_and_nothing_else() {
        let plural = "{count} for {name}";
        assert_eq!(fault("one for {name}", plural, COUNT), None);
        assert_eq!(fault("{count} for you", plural, COUNT), Some(DIFFERENT));
    }
}
