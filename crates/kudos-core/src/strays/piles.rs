//! Strays by cause and by author, as an owner chooses among them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::keys::{RowId, UserId};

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
    /// A response of no kind that we know, or with no author, card or words.
    UnknownResponse,
    /// Its author has thanked on that card already, or gave it.
    RepeatedThanks,
    RepeatedPreference,
    /// It hides a kudos that its author didn't receive.
    NotTheirsToHide,
    /// Its card has an earlier row for the same person or team.
    RepeatedKudos,
    /// Its author has said the same on that card already.
    RepeatedReply,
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
    /// Second copies, which the wall takes for rows in their own right.
    Doubled,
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
            Self::RepeatedKudos | Self::RepeatedReply => Group::Doubled,
            Self::OtherGiver => Group::Reassigned,
            _ => Group::Unused,
        }
    }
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

    pub(super) fn add(
        &mut self,
        author: Option<UserId>,
        cause: Cause,
        place: Place,
        id: RowId,
    ) -> &mut Pile {
        let pile = self.0.entry((cause.group(), author)).or_default();
        pile.rows.entry((cause, place)).or_default().insert(id);
        pile
    }
}
