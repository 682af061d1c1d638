//! The text and names of the rows that have been on screen.

use std::collections::HashMap;

use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Card, Kudos, Member};
use kudos_core::store::{Query, Store, StoreResult};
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
    pub fn card(self, originals: &[RowId]) -> Shown {
        self.0.with(|known| {
            let rows: Option<Vec<_>> =
                originals.iter().map(|id| known.rows.get(id).cloned()).collect();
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

    /// Fetches rows, and gives those of `ids` that no longer exist.
    pub async fn fetch(self, store: &dyn Store, ids: &[RowId]) -> StoreResult<Vec<RowId>> {
        let page = store.find(Query::Ids(ids)).await?;
        self.keep(&page.rows);
        self.0.update(|known| known.rows.extend(page.unreadable.iter().map(|id| (*id, None))));
        Ok(untrack(|| self.lacking(ids.to_vec())))
    }

    pub fn keep(self, rows: &[Kudos]) {
        self.0.update(|known| {
            for row in rows {
                known
                    .members
                    .extend([&row.giver, &row.recipient].map(|member| (member.id, member.clone())));
                known.rows.insert(row.id, Some(row.clone()));
            }
        });
    }

    pub fn clear(self) {
        self.0.set(Known::default());
    }
}
