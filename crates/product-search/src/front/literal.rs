//! Keeps the list's text from being read as markup, wherever it is shown.

use std::borrow::Cow;
use std::fmt::Write;

/// Invisible, and enough to keep a parser from seeing two characters as one token.
const WORD_JOINER: char = '\u{2060}';

/// At most `limit` characters, the last an ellipsis where something was cut.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    let mut rest = text.char_indices().skip(limit.saturating_sub(1));
    match (rest.next(), rest.next()) {
        (Some((end, _)), Some(_)) => format!("{}…", text[..end].trim_end()).into(),
        _ => text.into(),
    }
}

/// The text of a card's runs. A run ignores Markdown and HTML but still expands `{{DATE(…)}}`, so a
/// new one starts between each two braces.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    let cuts =
        text.match_indices('{').map(|(at, _)| at + 1).filter(|&at| text[at..].starts_with('{'));
    let mut start = 0;
    cuts.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// For a preview's `text`, which takes HTML and Markdown. An entity is markup to neither.
pub fn html(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '\n' => html.push(' '),
            '*' | '_' | '~' | '`' | '[' | ']' | '{' | '\\' => {
                let _ = write!(html, "&#{};", u32::from(character));
            }
            other => html.push(other),
        }
    }
    html
}

/// For a preview's `title`. That is plain text, where an entity would show as it is typed, so what
/// could open a tag, a link or a macro is broken invisibly instead.
pub fn title(text: &str) -> String {
    let mut title = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        if matches!((previous, character), ('<', 'a'..='z' | 'A'..='Z' | '/' | '!' | '?') | (']', '(') | ('{', '{'))
        {
            title.push(WORD_JOINER);
        }
        title.push(character);
        previous = character;
    }
    title
}
