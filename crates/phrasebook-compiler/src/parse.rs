//! Reads one file.

use std::collections::BTreeMap;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::{self, ParserError};

use super::locale::Locale;
use super::message::Message;

pub fn locale(tag: &str, source: &str) -> Result<Locale, Vec<String>> {
    // Some Windows editors begin a file with a byte order mark, and end its lines with CRLF.
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let resource = parser::parse(source.as_str()).map_err(|(_, errors)| {
        errors.iter().map(|error| syntax_fault(tag, &source, error)).collect::<Vec<_>>()
    })?;

    let mut locale = Locale { tag: tag.to_owned(), messages: BTreeMap::new() };
    let mut faults = Vec::new();
    for entry in &resource.body {
        match entry {
            Entry::Message(entry) => {
                let id = entry.id.name;
                match check_id(id, &locale).and_then(|()| Message::read(entry)) {
                    Ok(message) => _ = locale.messages.insert(id.to_owned(), message),
                    Err(cause) => faults.push(locale.fault(id, &cause)),
                }
            }
            Entry::Term(term) => {
                faults.push(locale.fault(&format!("-{}", term.id.name), "terms are not supported"));
            }
            _ => {}
        }
    }
    if faults.is_empty() { Ok(locale) } else { Err(faults) }
}

/// An id must give a module's name and a constant's.
fn check_id(id: &str, locale: &Locale) -> Result<(), String> {
    let is_lower_case = id.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'));
    let name = id.split_once('-').map_or("", |(_, name)| name);
    if !is_lower_case || !name.starts_with(char::is_alphabetic) {
        Err("an id is a group and a name, in lower case, such as compose-send-again".into())
    } else if locale.messages.contains_key(id) {
        Err("the id is used twice".into())
    } else {
        Ok(())
    }
}

fn syntax_fault(tag: &str, source: &str, error: &ParserError) -> String {
    let line = source.bytes().take(error.pos.start).filter(|byte| *byte == b'\n').count() + 1;
    let entry = error.slice.as_ref().and_then(|entry| source.get(entry.start..));
    let id = entry.unwrap_or_default().split([' ', '=', '\n']).next().unwrap_or_default();
    format!("locales/{tag}.ftl:{line}: {id}: syntax error: {error}")
}
