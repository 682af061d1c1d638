//! The thanks that others have added to the cards that have been on screen.

use std::collections::HashMap;
use std::slice;

use kudos_core::keys::{CardKey, UserId};
use kudos_core::kudos::AddedThanks;
use kudos_core::store::{Archive, StoreError, StoreResult};
use kudos_core::thanks::{Joined, glance, thankers};
use leptos::prelude::*;

/// All its accessors are reactive.
#[derive(Clone, Copy, Default)]
pub struct Thanks {
    /// It costs only the names under the cards, so it is kept apart from the wall's trouble.
    pub trouble: RwSignal<Option<StoreError>>,
    by_card: RwSignal<HashMap<CardKey, OnCard>>,
    own_changed: Trigger,
}

#[derive(Default)]
struct OnCard {
    /// `None` until they have been read.
    stored: Option<Joined>,
    /// What the viewer's last write left of their own rows, which a read may have been too early to see.
    own: Option<(UserId, Vec<AddedThanks>)>,
}

impl Thanks {
    /// The viewer, if among them, comes first.
    pub fn names(self, card: &CardKey, viewer: Option<UserId>) -> Vec<String> {
        let (mut own, others): (Vec<_>, Vec<_>) =
            self.rows(card).into_iter().partition(|row| Some(row.by) == viewer);
        own.extend(others);
        thankers(&own)
    }

    /// Whether there may be names that [`Self::fetch_all`] has yet to bring.
    pub fn has_more(self, card: &CardKey) -> bool {
        let known = self.by_card.read();
        known
            .get(card)
            .and_then(|on_card| on_card.stored.as_ref())
            .is_some_and(|stored| stored.has_more)
    }

    pub fn has_joined(self, card: &CardKey, user: UserId) -> bool {
        self.rows(card).iter().any(|row| row.by == user)
    }

    pub fn lacking(self, mut cards: Vec<CardKey>) -> Vec<CardKey> {
        let known = self.by_card.read();
        cards.retain(|card| known.get(card).is_none_or(|on_card| on_card.stored.is_none()));
        cards
    }

    pub async fn fetch(self, archive: &dyn Archive, cards: Vec<CardKey>) {
        match glance(archive, &cards).await {
            Ok(joined) => self.keep(cards.into_iter().zip(joined)),
            Err(error) => self.trouble.set(Some(error)),
        }
    }

    pub async fn fetch_all(self, archive: &dyn Archive, card: CardKey) -> StoreResult<()> {
        let rows = archive.thanks(slice::from_ref(&card), None).await?;
        self.keep([(card, Joined { rows, has_more: false })]);
        Ok(())
    }

    pub fn note_own(self, card: CardKey, viewer: UserId, rows: Vec<AddedThanks>) {
        self.by_card.update(|known| known.entry(card).or_default().own = Some((viewer, rows)));
        self.own_changed.notify();
    }

    /// Notifies when the viewer adds or removes theirs.
    pub fn track_own(self) {
        self.own_changed.track();
    }

    pub fn clear(self) {
        self.by_card.set(HashMap::new());
        self.trouble.set(None);
    }

    fn keep(self, read: impl IntoIterator<Item = (CardKey, Joined)>) {
        self.by_card.update(|known| {
            for (card, joined) in read {
                known.entry(card).or_default().stored = Some(joined);
            }
        });
    }

    fn rows(self, card: &CardKey) -> Vec<AddedThanks> {
        let known = self.by_card.read();
        let Some(OnCard { stored, own }) = known.get(card) else { return Vec::new() };
        let mut rows = stored.clone().unwrap_or_default().rows;
        if let Some((viewer, own)) = own {
            rows.retain(|row| row.by != *viewer);
            rows.extend_from_slice(own);
        }
        rows
    }
}
