use js_sys::{Array, JsString};
use wasm_bindgen::JsValue;

use super::{formatter, wording_locale};
use crate::js;

/// "Ana, Bo and Cy"
pub fn list(items: &[&str]) -> String {
    let items: Array = items.iter().map(|item| JsValue::from(*item)).collect();
    let format = formatter("ListFormat", &wording_locale(), "{}", None);
    js::call_for_text(&format, "format", &[&items])
}

/// Unicode normalisation form C, under which equal-looking texts compare equal.
pub fn nfc(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// The first whole character of a name's first and last words, without a remark in brackets.
pub fn initials(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    let mut words = name.split_whitespace();
    let letters = [words.next(), words.next_back()].map(|word| word.map(first_grapheme));
    let letters = match letters {
        // Two Arabic letters would join into a word that is not the name.
        [Some(first), Some(last)] if !first.starts_with(is_arabic) => first + &last,
        [first, _] => first.unwrap_or_default(),
    };
    JsString::from(letters).to_upper_case().into()
}

fn is_arabic(character: char) -> bool {
    ('\u{600}'..='\u{77f}').contains(&character)
}

fn first_grapheme(word: &str) -> String {
    let segments = js::call(&formatter("Segmenter", "en", "{}", None), "segment", &[&word.into()]);
    let first = segments.and_then(|segments| js::call(&segments, "containing", &[&0.into()]));
    first.ok().and_then(|first| js::text(&first, "segment")).unwrap_or_default()
}
