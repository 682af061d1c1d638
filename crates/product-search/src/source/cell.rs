//! SharePoint's ways of writing a value, turned into plain text.

use html5gum::{Token, Tokenizer};

/// SharePoint wraps every rich text value in this. Markup anywhere else is what someone typed.
const RICH_TEXT_STARTS: [&str; 2] = ["<div class=\"ExternalClass", "<div class=ExternalClass"];

pub fn text(cell: &str) -> String {
    let cell = cell.trim();
    if RICH_TEXT_STARTS.iter().any(|start| cell.starts_with(start)) {
        without_markup(cell)
    } else {
        cell.replace("\r\n", "\n").replace('\r', "\n")
    }
}

/// What is worth searching in a cell of another column. Nobody looks for an address or a flag.
pub fn other(cell: &str) -> Option<String> {
    let is_flag = ["true", "false", "yes", "no"].iter().any(|flag| cell.eq_ignore_ascii_case(flag));
    let is_address = cell.starts_with("https://") || cell.starts_with("http://");
    // It is never shown, so markup of any origin can go.
    let words = if cell.starts_with('<') { without_markup(cell) } else { cell.to_owned() };
    (!words.is_empty() && !is_flag && !is_address).then_some(words)
}

/// Enough of a cell to find it by.
pub fn excerpt(cell: &str) -> String {
    cell.chars().take(80).collect()
}

/// Several choices are a JSON array in "Export to CSV", joined by `;#` in "Export to Excel", and
/// joined by `;` or a new line when they are typed.
pub fn choices(cell: &str) -> Vec<String> {
    let mut choices = serde_json::from_str::<Vec<String>>(cell).unwrap_or_else(|_| {
        if cell.contains(";#") { joined_choices(cell) } else { typed_choices(&text(cell)) }
    });
    choices.retain(|choice| !choice.is_empty());
    choices.shrink_to_fit();
    choices
}

fn typed_choices(text: &str) -> Vec<String> {
    let ends = text.match_indices([';', '\n']).map(|(at, _)| at);
    let mut start = 0;
    // The `;` of an escaped ampersand ends no choice.
    let ends = ends.filter(|&at| !text[..at].ends_with("&amp")).chain([text.len()]);
    ends.map(|end| text[std::mem::replace(&mut start, end + 1)..end].trim().to_owned()).collect()
}

/// A lookup column follows each value with its id.
fn joined_choices(cell: &str) -> Vec<String> {
    let parts: Vec<_> = cell.split(";#").collect();
    let is_id = |part: &str| part.parse::<u32>().is_ok();
    let is_lookup =
        parts.chunks(2).all(|pair| matches!(pair, [value, id] if !is_id(value) && is_id(id)));
    parts.into_iter().step_by(if is_lookup { 2 } else { 1 }).map(text).collect()
}

fn without_markup(html: &str) -> String {
    let mut text = String::new();
    let mut is_code = false;
    for Ok(token) in Tokenizer::new(html) {
        let (tag, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(words) if !is_code => {
                // The editor leaves zero-width spaces behind.
                let words = String::from_utf8_lossy(&words).replace('\u{200B}', "");
                text.push_str(&words.replace('\n', " "));
                continue;
            }
            _ => continue,
        };
        match tag.as_slice() {
            b"style" | b"script" => is_code = opens,
            b"br" | b"p" | b"div" | b"li" | b"tr" | [b'h', b'1'..=b'6' | b'r'] => text.push('\n'),
            b"td" | b"th" => text.push(' '),
            _ => {}
        }
    }
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
