//! The replies on the cards that have been on screen.

use std::collections::HashMap;
use std::slice;

use kudos_core::keys::{CardKey, RowId};
use kudos_core::kudos::Reply;
use kudos_core::replies::{MOST_REPLIES, glance};
use kudos_core::store::{Archive, Page, StoreError, StoreResult};
use leptos::prelude::*;

/// All its accessors are reactive.
#[derive(Clone, Copy, Default)]
pub struct Replies {
    /// It costs only the replies, so it is kept apart from the wall's trouble.
    pub trouble: RwSignal<Option<StoreError>>,
    stored: RwSignal<HashMap<CardKey, Page<Reply>>>,
    /// What the viewer has written or found gone, which a read may have been too early to see.
    added: RwSignal<Vec<Reply>>,
    gone: RwSignal<Vec<RowId>>,
}

impl Replies {
    /// Oldest first.
    pub fn on(self, card: &CardKey) -> Page<Reply> {
        let mut page = self.stored.read().get(card).cloned().unwrap_or_default();
        for reply in self.added.read().iter().filter(|reply| reply.card == *card) {
            if page.rows.iter().all(|stored| stored.id != reply.id) {
                page.rows.push(reply.clone());
            }
        }
        page.rows.retain(|reply| !self.gone.read().contains(&reply.id));
        page
    }

    pub fn lacking(self, mut cards: Vec<CardKey>) -> Vec<CardKey> {
        cards.retain(|card| !self.stored.read().contains_key(card));
        cards
    }

    pub async fn fetch(self, archive: &dyn Archive, cards: Vec<CardKey>) {
        match glance(archive, &cards).await {
            Ok(pages) => self.stored.update(|stored| stored.extend(cards.into_iter().zip(pages))),
            Err(error) => self.trouble.set(Some(error)),
        }
    }

    pub async fn fetch_all(self, archive: &dyn Archive, card: CardKey) -> StoreResult<()> {
        let page = archive.replies(slice::from_ref(&card), Some(MOST_REPLIES)).await?;
        self.stored.update(|stored| _ = stored.insert(card, page));
        Ok(())
    }

    pub fn note_added(self, reply: Reply) {
        self.added.update(|added| added.push(reply));
    }

    pub fn note_gone(self, reply: RowId) {
        self.gone.update(|gone| gone.push(reply));
    }

    /// Reactive: notifies when the viewer adds or removes one.
    pub fn track_own(self) {
        self.added.track();
        self.gone.track();
    }

    pub fn clear(self) {
        self.stored.set(HashMap::new());
        self.added.set(Vec::new());
        self.gone.set(Vec::new());
        self.trouble.set(None);
    }
}
