//! The text and names of the rows that have been on screen.

use std::collections::HashMap;

use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Card, Kudos, Member};
use leptos::prelude::*;

/// All its accessors are reactive.
#[derive(Clone, Copy, Default)]
pub struct Details(RwSignal<Known>);

#[derive(Default)]
struct Known {
    /// `None` for a row that exists but can't be read.
    rows: HashMap<RowId, Option<Kudos>>,
    members: HashMap<UserId, Member>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Shown {
    Loading,
    Unreadable,
    Card(Card),
}

impl Details {
    pub fn card(self, ids: &[RowId]) -> Shown {
        self.0.with(|known| {
            let rows: Option<Vec<_>> = ids.iter().map(|id| known.rows.get(id).cloned()).collect();
            let card = |rows: Vec<Option<Kudos>>| Card::group(rows.into_iter().flatten()).pop();
            rows.map_or(Shown::Loading, |rows| card(rows).map_or(Shown::Unreadable, Shown::Card))
        })
    }

    pub fn member(self, user: UserId) -> Option<Member> {
        self.0.with(|known| known.members.get(&user).cloned())
    }

    pub fn lacking(self, mut rows: Vec<RowId>) -> Vec<RowId> {
        self.0.with(|known| rows.retain(|id| !known.rows.contains_key(id)));
        rows
    }

    pub fn note_unreadable(self, ids: &[RowId]) {
        self.0.update(|known| known.rows.extend(ids.iter().map(|id| (*id, None))));
    }

    pub fn keep(self, rows: &[Kudos]) {
        self.0.update(|known| {
            for row in rows {
                let people = row.recipient.iter().chain([&row.giver]);
                known.members.extend(people.map(|member| (member.id, member.clone())));
                known.rows.insert(row.id, Some(row.clone()));
            }
        });
    }

    pub fn keep_member(self, member: Member) {
        self.0.update(|known| _ = known.members.entry(member.id).or_insert(member));
    }

    pub fn clear(self) {
        self.0.set(Known::default());
    }
}
