//! Finding colleagues.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::login::sign_in_name;
use crate::store::StoreResult;
use crate::text::is_blank;

/// How many candidates one search shows.
pub const MOST_CANDIDATES: usize = 8;

#[async_trait(?Send)]
pub trait Directory {
    /// Up to `most` people whose name or address starts as asked. It forgives no misspelling.
    async fn search_among(&self, query: &NameQuery, most: usize) -> StoreResult<Matches>;

    async fn search(&self, query: &NameQuery) -> StoreResult<Matches> {
        self.search_among(query, MOST_CANDIDATES).await
    }
}

/// A person as the directory knows them. Unknown details are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// The claim that SharePoint signs them in by, in lower case.
    pub login: String,
    pub name: String,
    pub email: String,
    pub title: String,
    pub department: String,
    pub is_guest: bool,
    /// The directory that knows titles and departments didn't answer.
    pub lacks_details: bool,
}

impl Person {
    pub fn sign_in_name(&self) -> &str {
        sign_in_name(&self.login)
    }

    /// An address that finds exactly this person again, in a directory or in Teams.
    pub fn address(&self) -> &str {
        if self.email.is_empty() { self.sign_in_name() } else { &self.email }
    }

    pub fn has_address(&self, address: &str) -> bool {
        !address.is_empty()
            && [&self.email, self.sign_in_name()]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(address))
    }
}

/// What somebody typed, made ready for a directory. The text must already be in NFC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameQuery {
    Address(String),
    /// Given name first, with single spaces and straight apostrophes.
    Name(String),
}

impl NameQuery {
    /// Longer than any real name or address, and short enough for a request's address.
    pub const LONGEST: usize = 128;

    /// `None` when the text can't name anybody: it is blank, or too long.
    pub fn parse(typed: &str) -> Option<Self> {
        if typed.chars().count() > Self::LONGEST {
            return None;
        }
        let typed = typed.replace(['’', '‘', 'ʼ'], "'");
        // A mention is a name, not an address.
        let typed = typed.trim().trim_start_matches('@');
        // Outlook copies a person as `Ana Costa <ana@contoso.com>;`.
        let mut words = typed
            .split(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '(' | ')' | ';' | ','));
        if let (Some(address), 1) =
            (words.find(|word| word.contains(['@'])), typed.matches('@').count())
        {
            return Some(Self::Address(address.to_ascii_lowercase()));
        }
        let (surname, given) = typed.split_once(',').unwrap_or((typed, ""));
        let words: Vec<_> = given.split_whitespace().chain(surname.split_whitespace()).collect();
        Some(words.join(" ")).filter(|name| !is_blank(name)).map(Self::Name)
    }

    pub fn text(&self) -> &str {
        let (Self::Address(text) | Self::Name(text)) = self;
        text
    }

    /// Each way that a directory may have spelt it.
    pub fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.text().to_owned()];
        if matches!(self, Self::Name(name) if name.contains(['\''])) {
            spellings.push(self.text().replace('\'', "’"));
        }
        spellings
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub people: Vec<Person>,
    /// The directory holds further matches.
    pub more: bool,
}

impl Matches {
    /// Keeps the first of each person and the first `most` people. An address that
    /// belongs to somebody rules out those that it only begins.
    pub fn new(query: &NameQuery, found: impl IntoIterator<Item = Person>, most: usize) -> Self {
        let mut people: Vec<Person> = Vec::new();
        for person in found {
            if people.iter().all(|known| known.login != person.login) {
                people.push(person);
            }
        }
        if people.iter().any(|person| person.has_address(query.text())) {
            people.retain(|person| person.has_address(query.text()));
        }
        let more = people.len() > most;
        people.truncate(most);
        Self { people, more }
    }

    /// The only person who matches. Among several, the user must choose.
    pub fn unique(&self) -> Option<&Person> {
        match self.people.as_slice() {
            [person] => Some(person),
            _ => None,
        }
    }
}

/// What to show under a name: the department, or the address where that would not tell this person
/// from the others in a list. Each is a name and a department, and the list holds this one too.
pub fn distinction<'a>(own: (&str, &'a str), address: &'a str, list: &[(&str, &str)]) -> &'a str {
    let alike = list.iter().filter(|other| **other == own).count();
    if own.1.is_empty() || alike > 1 { address } else { own.1 }
}
