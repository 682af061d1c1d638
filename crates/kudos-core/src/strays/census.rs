//! The rule that tells a stray from the other rows.

use rustc_hash::{FxHashMap, FxHashSet};

use super::piles::{Cause, Place, Strays};
use crate::draft::MOST_RECIPIENTS;
use crate::keys::{CardKey, Fingerprint, RowId, UserId};
use crate::programme::Programme;

/// How many of an author's unknown keys are kept to show, and how many code points of each.
const MOST_KEYS: usize = 3;
const LONGEST_KEY: usize = 40;

/// What the rule needs to know of a row.
#[derive(Clone, Debug)]
pub enum Row<'a> {
    Kudos {
        card: Option<CardKey>,
        /// `None` for a kudos to its team.
        recipient: Option<UserId>,
        value: &'a str,
        team: &'a str,
    },
    Incomplete,
    /// See [`Cause::OtherGiver`].
    OtherGiver,
    /// Format 1 has an added thanks among the kudos, once for each recipient.
    Format1Thanks {
        card: CardKey,
        recipient: UserId,
    },
    Thanks {
        card: CardKey,
    },
    /// A response with no kind, as the upgrade first writes each format 1 thanks that it moves.
    HalfMade {
        card: CardKey,
    },
    Reply {
        card: CardKey,
        words: &'a str,
    },
    UnknownResponse,
    Preference {
        hides: bool,
    },
    Hiding {
        /// A key, or the `Id` of a kudos that has none.
        card: &'a str,
        /// The row also keeps its author off the boards.
        opts_out: bool,
    },
}

/// Finds the strays among all the rows of the lists. Of repeats, the one met first is no stray.
pub struct Census<'a> {
    programme: &'a Programme,
    strays: Strays,
    cards: FxHashSet<Fingerprint>,
    addressees: FxHashSet<(Fingerprint, Addressee)>,
    /// By author, card and words.
    replies: FxHashMap<(Option<UserId>, Fingerprint, String), RowId>,
    /// By author and card.
    hidings: FxHashMap<(Option<UserId>, Fingerprint), RowId>,
    /// By author and card. A response has no recipient.
    thanks: FxHashMap<(Option<UserId>, CardKey, Place), Vec<Thanks>>,
    half_made: Vec<(RowId, Option<UserId>, CardKey)>,
    preferences: FxHashSet<(Option<UserId>, bool)>,
}

#[derive(PartialEq, Eq, Hash)]
enum Addressee {
    Person(UserId),
    Team(Fingerprint),
}

type Thanks = (RowId, Option<UserId>);

impl<'a> Census<'a> {
    pub fn new(programme: &'a Programme) -> Self {
        Self {
            programme,
            strays: Strays::default(),
            cards: FxHashSet::default(),
            addressees: FxHashSet::default(),
            replies: FxHashMap::default(),
            hidings: FxHashMap::default(),

            thanks: FxHashMap::default(),
            half_made: Vec::new(),
            preferences: FxHashSet::default(),
        }
    }

