//! Which cards a filter shows. Their text and names are fetched afterwards, by `Id`.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::entries::{Counted, Filter, Ledger};
use crate::calendar::Span;
use crate::draft::MOST_RECIPIENTS;
use crate::keys::{CardId, RowId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feed {
    /// Newest first.
    pub cards: Vec<FeedCard>,
    /// The ledger already holds further cards.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeedCard {
    pub id: CardId,
    /// No more than a card can have, however many were written past the app.
    pub rows: Vec<RowId>,
}

impl Ledger {
    /// The newest `limit` cards that have a row matching `filter`. During a scan it stops where
    /// an unread row could come next.
    pub fn feed(&self, filter: &Filter, limit: usize) -> Feed {
        let (mut feed, mut places) = (Feed::default(), FxHashMap::default());
        if !self.is_current {
            return feed;
        }
        let period = self.zone.span(filter.days);
        let missing = self.stock.reach.missing(period, filter.person);
        let read = Span { start: missing.map_or(period.start, |missing| missing.end), ..period };
        for Counted { credit, .. } in self.matching(read, filter) {
            if let Entry::Vacant(place) = places.entry(credit.card()) {
                if feed.cards.len() == limit {
                    feed.more = true;
                    break;
                }
                place.insert(feed.cards.len());
                feed.cards.push(FeedCard { id: credit.card(), rows: vec![credit.id] });
            }
        }
        // A card shows its other recipients too, whatever the filter.
        for Counted { credit, .. } in &self.stock.entries {
            if let Some(FeedCard { rows, .. }) =
                places.get(&credit.card()).map(|place| &mut feed.cards[*place])
                && rows.len() < MOST_RECIPIENTS
                && rows[0] != credit.id
            {
                rows.push(credit.id);
            }
        }
        feed
    }
}
