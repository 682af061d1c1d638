//! Looking into text. `split_around` and `shortened` do what `str` does, without its substring searcher and the
//! messages of its panics, which would add 4 KB to the inline card.

/// Whether `text` shows nothing: it is white space, or characters that take no room.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| {
        letter.is_whitespace()
            || letter.is_control()
            // Unicode's default ignorable code points, and the blank Braille cell.
            || matches!(
                letter,
                '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
                    | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                    | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
                    | '\u{feff}' | '\u{ffa0}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
                    | '\u{e0000}'..='\u{e0fff}'
            )
    })
}

/// What is before and after the first `part`.
pub fn split_around<'a>(text: &'a str, part: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).find_map(|place| {
        let (before, rest) = text.split_at_checked(place)?;
        Some((before, rest.strip_prefix(part)?))
    })
}

/// The first `length` code points, if there are more.
pub fn shortened(text: &str, length: usize) -> Option<&str> {
    text.get(..text.char_indices().nth(length)?.0)
}

/// Lower case and without accents, for comparing what people type with what was stored.
pub fn folded(text: &str) -> String {
    /// The plain letter of each code point from `à` on, or a dot where there is none.
    const PLAIN: &[u8; 160] = b"aaaaaa.ceeeeiiiidnooooo.ouuuuy.y\
        aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkkllllllllll\
        nnnnnnnnnoooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            '’' | '‘' | 'ʼ' => plain.push('\''),
            '\u{300}'..='\u{36f}' => {}
            _ => {
                let base = PLAIN.get((letter as usize).wrapping_sub('à' as usize));
                plain.push(
                    base.filter(|base| **base != b'.').map_or(letter, |base| char::from(*base)),
                );
            }
        }
    }
    plain
}

/// `Client Services` as `client-services`. Letters beyond ASCII are kept.
pub fn slug(label: &str) -> String {
    let lower: String = label.chars().flat_map(char::to_lowercase).collect();
    let words = lower.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// Sorts names without regard to case or accents, and with `Store 9` before `Store 10`.
pub fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in
        folded(name).as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit())
    {
        if run.iter().all(u8::is_ascii_digit) {
            key.extend([b'0', run.len() as u8]);
        }
        key.extend_from_slice(run);
    }
    key
}
