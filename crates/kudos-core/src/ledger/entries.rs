//! The ledger's rows, and the rules that decide which of them count.

use std::fmt;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Reach;
use crate::calendar::{Day, Timestamp};
use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::is_added_thanks;
use crate::period::Days;
use crate::store::Credit;
use crate::zone::Zone;

/// Which rows a view is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub days: Days,
    pub team: Option<String>,
    pub value: Option<String>,
    pub person: Option<(Role, UserId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Recipient,
    Giver,
}

/// A row that counts towards totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted<'a> {
    pub id: RowId,
    pub day: Day,
    pub giver: UserId,
    pub recipient: UserId,
    pub value: &'a str,
    pub team: &'a str,
}

pub struct Ledger {
    pub(super) zone: Zone,
    /// Newest first, each `Id` once.
    pub(super) entries: Vec<Entry>,
    /// Value and team keys.
    pub(super) keys: Numbering<String>,
    pub(super) cards: Numbering<CardId>,
    pub(super) unreadable: Vec<RowId>,
    pub(super) reach: Reach,
}

pub(super) struct Entry {
    pub(super) id: RowId,
    pub(super) created: Timestamp,
    pub(super) day: Day,
    pub(super) giver: UserId,
    pub(super) recipient: UserId,
    pub(super) value: u32,
    pub(super) team: u32,
    pub(super) card: u32,
    pub(super) is_added_thanks: bool,
    /// The same person had already added their thanks for this recipient.
    pub(super) is_repeat: bool,
    pub(super) in_totals: bool,
    pub(super) on_boards: bool,
}

/// What tells a card from every other, in any reading of the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CardId {
    Keyed(CardKey),
    Alone(RowId),
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keyed(key) => key.fmt(f),
            Self::Alone(row) => row.fmt(f),
        }
    }
}

impl Ledger {
    pub fn new(zone: Zone) -> Self {
        Self {
            zone,
            entries: Vec::new(),
            keys: Numbering::default(),
            cards: Numbering::default(),
            unreadable: Vec::new(),
            reach: Reach::default(),
        }
    }

    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    /// Whether every row of `days` has been read and judged.
    pub fn is_exact(&self, days: Days) -> bool {
        self.reach.exact_from.is_some_and(|from| from <= days.first)
    }

    /// Rows met so far that can't be counted, because they lack a date, a giver or a recipient.
    pub fn unreadable(&self) -> &[RowId] {
        &self.unreadable
    }

    /// Takes in rows that the viewer has just written.
    pub fn add(&mut self, credits: impl IntoIterator<Item = Credit>) {
        self.amend(credits, &[]);
    }

    /// Forgets rows that no longer exist.
    pub fn remove(&mut self, rows: &[RowId]) {
        self.amend([], rows);
    }

    /// Adds and forgets rows in one step, since every row is judged again after a change.
    pub fn amend(&mut self, added: impl IntoIterator<Item = Credit>, gone: &[RowId]) {
        self.absorb(added);
        self.entries.retain(|entry| !gone.contains(&entry.id));
        self.apply_rules();
    }

