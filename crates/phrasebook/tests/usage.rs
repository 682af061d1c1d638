use std::collections::HashSet;
use std::fs;
use std::path::Path;

use phrasebook_compiler::{Book, constant, read_files};
use walkdir::WalkDir;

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
    let files = read_files(Path::new("../../locales")).unwrap();
    let book = Book::check(&files).unwrap();
    let users = words_of_users();
    let is_unused = |id: &&str| {
        constant(id).is_some_and(|(module, name)| {
            !users.iter().any(|words| words.contains(module) && words.contains(&name))
        })
    };
    let unused: Vec<_> = book.ids().filter(is_unused).collect();
    assert!(book.ids().next().is_some());
    assert!(unused.is_empty(), "no file both imports the group and names the phrase: {unused:?}");
}
