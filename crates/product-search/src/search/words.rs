//! Cuts text into the words that the index holds and that queries look for.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words of `text`, without case or accents. `C#`, `C++`, `R&D` and `1.5` are one word each.
/// So is `Non-recurring`, which a search for `recurring` must not find.
pub fn words(text: &str) -> Vec<String> {
    let letters = fold(text);
    let mut words: Vec<String> = Vec::new();
    let mut rest = letters.as_slice();
    while let Some(&first) = rest.first() {
        if !first.is_alphanumeric() {
            rest = &rest[1..];
            continue;
        }
        let (word, after) = rest.split_at(word_length(rest));
        let word = word.iter().filter(|&&letter| letter != ' ');
        match words.last_mut() {
            Some(negation) if negation == "non" => negation.extend(word),
            _ => words.push(word.collect()),
        }
        rest = after;
    }
    words
}

/// What two spellings of one name share: `Data & AI`, `data and ai` and `DataAI` have the same key.
pub fn key(words: &[String]) -> String {
    words.iter().filter(|word| !is_ampersand(word)).map(String::as_str).collect()
}

/// The [`key`] of the words of `text`.
pub fn key_of(text: &str) -> String {
    key(&words(text))
}

/// Each way to read `ae`, `oe` and `ue` in `word` as umlauts, which [`words`] folds to one letter.
/// Not every one is an umlaut: `steuerpruefung` has one.
pub fn with_umlauts(word: &str) -> Vec<String> {
    const MOST_UMLAUTS: usize = 4;
    let mut spellings = vec![word.to_owned()];
    let places = word.rmatch_indices('e').filter(|(at, _)| word[..*at].ends_with(['a', 'o', 'u']));
    for (at, _) in places.take(MOST_UMLAUTS) {
        let shorter = spellings.iter().map(|word| [&word[..at], &word[at + 1..]].concat());
        spellings.extend(shorter.collect::<Vec<_>>());
    }
    spellings.split_off(1)
}

/// The [`words`] of `text` for a list that writes `ü` as `ue`.
pub fn words_without_umlauts(text: &str) -> Vec<String> {
    let text = text.nfc().collect::<String>().to_lowercase();
    words(&text.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"))
}

/// People write `and` and `&` for each other, and `&` is no word.
pub fn is_ampersand(word: &str) -> bool {
    word == "and"
}

fn word_length(text: &[char]) -> usize {
    let is_digit = |place: usize| text.get(place).is_some_and(char::is_ascii_digit);
    let is_point = |place: usize| text[place] == '.' && is_digit(place - 1) && is_digit(place + 1);
    let is_inside =
        |place: &usize| continues_word(text[*place]) || (*place > 0 && is_point(*place));
    let run = (0..text.len()).take_while(is_inside).count().max(1);
    let ends = |rest: &[char]| !rest.first().is_some_and(|letter| letter.is_alphanumeric());
    let is_initial = run == 1 && text[0].is_alphabetic();
    run + match &text[run..] {
        ['+', '+', ..] if is_initial => 2,
        ['#' | '+', rest @ ..] if is_initial && (ends(rest) || rest[0].is_numeric()) => 1,
        ['&', letter, rest @ ..] if run <= 2 && letter.is_alphabetic() && ends(rest) => 2,
        [' ', '&', ' ', letter, rest @ ..]
            if is_initial && letter.is_alphabetic() && ends(rest) =>
        {
            4
        }
        _ => 0,
    }
}

fn continues_word(letter: char) -> bool {
    // Chinese and Japanese have no spaces, so each of their characters is a word.
    let stands_alone = matches!(letter, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}');
    (letter.is_alphanumeric() || is_combining_mark(letter)) && !stands_alone
}

fn fold(text: &str) -> Vec<char> {
    if text.is_ascii() {
        return text.chars().map(|letter| letter.to_ascii_lowercase()).collect();
    }
    // Decomposing would turn these signs into letters of the word before them.
    let without_signs = text.chars().filter(|sign| !matches!(sign, '™' | '℠'));
    let plain = without_signs
        .nfkd()
        .flat_map(char::to_lowercase)
        .filter(|mark| !matches!(mark, '\u{300}'..='\u{36F}' | '\u{AD}'))
        .nfc();
    let mut letters = Vec::with_capacity(text.len());
    for letter in plain {
        // Unicode does not decompose these.
        match letter {
            'ß' => letters.extend(['s', 's']),
            'æ' => letters.extend(['a', 'e']),
            'œ' => letters.extend(['o', 'e']),
            'ø' => letters.push('o'),
            'ł' => letters.push('l'),
            'đ' => letters.push('d'),
            'ı' => letters.push('i'),
            'ς' => letters.push('σ'),
            other => letters.push(other),
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn cuts_and_folds() {
        for (text, expected) in [
            ("Power BI: \"Quick-Start\"", "power bi quick start"),
            ("C#, C++17 and C", "c# c++ 17 and c"),
            ("R&D, R & D, AT&T", "r&d r&d at&t"),
            ("Backup&Restore, AI & ML, Copilot+", "backup restore ai ml copilot"),
            ("Café Cafe\u{301} STRAẞE Łódź", "cafe cafe strasse lodz"),
            ("Teams™ Ｒｏｏｍｓ", "teams rooms"),
            ("Azureデータ分析", "azure デ ー タ 分 析"),
            ("Cable 1.5m. 2 TB", "cable 1.5m 2 tb"),
            ("?! *", ""),
        ] {
            assert_eq!(words(text).join(" "), expected, "{text}");
        }
    }
}
