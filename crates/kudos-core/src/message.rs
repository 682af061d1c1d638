//! How somebody's words are laid out: what is a link, and what is shown before "Show more".

use linkify::{LinkFinder, LinkKind};

use crate::text::is_blank;

/// A message within both is shown whole.
const MOST_LINES: usize = 6;
const MOST_LETTERS: usize = 280;
/// A longer one is cut to this, so that "Show more" never gives only a word or two.
const OPENING_LINES: usize = 4;
const OPENING_LETTERS: usize = 220;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// An `https` address, which is also what is shown.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub whole: Vec<Piece>,
    /// `None` where the whole is short enough.
    pub opening: Option<Vec<Piece>>,
}

impl Message {
    pub fn of(words: &str) -> Self {
        let text = with_single_gaps(words);
        let mut finder = LinkFinder::new();
        let piece = |span: linkify::Span| match span.as_str() {
            address if span.kind().is_some() && is_what_it_seems(address) => {
                Piece::Link(address.into())
            }
            words => Piece::Text(words.into()),
        };
        let whole: Vec<_> = finder.kinds(&[LinkKind::Url]).spans(&text).map(piece).collect();
        let is_long = text.lines().count() > MOST_LINES || text.chars().count() > MOST_LETTERS;
        Self { opening: is_long.then(|| first_bytes(&whole, opening_length(&text))), whole }
    }
}

/// Any run of blank lines becomes one.
fn with_single_gaps(words: &str) -> String {
    let is_break =
        |letter| matches!(letter, '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let lines = words.split(is_break).map(|line| if is_blank(line) { "" } else { line.trim_end() });
    let mut lines: Vec<_> = lines.collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim_matches('\n').to_owned()
}

/// A name before an `@`, look-alike letters and invisible ones can each disguise where it leads.
fn is_what_it_seems(address: &str) -> bool {
    let Some(rest) = address
        .get(..8)
        .filter(|scheme| scheme.eq_ignore_ascii_case("https://"))
        .and(address.get(8..))
    else {
        return false;
    };
    let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
    !host.is_empty()
        && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte))
        && !rest.chars().any(|letter| is_blank(letter.encode_utf8(&mut [0; 4])))
}

/// In bytes. It ends between words, unless the script has no spaces.
fn opening_length(text: &str) -> usize {
    let by_letters =
        text.char_indices().nth(OPENING_LETTERS).map_or(text.len(), |(place, _)| place);
    let last_space = text
        .char_indices()
        .take_while(|(place, _)| *place < by_letters)
        .filter(|(_, letter)| letter.is_whitespace())
        .last();
    let by_words = last_space.map(|(place, _)| place).filter(|place| *place > by_letters / 2);
    let by_lines = text.match_indices('\n').nth(OPENING_LINES - 1).map(|(place, _)| place);
    by_lines.filter(|place| *place <= by_letters).or(by_words).unwrap_or(by_letters)
}

/// Half an address leads elsewhere, so a link that is cut becomes text.
fn first_bytes(pieces: &[Piece], mut room: usize) -> Vec<Piece> {
    let mut opening = Vec::new();
    for piece @ (Piece::Text(text) | Piece::Link(text)) in pieces {
        if text.len() > room {
            opening
                .push(Piece::Text(format!("{}…", text.get(..room).unwrap_or_default().trim_end())));
            break;
        }
        room -= text.len();
        opening.push(piece.clone());
    }
    opening
}
