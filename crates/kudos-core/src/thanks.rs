//! Thanks that colleagues add to a card. They are shown by name, and are in no total or board.

use std::slice;

use rustc_hash::FxHashSet;

use crate::concurrent::join_few;
use crate::keys::{CardKey, UserId};
use crate::kudos::{AddedThanks, Card, Kudos};
use crate::store::{Archive, StoreResult};

/// A row with its name is about 100 bytes, and a page of the feed should stay under 100 KB.
const MOST_FOR_A_PAGE: usize = 300;
/// Where a page has more than that.
const MOST_FOR_A_CARD: usize = 20;

/// What is known of the thanks on one card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Joined {
    /// The viewer's are always among them.
    pub rows: Vec<AddedThanks>,
    pub has_more: bool,
}

/// The thanks on each of `cards`, as far as they can be had cheaply however popular a card is.
pub async fn glance(archive: &dyn Archive, cards: &[CardKey]) -> StoreResult<Vec<Joined>> {
    let page = archive.first_thanks(cards, MOST_FOR_A_PAGE).await?;
    if !page.has_more {
        let on =
            |card: &CardKey| page.rows.iter().filter(|row| row.card == *card).cloned().collect();
        return Ok(cards.iter().map(|card| Joined { rows: on(card), has_more: false }).collect());
    }
    let viewer = archive.viewer().await?.id;
    let on_one = async |card| {
        let mut page = archive.first_thanks(slice::from_ref(card), MOST_FOR_A_CARD).await?;
        if page.has_more {
            page.rows.extend(archive.thanks(slice::from_ref(card), Some(viewer)).await?);
        }
        Ok(Joined { rows: page.rows, has_more: page.has_more })
    };
    join_few(cards.iter().map(on_one)).await.into_iter().collect()
}

/// A row of `card` for somebody whom `viewer` can thank, if the card isn't the viewer's own.
pub fn open_to_thanks(card: &Card, viewer: UserId) -> Option<(&CardKey, &Kudos)> {
    let row = card.rows().iter().find(|row| row.giver.id != viewer && !row.is_to(viewer))?;
    Some((row.card.as_ref()?, row))
}

/// The name of each person who has joined in, once, in the order of `thanks`.
pub fn thankers(thanks: &[AddedThanks]) -> Vec<String> {
    let mut met = FxHashSet::default();
    let joined = thanks.iter().filter(|row| row.by != row.card.giver() && met.insert(row.by));
    joined.map(|row| row.name.clone()).collect()
}
