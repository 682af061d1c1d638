//! Which cards a filter shows. Their text and names are fetched afterwards, by `Id`.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::entries::{Counted, Ledger};
use super::filter::{Among, Filter};
use crate::calendar::Span;
use crate::draft::MOST_RECIPIENTS;
use crate::keys::{CardId, RowId};
use crate::store::Credit;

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
        self.feed_where(filter, limit, &|_| true)
    }

    /// The same, of the rows that are also `wanted`.
    pub fn feed_where(
        &self,
        filter: &Filter,
        limit: usize,
        wanted: &dyn Fn(&Credit) -> bool,
    ) -> Feed {
        let (mut feed, mut places) = (Feed::default(), FxHashMap::default());
        if !self.is_current() {
            return feed;
        }
        let period = self.span(filter.days);
        let missing = self.missing(period, &filter.need());
        let read = Span { start: missing.map_or(period.start, |missing| missing.end), ..period };
        for Counted { credit, .. } in
            self.matching(read, filter).filter(|entry| wanted(&entry.credit))
        {
            if let Entry::Vacant(place) = places.entry(credit.card()) {
                if feed.cards.len() == limit {
                    feed.more = true;
                    break;
                }
                place.insert(feed.cards.len());
                feed.cards.push(FeedCard { id: credit.card(), rows: vec![credit.id] });
            }
        }
        if filter.among != Among::Hidden {
            self.add_other_rows(&mut feed.cards, &places);
        }
        feed
    }

    /// Those of `cards` that have a row on show, in that order, whatever their dates.
    pub fn cards(&self, cards: &[CardId]) -> Vec<FeedCard> {
        let mut found: Vec<_> =
            cards.iter().map(|id| FeedCard { id: *id, rows: Vec::new() }).collect();
        if self.is_current() {
            self.add_other_rows(&mut found, &cards.iter().copied().zip(0..).collect());
        }
        found.retain(|card| !card.rows.is_empty());
        found
    }

    /// A card shows its other recipients too, whatever the filter.
    fn add_other_rows(&self, cards: &mut [FeedCard], places: &FxHashMap<CardId, usize>) {
        let shown = self.kept().iter().filter(|entry| !entry.is_hidden);
        for Counted { credit, .. } in shown.take_while(|_| !places.is_empty()) {
            if let Some(FeedCard { rows, .. }) =
                places.get(&credit.card()).map(|place| &mut cards[*place])
                && rows.len() < MOST_RECIPIENTS
                && rows.first() != Some(&credit.id)
            {
                rows.push(credit.id);
            }
        }
    }
}
