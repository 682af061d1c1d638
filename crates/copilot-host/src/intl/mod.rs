//! Words, numbers and dates for the user's locale, from the phrasebook and the browser's `Intl`.

mod dates;
mod text;
mod time_zone;

use std::cell::{Cell, RefCell};

use js_sys::{Function, Reflect};
pub use phrasebook::Language;
use phrasebook::{Phrase, Plural};
use wasm_bindgen::{JsCast, JsValue};

use crate::js;
pub use dates::{DateStyle, date, relative_time};
pub use text::{initials, list, nfc};
pub use time_zone::{TimeZone, browser_time_zone, time_zones};

// One person uses a page, so this is no state of an instance, and handlers and tasks can reach it.
thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static LOCALE: RefCell<String> = const { RefCell::new(String::new()) };
    static FORMATTERS: js_sys::Map = js_sys::Map::new();
}

pub(crate) fn follow_locale(link: &JsValue) {
    let locale = js::text(link, "instance.hostContext.locale")
        .or_else(|| js::text(link, "instance.context.pageContext.cultureInfo.currentUICultureName"))
        .or_else(|| js::global("navigator.language").as_string())
        .unwrap_or_default();
    let translated =
        js::text(link, "translation.language").and_then(|tag| Language::from_tag(&tag));
    LANGUAGE.set(translated.unwrap_or_default());
    phrasebook::learn(language(), js::text(link, "translation.texts").unwrap_or_default());
    LOCALE.set(locale);
}

/// The language that the interface is shown in: the user's, or English if the shim has no translation.
pub fn language() -> Language {
    LANGUAGE.get()
}

/// The user's language even if its translation did not arrive, for a choice that outlasts this visit.
pub fn preferred_language() -> Language {
    Language::from_tag(&locale()).unwrap_or_default()
}

pub fn say(phrase: Phrase) -> &'static str {
    phrase.text(language())
}

/// `fill(text::HELLO, &[("name", name)])`
pub fn fill(phrase: Phrase, values: &[(&str, &str)]) -> String {
    phrasebook::fill(say(phrase), values)
}

/// The form that suits `count`, with `{count}` and any further `values` filled in.
pub fn plural(phrase: Plural, count: usize, values: &[(&str, &str)]) -> String {
    let rules = formatter("PluralRules", language().tag(), "{}", None);
    let category = js::call_for_text(&rules, "select", &[&count.into()]);
    let form = phrase.text(language(), &category);
    phrasebook::fill(form, &[&[("count", number(count).as_str())], values].concat())
}

pub fn number(value: usize) -> String {
    let format = formatter("NumberFormat", &locale(), "{}", None);
    js::call_for_text(&format, "format", &[&value.into()])
}

/// Whether the user's region writes a half as `0,5`.
pub fn has_decimal_comma() -> bool {
    let format = formatter("NumberFormat", &locale(), "{}", None);
    js::call_for_text(&format, "format", &[&0.5.into()]).contains(',')
}

fn locale() -> String {
    LOCALE.with_borrow(String::clone)
}

/// The locale for words that stand among the interface's own, and so must be in its language.
fn wording_locale() -> String {
    let locale = locale();
    if Language::from_tag(&locale) == Some(language()) { locale } else { language().tag().into() }
}

/// A cached `Intl` object, since making one costs as much as a hundred uses. Undefined if refused.
fn formatter(kind: &str, locale: &str, options: &str, time_zone: Option<&str>) -> JsValue {
    let key = [kind, locale, options, time_zone.unwrap_or("the browser's zone")].concat().into();
    let cached = FORMATTERS.with(|formatters| formatters.get(&key));
    if cached.is_object() {
        return cached;
    }
    let (constructor, options) = (js::get(&js::global("Intl"), kind), js::parse(options));
    js::set(&options, "timeZone", &time_zone.into());
    let construct = |locale: &str| {
        Reflect::construct(
            constructor.unchecked_ref::<Function>(),
            &js::array(&[&locale.into(), &options]),
        )
    };
    // The host's locale may be no well-formed tag.
    let made = construct(locale).or_else(|_| construct(language().tag()));
    let made = made.unwrap_or(JsValue::UNDEFINED);
    FORMATTERS.with(|formatters| formatters.set(&key, &made));
    made
}
