use std::collections::BTreeMap;

use phrasebook_compiler::{Book, Holding};

const FILES: &str = "a-files = { $count ->\n [one] a file\n *[other] { $count } files\n }";

/// A file with a sound description on its first three lines.
fn file(tag: &str, messages: &str) -> (String, String) {
    let name = tag.replace('-', "").to_uppercase();
    let description = format!(
        "language-name = {name}\nlanguage-culture = {tag}-XX\nlanguage-windows-locale = 1045"
    );
    (tag.to_owned(), format!("{description}\n{messages}\n"))
}

fn compile_files(files: &BTreeMap<String, String>) -> Result<String, Vec<String>> {
    Book::check(files).map(|book| book.source(Holding::EveryLanguage))
}

fn compile(english: &str, tag: &str, translation: &str) -> Result<String, Vec<String>> {
    compile_files(&[file("en", english), file(tag, translation)].into())
}

#[track_caller]
fn assert_has(outcome: Result<String, Vec<String>>, expected: &str) {
    let code = outcome.unwrap_or_else(|faults| panic!("{faults:?}"));
    assert!(code.contains(expected), "{code}");
}

#[track_caller]
fn assert_fault(outcome: Result<String, Vec<String>>, start: &str) {
    let faults = outcome.err().unwrap_or_default();
    assert!(matches!(&faults[..], [fault] if fault.starts_with(start)), "{faults:?} for {start}");
}

#[test]
fn a_message_becomes_a_constant_with_english_first() {
    assert_has(
        compile("a-to-you = { $x } to { $y }", "de", "a-to-you = {$y}: {$x}, {$x}"),
        r##"pub const TO_YOU: crate::Phrase = crate::Phrase("#0\0{x} to {y}\0{y}: {x}, {x}");"##,
    );
}

#[test]
fn a_file_adds_its_language() {
    for expected in ["{ #[default] EN, PL }", r#"PL => "pl""#, r#"PL => "pl-XX""#, "PL => 1045"] {
        assert_has(compile("", "pl", ""), expected);
    }
}

