use phrasebook::admin::MATCHES;
use phrasebook::common::CANCEL;
use wasm_bindgen_test::wasm_bindgen_test;

use super::card;
use crate::intl::{self, DateStyle, TimeZone};
use crate::{plural, random_id, say};

/// 2026-03-29T01:00:00Z, when Europe's clocks go forward.
const SPRING: i64 = 1_774_746_000_000;

fn speak(locale: &str) {
    card(&format!("link.instance.hostContext.locale = '{locale}'"));
}

/// With a translation in which every phrase is `text`.
fn speak_translated(locale: &str, text: &str) {
    card(&format!(
        "link.instance.hostContext.locale = '{locale}';
         link.translation = {{ language: '{locale}'.slice(0, 2), texts: '{text}\\0'.repeat(9999) }}"
    ));
}

#[wasm_bindgen_test]
fn plurals_and_numbers_follow_the_locale() {
    for (locale, count, expected) in [("en-us", 0, "0 matches"), ("ja-jp", 1, "1 match")] {
        speak(locale);
        assert_eq!(plural(MATCHES, count, &[]), expected, "{locale}");
    }
    speak_translated("fr-fr", "one\u{1}{count} résultat\u{1}{count} résultats");
    assert_eq!(plural(MATCHES, 0, &[]), "0 résultat");
    for locale in ["de-de", "de_DE"] {
        speak_translated(locale, "{count} Treffer");
        assert_eq!(plural(MATCHES, 12_345, &[]), "12.345 Treffer", "{locale}");
    }
}

#[wasm_bindgen_test]
fn without_its_translation_a_language_gets_english_plurals_and_lists() {
    speak("fr-fr");
    assert_eq!(plural(MATCHES, 0, &[]), "0 matches");
    assert_eq!(intl::list(&["Ana", "Bo"]), "Ana and Bo");
    assert_eq!([intl::language().tag(), intl::preferred_language().tag()], ["en", "fr"]);
}

#[wasm_bindgen_test]
fn an_untranslated_locale_gets_english_words_and_its_own_dates() {
    speak("ja-jp");
    assert_eq!(say(CANCEL), "Cancel");
    assert_eq!(intl::list(&["Ana", "Bo"]), "Ana and Bo");
    assert_eq!(intl::date(SPRING, DateStyle::Day, Some("UTC")), "2026/03/29");
}

#[wasm_bindgen_test]
fn dates_follow_the_zone_and_relative_times_round_down() {
    speak("en-gb");
    assert_eq!(intl::date(SPRING, DateStyle::Day, Some("America/New_York")), "28 Mar 2026");
    assert_eq!(intl::date(SPRING, DateStyle::Month, None), "March 2026");
    let ago = |minutes: i64| intl::relative_time(SPRING - minutes * 60_000, SPRING);
    assert_eq!([-5, 0, 119, 2879].map(ago), ["now", "now", "1 hour ago", "1 day ago"]);
}

#[wasm_bindgen_test]
fn offsets_change_at_the_exact_instant() {
    let offset = |name, instant| TimeZone::named(name).map(|zone| zone.offset_seconds(instant));
    assert_eq!(offset("Europe/London", SPRING - 1), Some(0));
    assert_eq!(offset("Europe/London", SPRING), Some(3600));
    assert_eq!(offset("Asia/Kathmandu", SPRING), Some(20_700));
    assert_eq!(offset("America/St_Johns", SPRING), Some(-9000));
    assert_eq!(offset("Mars/Olympus", SPRING), None);
    assert!(!intl::browser_time_zone().is_empty());
    assert_eq!(offset("", SPRING), None);
    assert!(intl::time_zones().contains(&"Europe/London".into()));
}

#[wasm_bindgen_test]
fn initials_are_whole_characters() {
    for (name, expected) in [
        ("Alan Gordon Partridge (Sales)", "AP"),
        ("e\u{301}mile zola", "E\u{301}Z"),
        ("👩🏽‍🚀 Crew", "👩🏽‍🚀C"),
        ("山田太郎", "山"),
        ("ليلى حداد", "ل"),
        (" ", ""),
    ] {
        assert_eq!(intl::initials(name), expected);
    }
    assert_eq!(intl::nfc("e\u{301}"), "é");
}

#[wasm_bindgen_test]
fn random_ids_differ_and_fit_a_key() {
    let id = random_id();
    assert_eq!(id.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z')).count(), 16);
    assert_ne!(id, random_id());
}