    /// The rows behind the total for `filter`, newest first. `None` until all of them are read.
    pub fn counted(&self, filter: &Filter) -> Option<impl Iterator<Item = Counted<'_>>> {
        Some(self.totalled(filter)?.map(|entry| Counted {
            id: entry.id,
            day: entry.day,
            giver: entry.giver,
            recipient: entry.recipient,
            value: self.keys.get(entry.value),
            team: self.keys.get(entry.team),
        }))
    }

    pub(super) fn totalled(
        &self,
        filter: &Filter,
    ) -> Option<impl Iterator<Item = &Entry> + use<'_>> {
        let matches = self.matcher(filter);
        let entries = self.entries.iter().filter(move |entry| entry.in_totals && matches(entry));
        self.is_exact(filter.days).then_some(entries)
    }

    pub(super) fn matcher(&self, filter: &Filter) -> impl Fn(&Entry) -> bool + use<> {
        // A key that no row has used has no number, and so matches nothing.
        let number = |key: &Option<String>| key.as_ref().map(|key| self.keys.find(key));
        let (team, value) = (number(&filter.team), number(&filter.value));
        let Filter { days, person, .. } = *filter;
        move |entry| {
            days.contains(entry.day)
                && team.is_none_or(|team| team == Some(entry.team))
                && value.is_none_or(|value| value == Some(entry.value))
                && person.is_none_or(|(role, user)| entry.party(role) == user)
        }
    }

    pub(super) fn absorb(&mut self, credits: impl IntoIterator<Item = Credit>) {
        let junction = self.entries.len().saturating_sub(1);
        for credit in credits {
            self.entries.push(Entry {
                id: credit.id,
                created: credit.created,
                day: self.zone.day(credit.created),
                giver: credit.giver,
                recipient: credit.recipient,
                value: self.keys.number(credit.value),
                team: self.keys.number(credit.team),
                is_added_thanks: is_added_thanks(credit.card.as_ref(), credit.giver),
                card: self
                    .cards
                    .number(credit.card.map_or(CardId::Alone(credit.id), CardId::Keyed)),
                is_repeat: false,
                in_totals: false,
                on_boards: false,
            });
        }
        if !self.entries[junction..].is_sorted_by(|newer, older| newer.id > older.id) {
            self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.id));
            self.entries.dedup_by_key(|entry| entry.id);
        }
    }

    /// The card and recipient of each added thanks, from `first` on, whose original isn't here.
    pub(super) fn thanks_without_original(&self, first: Day) -> FxHashSet<(u32, UserId)> {
        let thanks =
            self.entries.iter().filter(|entry| entry.is_added_thanks && entry.day >= first);
        let mut wanted: FxHashSet<_> = thanks.map(Entry::credit_on_card).collect();
        for original in self.entries.iter().filter(|entry| !entry.is_added_thanks) {
            wanted.remove(&original.credit_on_card());
        }
        wanted
    }

    /// Decides, before any filter, which rows count towards totals and which towards boards.
    fn apply_rules(&mut self) {
        let orphans = self.thanks_without_original(Day::MIN);
        let mut first_of_day =
            FxHashMap::with_capacity_and_hasher(self.entries.len(), Default::default());
        let mut thanked = FxHashSet::default();
        for (index, entry) in self.entries.iter_mut().enumerate().rev() {
            entry.is_repeat =
                entry.is_added_thanks && !thanked.insert((entry.giver, entry.credit_on_card()));
            let is_orphan = entry.is_added_thanks && orphans.contains(&entry.credit_on_card());
            entry.in_totals = !entry.is_repeat && !is_orphan;
            entry.on_boards = false;
            if entry.in_totals && entry.giver != entry.recipient {
                let this = (entry.created, entry.id, index);
                let first =
                    first_of_day.entry((entry.giver, entry.recipient, entry.day)).or_insert(this);
                *first = this.min(*first);
            }
        }
        for (_, _, index) in first_of_day.into_values() {
            self.entries[index].on_boards = true;
        }
    }
}

impl Entry {
    pub(super) fn party(&self, role: Role) -> UserId {
        match role {
            Role::Recipient => self.recipient,
            Role::Giver => self.giver,
        }
    }

    /// What an added thanks has in common with its original.
    pub(super) fn credit_on_card(&self) -> (u32, UserId) {
        (self.card, self.recipient)
    }
}

/// Gives each distinct item a small number, so that entries hold no strings.
pub(super) struct Numbering<T>(indexmap::IndexSet<T, rustc_hash::FxBuildHasher>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(indexmap::IndexSet::default())
    }
}

impl<T: Hash + Eq> Numbering<T> {
    fn number(&mut self, item: T) -> u32 {
        self.0.insert_full(item).0 as u32
    }

    pub(super) fn find(&self, item: &T) -> Option<u32> {
        self.0.get_index_of(item).map(|index| index as u32)
    }

    pub(super) fn get(&self, number: u32) -> &T {
        &self.0[number as usize]
    }
}