#[test]
fn literals_and_several_lines_are_kept_from_a_windows_editor_too() {
    let (tag, text) = file("en", "a-b =\n    one{\" \"}\n\n    {\"\\u002A\"} two");
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_has(compile_files(&[(tag, text)].into()), r##"Phrase("#0\0one \n\n* two")"##);
}

#[test]
fn polish_has_three_forms_each_with_the_words_around_it() {
    let polish =
        "a-files = Masz { $count } { $count ->\n [one] plik\n [few] pliki\n *[many] plików\n }.";
    assert_has(
        compile(FILES, "pl", polish),
        r"\0few\u{1}Masz {count} pliki.\u{1}one\u{1}Masz {count} plik.\u{1}Masz {count} plików.",
    );
}

#[test]
fn a_plural_needs_each_category_of_its_language() {
    assert_fault(
        compile(FILES, "pl", FILES),
        "locales/pl.ftl: a-files: the plural lacks [few], as for 2 and [many], as for 0",
    );
    let plain = "a-files = { $count }件";
    assert_fault(compile(FILES, "de", plain), "locales/de.ftl: a-files: the plural lacks [one]");
    assert_has(compile(FILES, "ja", plain), r"{count} files\0{count}件");
    assert_has(compile(FILES, "fr", FILES), "FILES: crate::Plural");
}

#[test]
fn a_form_may_omit_the_count_only_where_it_stands_for_one_number() {
    let russian = "a-files = { $count ->\n [one] файл\n [few] { $count } файла\n *[many] { $count } файлов\n }";
    assert_fault(
        compile(FILES, "ru", russian),
        "locales/ru.ftl: a-files: in [one], the placeholders are none, but the English has $count",
    );
    let named = FILES.replace("files\n", "files of { $name }\n");
    assert_fault(compile_files(&[file("en", &named)].into()), "locales/en.ftl: a-files: in [one]");
}

#[test]
fn a_fault_names_its_file_id_and_cause() {
    let select = |on: &str, key: &str| format!("{{ ${on} ->\n [{key}] x\n *[other] y\n }}");
    for (german, expected) in [
        ("", "a-b: the phrase is missing"),
        ("a-b = { $x }\na-c = mehr", "a-c: en.ftl has no such phrase"),
        ("a-b = { $x }\na-b = { $x }", "a-b: the id is used twice"),
        ("aB = x", "aB: an id is a group and a name"),
        ("a-b = { \" \" }", "a-b: the text is empty"),
        ("a-b = x", "a-b: the placeholders are none, but the English has $x"),
        ("a-b = { $X }", "a-b: the placeholders are $X, but"),
        ("a-b = { $x } { $y }", "a-b: the placeholders are $x $y, but"),
        ("a-b = {x}", "a-b: references are not supported. A variable is { $x }"),
        ("a-b = { NUMBER($x) }", "a-b: functions are not supported"),
        ("a-b = { -brand }", "a-b: terms are not supported"),
        ("-brand = Kudos", "-brand: terms are not supported"),
        ("a-b = { $x }\n  .title = y", "a-b: attributes are not supported"),
        ("a-b = { $x }{ \"\\u0000\" }", "a-b: the text holds the control character"),
        (&format!("a-b = {}", select("x", "one")), "a-b: only $count can select"),
        (&format!("a-b = {}", select("count", "0")), "a-b: [0] is no plural category"),
        (&format!("a-b = {}", select("count", "other")), "a-b: [other] is there twice"),
        (&format!("a-b = {}", select("count", "one")), "a-b: it has plural forms"),
        (&format!("a-b = {0}{0}", select("count", "one")), "a-b: two selections"),
    ] {
        assert_fault(compile("a-b = { $x }", "de", german), &format!("locales/de.ftl: {expected}"));
    }
}

#[test]
fn a_syntax_error_names_its_line_too() {
    for german in ["a-b = } x", "a-b =", "a-b x"] {
        assert_fault(compile("a-b = x", "de", german), "locales/de.ftl:4: a-b: syntax error: ");
    }
}

#[test]
fn a_language_must_be_known_and_describe_itself() {
    for tag in ["xx", "pt-PT", "DE"] {
        assert_fault(compile("", tag, ""), &format!("locales/{tag}.ftl: CLDR has no such"));
    }
    for (sound, faulty, id) in
        [("PL", "język polski", "name"), ("pl-XX", "en-US", "culture"), ("1045", "x", "windows")]
    {
        let (tag, text) = file("pl", "");
        let files = [file("en", ""), (tag, text.replace(sound, faulty))];
        assert_fault(compile_files(&files.into()), &format!("locales/pl.ftl: language-{id}"));
    }
    assert_fault(compile_files(&[file("de", "")].into()), "locales/en.ftl is missing");
}

fn english_and_german() -> Result<Book, Vec<String>> {
    let english = file("en", "a-no = No\na-yes = Yes\naddressing-team = team");
    Book::check(&[english, file("de", "a-no = Nein\na-yes = Ja\naddressing-team = Gruppe")].into())
}

#[test]
fn wasm_holds_english_alone_but_for_the_words_that_are_read_in_every_language() {
    for expected in [r##"Phrase("#1\0Yes")"##, r##"Phrase("#2\0team\0Gruppe")"##] {
        assert_has(english_and_german().map(|book| book.source(Holding::English)), expected);
    }
}

#[test]
fn a_translation_has_only_the_phrases_that_its_module_needs() {
    let book = english_and_german().unwrap();
    let translations = book.translations(b"\xff#0\0\0No#1\0Yes#2\0team\0Gruppe\xc3");
    assert_eq!(translations, [("de", "\0Ja\0\0\0\0".into())].into());
}
