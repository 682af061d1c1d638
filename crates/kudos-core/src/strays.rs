//! Which rows are strays: those that the figures and cards leave out, in whole or in part.
//!
//! Staff can write rows past the app, and a withdrawn card leaves its thanks behind.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::draft::MOST_RECIPIENTS;
use crate::keys::{CardKey, Fingerprint, RowId, UserId};
use crate::programme::Programme;

/// How many of an author's unknown keys are kept to show, and how many code points of each.
const MOST_KEYS: usize = 3;
const LONGEST_KEY: usize = 40;

/// The list that holds a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Kudos,
    Responses,
    Preferences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// It lacks a date, a giver or a recipient.
    Incomplete,
    /// A response of no kind that we know, or with no author or card.
    UnknownResponse,
    /// Its author has thanked on that card already, or gave it.
    RepeatedThanks,
    RepeatedPreference,
    CardGone,
    UnknownKey,
    /// It has a message, under the key of a card that its author didn't give.
    OtherGiver,
}

/// Causes that an owner decides on together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Removing these changes nothing that anybody sees.
    Unused,
    /// Nobody's fault. They would show again if their card were restored.
    LeftBehind,
    /// Kudos that are in the total, so removing them lowers it.
    Unlabelled,
    /// These may be real kudos whose giver an owner has changed, and no other row has their words.
    Reassigned,
}

impl Group {
    /// Real kudos can land in the others by the hundred, as when a department is deleted.
    pub fn can_go_at_once(self) -> bool {
        matches!(self, Self::Unused | Self::LeftBehind)
    }
}

impl Cause {
    pub fn group(self) -> Group {
        match self {
            Self::CardGone => Group::LeftBehind,
            Self::UnknownKey => Group::Unlabelled,
            Self::OtherGiver => Group::Reassigned,
            _ => Group::Unused,
        }
    }
}

/// What the rule needs to know of a row.
#[derive(Clone, Debug)]
pub enum Row<'a> {
    Kudos {
        card: Option<CardKey>,
        value: &'a str,
        team: &'a str,
    },
    Incomplete,
    /// See [`Cause::OtherGiver`].
    OtherGiver,
    /// Of a kind that is set aside for a later release. A kudos gives its card.
    Reserved {
        card: Option<CardKey>,
    },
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
    UnknownResponse,
    Preference {
        hides: bool,
    },
}

/// One author's strays of one group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    /// Never an empty set.
    pub rows: BTreeMap<(Cause, Place), BTreeSet<RowId>>,
    /// The first few unknown keys, cut short.
    pub keys: Vec<String>,
}

impl Pile {
    pub fn count(&self) -> usize {
        self.rows.values().map(BTreeSet::len).sum()
    }
}

/// Strays that an owner has chosen to remove.
pub type Selection = BTreeSet<(Place, RowId)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strays(BTreeMap<(Group, Option<UserId>), Pile>);

impl Strays {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> usize {
        self.0.values().map(Pile::count).sum()
    }

    /// By author, the largest first.
    pub fn piles(&self, group: Group) -> Vec<(Option<UserId>, &Pile)> {
        let of_group = self.0.iter().filter(|((of, _), _)| *of == group);
        let mut piles: Vec<_> = of_group.map(|((_, author), pile)| (*author, pile)).collect();
        piles.sort_by_key(|(_, pile)| Reverse(pile.count()));
        piles
    }

    /// The rows in `group` of each author that `is_chosen`.
    pub fn select(&self, group: Group, is_chosen: impl Fn(Option<UserId>) -> bool) -> Selection {
        let piles = self.0.iter().filter(|((of, author), _)| *of == group && is_chosen(*author));
        let rows = piles.flat_map(|(_, pile)| &pile.rows);
        rows.flat_map(|((_, place), ids)| ids.iter().map(|id| (*place, *id))).collect()
    }

    /// Takes out, and gives, those of `chosen` that are strays of `group`.
    pub fn take(&mut self, group: Group, chosen: &Selection) -> Selection {
        let taken = &self.select(group, |_| true) & chosen;
        self.0.retain(|_, pile| {
            pile.rows.retain(|(_, place), ids| {
                ids.retain(|id| !taken.contains(&(*place, *id)));
                !ids.is_empty()
            });
            !pile.rows.is_empty()
        });
        taken
    }

    fn add(&mut self, author: Option<UserId>, cause: Cause, place: Place, id: RowId) -> &mut Pile {
        let pile = self.0.entry((cause.group(), author)).or_default();
        pile.rows.entry((cause, place)).or_default().insert(id);
        pile
    }
}

/// Finds the strays among all the rows of the lists. Of repeats, the one met first is no stray.
pub struct Census<'a> {
    programme: &'a Programme,
    strays: Strays,
    cards: FxHashSet<Fingerprint>,
    /// By author and card. A response has no recipient.
    thanks: FxHashMap<(Option<UserId>, CardKey, Place), Vec<Thanks>>,
    half_made: Vec<(RowId, Option<UserId>, CardKey)>,
    preferences: FxHashSet<(Option<UserId>, bool)>,
}

type Thanks = (RowId, Option<UserId>);

impl<'a> Census<'a> {
    pub fn new(programme: &'a Programme) -> Self {
        Self {
            programme,
            strays: Strays::default(),
            cards: FxHashSet::default(),

            thanks: FxHashMap::default(),
            half_made: Vec::new(),
            preferences: FxHashSet::default(),
        }
    }

    pub fn add(&mut self, id: RowId, author: Option<UserId>, row: Row) {
        let stray = match row {
            Row::Kudos { card, value, team } => {
                self.cards.insert(Fingerprint::of_card(card.as_ref(), id));
                return self.check_keys(id, author, value, team);
            }
            Row::Incomplete => Some((Cause::Incomplete, Place::Kudos)),
            Row::OtherGiver => Some((Cause::OtherGiver, Place::Kudos)),
            Row::Reserved { card } => {
                return self.cards.extend(card.map(|card| Fingerprint::of_card(Some(&card), id)));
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
