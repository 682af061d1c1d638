//! The people that a cell names.

use kudos_core::directory::NameQuery;
use kudos_core::text::{folded, is_blank};

use crate::digest::compact;

/// Somebody as a file has them. One of the two may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Named {
    pub name: String,
    /// In lower case.
    pub email: String,
}

impl Named {
    /// `Ana Costa`, `ana@contoso.com`, `Ana Costa <ana@contoso.com>` or a sign-in claim.
    fn read(text: &str) -> Self {
        let is_around = |letter: char| letter.is_whitespace() || "<>()[]".contains(letter);
        let address = text.split(is_around).find(|word| is_address(word)).unwrap_or_default();
        let name = match address {
            "" => text.trim().trim_start_matches('@'),
            _ => text.split(address).next().unwrap_or_default().trim_end_matches(['<', '(', '[']),
        };
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
        Self {
            name: unquoted.unwrap_or(&name).to_owned(),
            email: address.rsplit(['|', ':']).next().unwrap_or_default().to_lowercase(),
        }
    }

    /// From a cell of names and a cell of addresses, either of which may hold both.
    pub(crate) fn one(name: &str, email: &str) -> Option<Self> {
        let (first, second) = (Self::read(name), Self::read(email));
        let either = |one: String, other: String| if one.is_empty() { other } else { one };
        let named = Self {
            name: either(first.name, second.name),
            email: either(second.email, first.email),
        };
        Some(named).filter(|named| !is_blank(named.shown()))
    }

    /// The same for cells that may each hold several. `None` where the two can't be paired.
    pub(crate) fn several(names: &str, emails: &str) -> Option<Vec<Self>> {
        let (each_name, each_email) = (split(names), split(emails));
        let pairs: Vec<_> = match (each_name.len(), each_email.len()) {
            (_, 0) => each_name.into_iter().map(|name| (name, "")).collect(),
            (0, _) => each_email.into_iter().map(|email| ("", email)).collect(),
            (one, other) if one == other => each_name.into_iter().zip(each_email).collect(),
            (_, 1) if each_name.iter().all(|part| is_in_address(part, emails)) => {
                vec![(names, emails)]
            }
            // Such as "Ana, Bo", which by itself would be one person.
            (_, several) if names.split(',').count() == several => {
                names.split(',').zip(each_email).collect()
            }
            _ => return None,
        };
        Some(pairs.into_iter().filter_map(|(name, email)| Self::one(name, email)).collect())
    }

    pub fn shown(&self) -> &str {
        if self.name.is_empty() { &self.email } else { &self.name }
    }

    /// What to ask the directory. An address is never second-guessed by a name. `compose` gives
    /// Unicode's form NFC, without which a directory misses a name with accents.
    pub fn query(&self, compose: fn(&str) -> String) -> Option<NameQuery> {
        NameQuery::parse(&compose(if self.email.is_empty() { &self.name } else { &self.email }))
    }

    /// The same for every spelling of one person in a file.
    pub(crate) fn key(&self) -> String {
        if self.email.is_empty() { name_key(&self.name) } else { self.email.clone() }
    }
}

/// The same for "Costa, Ana" and "ana costa".
pub fn name_key(name: &str) -> String {
    NameQuery::parse(name).map(|query| folded(query.text())).unwrap_or_default()
}

const SEPARATORS: [char; 2] = [';', '\n'];

fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(mailbox, host)| !mailbox.is_empty() && host.contains('.'))
}

/// Tells the halves of "van der Berg, Anna Maria" from two people, of whom one has no address.
fn is_in_address(name: &str, address: &str) -> bool {
    let mailbox = compact(address.split('@').next().unwrap_or_default());
    name.split_whitespace().map(compact).any(|word| word.len() > 1 && mailbox.contains(&word))
}

fn split(cell: &str) -> Vec<&str> {
    // A sign-in claim has bars of its own.
    let is_separator =
        |letter| SEPARATORS.contains(&letter) || (letter == '|' && !cell.contains("i:0#"));
    let parts = cell.split(is_separator).flat_map(|part| part.split_inclusive('>'));
    let parts = parts.flat_map(split_at_and).map(|part| part.trim_matches([',', ' ']));
    let parts = parts.flat_map(split_at_commas).flat_map(split_bare_addresses);
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn split_at_and(text: &str) -> Vec<&str> {
    let at = |word| move |part| str::split(part, word);
    text.split(" & ").flat_map(at(" and ")).flat_map(at(" And ")).flat_map(at(" AND ")).collect()
}

/// Before an address in brackets, all is one name. One comma after a single word, as in `Costa, Ana`, means one person.
fn split_at_commas(text: &str) -> Vec<&str> {
    let parts: Vec<_> = text.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    let is_whole = |part: &&str| part.contains([' ', '@']);
    let is_list = parts.len() > 2 || parts.iter().all(is_whole);
    if is_list && !text.ends_with('>') { parts } else { vec![text] }
}

fn split_bare_addresses(text: &str) -> Vec<&str> {
    match text.split_whitespace().all(|word| word.contains('@')) {
        true => text.split_whitespace().collect(),
        false => vec![text],
    }
}