    pub fn add(&mut self, id: RowId, author: Option<UserId>, row: Row) {
        let stray = match row {
            Row::Kudos { card, recipient, value, team } => {
                let card = Fingerprint::of_card(card.as_ref(), id);
                let to =
                    recipient.map_or(Addressee::Team(Fingerprint::of(team)), Addressee::Person);
                self.cards.insert(card);
                if self.addressees.insert((card, to)) {
                    return self.check_keys(id, author, value, team);
                }
                Some((Cause::RepeatedKudos, Place::Kudos))
            }
            Row::Incomplete => Some((Cause::Incomplete, Place::Kudos)),
            Row::OtherGiver => Some((Cause::OtherGiver, Place::Kudos)),
            Row::Reply { card, words } => {
                let key = (author, Fingerprint::of_card(Some(&card), id), words.to_owned());
                (*self.replies.entry(key).or_insert(id) != id)
                    .then_some((Cause::RepeatedReply, Place::Responses))
            }
            // Whatever else it says, the row that keeps somebody off the boards must stay.
            Row::Hiding { opts_out: true, .. } if self.preferences.insert((author, true)) => None,
            Row::Hiding { card, .. } => {
                let row = RowId(card.parse().unwrap_or_default());
                let key = (author, Fingerprint::of_card(CardKey::parse(card).as_ref(), row));
                (*self.hidings.entry(key).or_insert(id) != id)
                    .then_some((Cause::RepeatedPreference, Place::Preferences))
            }
            Row::HalfMade { card } => return self.half_made.push((id, author, card)),
            Row::UnknownResponse => Some((Cause::UnknownResponse, Place::Responses)),
            Row::Format1Thanks { card, recipient } => {
                self.thank(author, card, Place::Kudos, (id, Some(recipient)))
            }
            Row::Thanks { card } => self.thank(author, card, Place::Responses, (id, None)),
            Row::Preference { hides } => (!self.preferences.insert((author, hides)))
                .then_some((Cause::RepeatedPreference, Place::Preferences)),
        };
        if let Some((cause, place)) = stray {
            self.strays.add(author, cause, place, id);
        }
    }

    pub fn finish(mut self) -> Strays {
        let in_format_1 = self.thanks.keys().filter(|(.., place)| *place == Place::Kudos);
        let being_moved: FxHashSet<_> = in_format_1.map(|(_, card, _)| card).collect();
        for (id, author, _) in self.half_made.iter().filter(|row| !being_moved.contains(&row.2)) {
            self.strays.add(*author, Cause::UnknownResponse, Place::Responses, *id);
        }
        for ((author, card, place), rows) in self.thanks {
            for (id, _) in rows {
                if !self.cards.contains(&Fingerprint::of_card(Some(&card), id)) {
                    self.strays.add(author, Cause::CardGone, place, id);
                }
            }
        }
        for ((author, card, _), id) in self.replies {
            if !self.cards.contains(&card) {
                self.strays.add(author, Cause::CardGone, Place::Responses, id);
            }
        }
        for ((author, card), id) in self.hidings {
            if !self.cards.contains(&card) {
                self.strays.add(author, Cause::CardGone, Place::Preferences, id);
            } else if !author
                .is_some_and(|by| self.addressees.contains(&(card, Addressee::Person(by))))
            {
                self.strays.add(author, Cause::NotTheirsToHide, Place::Preferences, id);
            }
        }
        self.strays
    }

    /// Notes a thanks, unless it is a repeat.
    fn thank(
        &mut self,
        author: Option<UserId>,
        card: CardKey,
        place: Place,
        thanks: Thanks,
    ) -> Option<(Cause, Place)> {
        let is_giver = author == Some(card.giver());
        let earlier = self.thanks.entry((author, card, place)).or_default();
        if is_giver
            || earlier.len() == MOST_RECIPIENTS
            || earlier.iter().any(|(_, recipient)| *recipient == thanks.1)
        {
            return Some((Cause::RepeatedThanks, place));
        }
        earlier.push(thanks);
        None
    }

    fn check_keys(&mut self, id: RowId, author: Option<UserId>, value: &str, team: &str) {
        let keys = [
            (value, self.programme.value(value).is_some()),
            (team, self.programme.team(team).is_some()),
        ];
        for (key, _) in keys.into_iter().filter(|(key, is_known)| !key.is_empty() && !is_known) {
            let pile = self.strays.add(author, Cause::UnknownKey, Place::Kudos, id);
            let key = match key.char_indices().nth(LONGEST_KEY) {
                Some((end, _)) => format!("{}…", &key[..end]),
                None => key.to_owned(),
            };
            if pile.keys.len() < MOST_KEYS && !pile.keys.contains(&key) {
                pile.keys.push(key);
            }
        }
    }
}
