//! Several names in one text, as people type them and as Outlook copies them.

use crate::text::is_blank;

/// Each name once. One comma parts no names, since `Costa, Ana` is one person.
pub fn split_names(typed: &str) -> Vec<String> {
    split(typed, true)
}

/// The same, but for lists with commas alone, which may yet turn out to be one team's name.
pub fn split_entries(typed: &str) -> Vec<String> {
    split(typed, false)
}

fn split(typed: &str, at_commas: bool) -> Vec<String> {
    let mut names = Vec::new();
    for piece in typed.split([';', '\n', '\t']) {
        let commas = piece.bytes().filter(|byte| *byte == b',').count();
        if piece.split_whitespace().any(is_address) {
            split_at_addresses(piece, &mut names);
        // Neither `Smith, John, Jr.` nor `Ana (Sales, EMEA, North)` is a list.
        } else if at_commas
            && commas > 1
            && !piece.trim().ends_with(['.'])
            && !piece.contains(['('])
        {
            piece.split([',']).for_each(|name| add(&mut names, name));
        } else {
            add(&mut names, piece);
        }
    }
    names
}

/// An address ends a person. What stands before it is their name, or else somebody else's.
fn split_at_addresses(piece: &str, names: &mut Vec<String>) {
    let mut earlier = "";
    for part in piece.split([',']) {
        let mut words =
            part.split(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '(' | ')'));
        let name_length = words.clone().take_while(|word| !is_address(word));
        let name_length = name_length.filter(|word| !word.is_empty()).count();
        let Some(first) = words.find(|word| is_address(word)) else {
            add(names, std::mem::replace(&mut earlier, part));
            continue;
        };
        let is_whole_name = earlier.split_whitespace().nth(1).is_some() && !earlier.contains(['"']);
        if name_length == 0 || (name_length > 1 && is_whole_name) {
            add(names, earlier);
        }
        earlier = "";
        add(names, first);
        words.filter(|word| is_address(word)).for_each(|address| add(names, address));
    }
    add(names, earlier);
}

/// A mention, such as `@Ana`, is a name.
fn is_address(word: &str) -> bool {
    word.bytes().skip(1).any(|byte| byte == b'@')
}

fn add(names: &mut Vec<String>, name: &str) {
    let name = name.trim();
    if !is_blank(name) && names.iter().all(|known| known != name) {
        names.push(name.to_owned());
    }
}
