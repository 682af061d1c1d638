//! From Fluent files to `phrasebook`'s constants, and to the translations that a wasm module downloads.

mod check;
mod generate;
mod locale;
mod message;
mod parse;
mod plurals;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

pub use generate::Holding;
use locale::Locale;
pub use locale::constant;

/// The language that the others are compared with.
const ENGLISH: &str = "en";

/// The text of each Fluent file, by its language's tag.
pub fn read_files(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let naming = |path: &Path, error| io::Error::other(format!("{}: {error}", path.display()));
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).map_err(|error| naming(folder, error))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Editors keep hidden files beside the one that is open.
        if let Some(tag) = name.strip_suffix(".ftl").filter(|tag| !tag.starts_with('.')) {
            let text = fs::read_to_string(&path).map_err(|error| naming(&path, error))?;
            files.insert(tag.to_owned(), text);
        }
    }
    Ok(files)
}

/// Every language, without a fault. English is the first.
pub struct Book(Vec<Locale>);

impl Book {
    /// Fails with the faults in `files`, one line each.
    pub fn check(files: &BTreeMap<String, String>) -> Result<Self, Vec<String>> {
        if !files.contains_key(ENGLISH) {
            return Err(vec![format!("locales/{ENGLISH}.ftl is missing")]);
        }
        let mut locales = Vec::new();
        let mut faults = Vec::new();
        for (tag, source) in files {
            match parse::locale(tag, source) {
                Ok(locale) => locales.push(locale),
                Err(found) => faults.extend(found),
            }
        }
        // A message that can't be read would be reported again, as missing.
        if faults.is_empty() {
            locales.sort_by_key(|locale| locale.tag != ENGLISH);
            faults = locales.iter().flat_map(|locale| check::faults(locale, &locales)).collect();
        }
        if faults.is_empty() { Ok(Self(locales)) } else { Err(faults) }
    }

    /// In the order that gives each phrase its number.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0[0].messages.keys().map(String::as_str)
    }

    /// The generated part of `phrasebook`.
    pub fn source(&self, holding: Holding) -> String {
        generate::source(&self.0, holding)
    }

    /// By each language's tag but English, the text for `phrasebook::learn`. It has only the phrases
    /// that are in `data`, the constants of a module that was built with [`Holding::English`].
    pub fn translations(&self, data: &[u8]) -> BTreeMap<&str, String> {
        generate::translations(&self.0, data)
    }
}
