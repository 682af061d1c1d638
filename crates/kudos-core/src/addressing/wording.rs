//! How people speak of teams and managers. The model repeats the user's words, which need not be in
//! the interface's language, so every language's are known.

use phrasebook::{Language, Phrase, addressing as text};

use crate::text::folded;

/// Fewer letters begin too many teams.
const SHORTEST_START: usize = 3;

/// Somebody whom only the user's profile can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Manager,
    Team,
}

impl Relation {
    pub(crate) fn is_named(text: &str) -> bool {
        Self::named(&words(text)).is_some()
    }
    pub(super) fn named(typed: &[String]) -> Option<Self> {
        if lists(text::MY_MANAGER, typed) {
            Some(Self::Manager)
        } else {
            lists(text::MY_TEAM, typed).then_some(Self::Team)
        }
    }
}

pub(super) enum TeamFit {
    /// `Finance`, `the Finance team`, `Marketingteam`
    Named,
    /// `Fin`, or `Services` for Client Services
    Begun,
}

pub(super) fn team_fit(typed: &[String], label: &str) -> Option<TeamFit> {
    let label = words(label);
    let whole = label.concat();
    // A label can itself hold such words, so each of them is tried as part of the name too.
    let leading = typed.iter().take_while(|word| is_team_word(word)).count();
    for start in 0..=leading {
        let mut name = String::new();
        let mut rest = typed.iter().skip(start);
        while let Some(word) = rest.next() {
            name.push_str(word);
            let ending = name.strip_prefix(whole.as_str()).filter(|_| !whole.is_empty());
            // Short endings, such as `de`, would find teams in people's names.
            if ending.is_some_and(|end| end.is_empty() || (end.len() > 3 && is_team_word(end)))
                && rest.clone().all(|word| is_team_word(word))
            {
                return Some(TeamFit::Named);
            }
        }
    }
    let starts_a_word = |start: &String| label.iter().any(|word| word.starts_with(start.as_str()));
    let mut name = typed.iter().filter(|word| !is_team_word(word));
    (name.clone().any(|word| word.len() >= SHORTEST_START) && name.all(starts_a_word))
        .then_some(TeamFit::Begun)
}

/// Folded, and parted at spaces and punctuation.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in folded(text).split(|c: char| c.is_whitespace() || c.is_ascii_punctuation()) {
        if !word.is_empty() {
            words.push(word.to_owned());
        }
    }
    words
}

/// A word that stands around a team's name.
pub(super) fn is_team_word(word: &str) -> bool {
    lists(text::TEAM_WORDS, &[word.to_owned()])
}

fn lists(list: Phrase, typed: &[String]) -> bool {
    let has_it = |language| list.text(language).split([',']).any(|entry| words(entry) == typed);
    Language::ALL.into_iter().any(has_it)
}
