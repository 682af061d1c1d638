use std::collections::HashSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::book;

/// The words of each Rust file, outside this crate, that names the phrasebook.
fn words_of_users() -> Vec<HashSet<String>> {
    let files =
        WalkDir::new("..").into_iter().filter_entry(|entry| entry.file_name() != "phrasebook");
    files
        .flatten()
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "rs"))
        .filter_map(|entry| fs::read_to_string(entry.path()).ok())
        .filter(|code| code.contains("phrasebook::"))
        .map(|code| {
            let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            words.map(String::from).collect()
        })
        .collect()
}

// The compiler doesn't warn of a public constant that nothing uses.
#[test]
fn every_phrase_is_used() {
    let files = book::read_files(Path::new(book::FOLDER)).unwrap();
    let english = book::parse::locale("en", &files["en"]).unwrap();
    let users = words_of_users();
    let is_unused = |id: &&String| {
        book::constant(id).is_some_and(|(module, name)| {
            !users.iter().any(|words| words.contains(module) && words.contains(&name))
        })
    };
    let unused: Vec<_> = english.messages.keys().filter(is_unused).collect();
    assert!(!english.messages.is_empty());
    assert!(unused.is_empty(), "no file both imports the group and names the phrase: {unused:?}");
}
