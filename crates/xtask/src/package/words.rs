//! The text that a package needs outside its wasm modules, in every language.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use phrasebook::{Language, Phrase, notice, turns, webpart};
use phrasebook_compiler::{Book, read_files};
use serde_json::{Map, Value, json};

use super::sections;
use crate::shell::root;

/// A module's `Translation`s, of www/shim/types.d.ts, by language.
pub fn translations(wasm: &[u8]) -> Result<BTreeMap<String, Value>> {
    // Read afresh: while `dev` runs, the files change and this program's own phrasebook does not.
    let files = read_files(&root().join("locales"))?;
    let book = Book::check(&files).map_err(|faults| anyhow!(faults.join("\n")))?;
    let entry = |(language, texts): (&str, String)| {
        (language.to_owned(), json!({ "language": language, "texts": texts }))
    };
    Ok(book.translations(&sections::data(wasm)?).into_iter().map(entry).collect())
}

/// Puts a table for `{{turn headings}}`: what Choice Relay's messages say in each language.
pub fn with_turn_headings(instructions: &str) -> String {
    let row =
        |cell: &dyn Fn(Language) -> String| format!("| {} |", Language::ALL.map(cell).join(" | "));
    let head = [row(&|language| format!("{language:?}")), row(&|_| "---".into())];
    let headings = [
        turns::SELECTION_HEADING,
        turns::REVISION_HEADING,
        turns::REQUEST_HEADING,
        turns::I_SELECTED,
        turns::CURRENT_ACTION,
        turns::MY_ADJUSTMENT,
        turns::QUESTION_WAS,
        turns::PLEASE,
    ];
    let body = headings.map(|phrase| row(&|language| format!("\"{}\"", phrase.text(language))));
    instructions.replace("{{turn headings}}", &[&head[..], &body].concat().join("\n"))
}

/// The `Notices` of www/shim/types.d.ts.
pub fn notices() -> Value {
    let words = |language| {
        json!({
            "load": notice::LOAD.text(language),
            "crash": notice::CRASH.text(language),
            "old": notice::OLD.text(language),
            "retry": notice::RETRY.text(language),
        })
    };
    Language::ALL.into_iter().map(|language| (language.tag(), words(language))).collect()
}

/// The `pane` of www/shim/types.d.ts: the properties that the wall reads as its arguments.
pub fn property_pane() -> Value {
    let fields = |language| {
        let say = |phrase: Phrase| phrase.text(language);
        let layouts =
            [("wall", webpart::WALL), ("strip", webpart::STRIP), ("display", webpart::DISPLAY)];
        let choices = layouts.map(|(key, text)| json!({ "key": key, "text": say(text) }));
        let hint = say(webpart::ONLY_HINT);
        json!([
            { "name": "layout", "label": say(webpart::LAYOUT), "choices": choices },
            { "name": "onlyTeam", "label": say(webpart::ONLY_TEAM), "description": hint },
            { "name": "onlyValue", "label": say(webpart::ONLY_VALUE), "description": hint },
        ])
    };
    Language::ALL.into_iter().map(|language| (language.tag(), fields(language))).collect()
}

/// Gives a web part's manifest the description that SharePoint's toolbox shows.
pub fn describe_web_part(manifest: &mut Map<String, Value>) {
    let entry = |language: Language| {
        let key = if language == Language::default() { "default" } else { language.culture() };
        (key, webpart::DESCRIPTION.text(language))
    };
    let preset = manifest.get_mut("preconfiguredEntries").and_then(|presets| presets.get_mut(0));
    if let Some(Value::Object(preset)) = preset {
        preset.insert("description".into(), Language::ALL.into_iter().map(entry).collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_web_part_is_described_by_culture_with_english_as_the_default() {
        let mut manifest = Map::from_iter([("preconfiguredEntries".into(), json!([{}]))]);
        describe_web_part(&mut manifest);
        let description = &manifest["preconfiguredEntries"][0]["description"];
        assert_eq!(description["default"], webpart::DESCRIPTION.text(Language::English));
        assert_eq!(description["de-DE"], webpart::DESCRIPTION.text(Language::German));
    }
}
