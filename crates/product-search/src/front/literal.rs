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
    for (character, rest) in with_rest(text) {
        match character {
            '&' if continues_entity(rest) => html.push_str("&amp;"),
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
/// could open a tag, an entity, a link or a macro is broken invisibly instead.
pub fn title(text: &str) -> String {
    let mut title = String::with_capacity(text.len());
    for (character, rest) in with_rest(text) {
        title.push(character);
        let opens_markup = match character {
            '<' => !rest.starts_with(' '),
            '&' => continues_entity(rest),
            ']' => rest.starts_with('('),
            '{' => rest.starts_with('{'),
            _ => false,
        };
        if opens_markup {
            title.push(WORD_JOINER);
        }
    }
    title
}

/// The `&` of `Data & AI` or `R&D` is text even in HTML. Left alone, it also reads well in clients
/// that show a preview as it comes, such as the Agents Playground.
fn continues_entity(rest: &str) -> bool {
    match rest.as_bytes() {
        [b'#', ..] => true,
        [first, second, ..] => first.is_ascii_alphabetic() && second.is_ascii_alphanumeric(),
        _ => false,
    }
}

/// Each character, with the text after it.
fn with_rest(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().map(|(at, character)| (character, &text[at + character.len_utf8()..]))
}

#[cfg(test)]
mod tests {
    use super::{clip, html, title};

    #[test]
    fn an_ampersand_is_escaped_only_where_it_could_be_markup() {
        let text = "R&D & AI &lt &#60; <b>";
        assert_eq!(html(text), "R&D & AI &amp;lt &amp;#60; &lt;b&gt;");
        assert_eq!(title(text).replace('\u{2060}', "|"), "R&D & AI &|lt &|#60; <|b>");
    }

    #[test]
    fn clipping_counts_characters() {
        assert_eq!([3, 2].map(|limit| clip("ééé", limit)), ["ééé", "é…"]);
    }
}
