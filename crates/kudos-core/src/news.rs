//! What the viewer, or their team, has received since they last looked.

use futures::future::{try_join, try_join3};

use crate::calendar::Timestamp;
use crate::keys::{Role, RowId};
use crate::kudos::Card;
use crate::newest::cards_by_date;
use crate::order::in_order_of;
use crate::store::{Block, Credit, Hiding, Overview, Party, Query, StoreResult};

/// Anything older is history rather than news, even to somebody who has never looked.
const NEW_FOR_DAYS: i64 = 90;
/// More are counted and marked, but don't lead.
const MOST_CARDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// The newest few, each with only the rows that are to the viewer or their team.
    pub cards: Vec<Card>,
    /// All that are new.
    pub rows: Vec<RowId>,
    /// How many cards those make.
    pub count: usize,
    /// What had been seen before. Given again, it gives the same news though they are now marked.
    pub seen_before: RowId,
    /// The viewer's team could be looked up, so none are missing.
    pub is_whole: bool,
}

/// `team` gives every key of the viewer's team, and is awaited beside the other reads.
pub async fn read(
    store: &dyn Overview,
    team: impl Future<Output = StoreResult<Vec<String>>>,
    seen_before: Option<RowId>,
    now: Timestamp,
) -> StoreResult<News> {
    let (viewer, since) = (store.viewer().await?.id, now.days_earlier(NEW_FOR_DAYS));
    let seen = async {
        match seen_before {
            Some(row) => Ok(row),
            None => store.last_seen().await,
        }
    };
    let to_team = async {
        let Ok(keys) = team.await else { return Ok(None) };
        let mut all = Block::default();
        for key in keys {
            all.credits.extend(store.credits_of(&Party::Team(key), since).await?.credits);
        }
        Ok(Some(all))
    };
    let own = Party::Person(Role::Recipient, viewer);
    let (seen_before, own, to_team) =
        try_join3(seen, store.credits_of(&own, since), to_team).await?;

    let is_whole = to_team.is_some();
    let mut new = [own.credits, to_team.unwrap_or_default().credits].concat();
    new.retain(|credit| {
        credit.id > seen_before && credit.giver != viewer && !store.is_imported(credit)
    });
    let mut new = in_order_of(new, Credit::recency);
    new.dedup();
    new.reverse();
    let leading: Vec<_> = new.iter().take(2 * MOST_CARDS).map(|credit| credit.id).collect();
    if leading.is_empty() {
        return Ok(News { cards: Vec::new(), rows: leading, count: 0, seen_before, is_whole });
    }
    let (mut page, hidings) =
        try_join(store.find(Query::Ids(&leading)), store.own_hidings()).await?;
    new.retain(|credit| Hiding::of(credit).is_none_or(|hiding| !hidings.contains(&hiding)));

    let rows = new.iter().map(|credit| credit.id).collect::<Vec<_>>();
    page.rows.retain(|row| rows.contains(&row.id));
    let mut cards = cards_by_date(page.rows);
    cards.truncate(MOST_CARDS);
    let count = new.iter().map(Credit::card).collect::<rustc_hash::FxHashSet<_>>().len();
    Ok(News { cards, rows, count, seen_before, is_whole })
}

impl News {
    /// Without the leading cards that the viewer has since hidden, or that have gone. `None` if
    /// that leaves none.
    pub fn only(mut self, is_shown: impl Fn(&Card) -> bool) -> Option<Self> {
        let before = self.cards.len();
        self.cards.retain(is_shown);
        self.count -= before - self.cards.len();
        Some(self).filter(|news| !news.cards.is_empty())
    }
    /// Call this once they have been on screen. If it fails, they are only new once more.
    pub async fn mark_seen(&self, store: &dyn Overview) {
        if let Some(last) = self.rows.iter().max().filter(|_| self.is_whole) {
            _ = store.mark_seen(*last).await;
        }
    }
}

/// `count` cards: the `new` ones first, whole where the `newest` have them, and then the rest.
pub fn leading_with(new: Vec<Card>, mut newest: Vec<Card>, count: usize) -> Vec<Card> {
    let mut whole = |card: Card| match newest.iter().position(|other| other.id() == card.id()) {
        Some(place) => newest.remove(place),
        None => card,
    };
    let new: Vec<_> = new.into_iter().map(&mut whole).collect();
    new.into_iter().chain(newest).take(count).collect()
}
