//! Whose turn it is: from the newest card to the oldest and round again, but a new one first.

use crate::calendar::Timestamp;
use crate::keys::{CardId, RowId};
use crate::kudos::Card;
use crate::store::Credit;

/// Older cards only make up the numbers.
const RECENT_DAYS: i64 = 30;
const FEWEST_CARDS: usize = 5;
/// Time to look up, and then to read at a walking pace.
const SHORTEST_TURN_MILLIS: i64 = 8000;
const MILLIS_FOR_EACH_LETTER: i64 = 45;

#[derive(Debug, Default)]
pub(super) struct Rotation {
    /// Newest first.
    cards: Vec<Card>,
    /// The card on the screen, and since when.
    current: Option<(CardId, Timestamp)>,
    /// The last card that had its ordinary turn.
    place: Option<(Timestamp, RowId)>,
    /// New cards that have not had a turn, the oldest last.
    waiting: Vec<CardId>,
    /// `None` before the first reading, to which nothing is new.
    highest_row: Option<RowId>,
}

impl Rotation {
    pub(super) fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub(super) fn current(&self) -> Option<&Card> {
        let (id, _) = self.current?;
        self.cards.iter().find(|card| card.id() == id)
    }

    /// `cards` are newest first.
    pub(super) fn take_in(&mut self, cards: &[Card], now: Timestamp) {
        let since = now.days_earlier(RECENT_DAYS);
        let recent = cards.iter().filter(|card| card.first().created >= since).count();
        self.cards = cards.iter().take(recent.max(FEWEST_CARDS)).cloned().collect();
        let is_waiting = |card: &&Card| {
            let is_new = self.highest_row.is_some_and(|highest| card.first().id > highest);
            is_new || self.waiting.contains(&card.id())
        };
        self.waiting = self.cards.iter().filter(is_waiting).map(Card::id).collect();
        let rows = cards.iter().flat_map(Card::row_ids).chain(self.highest_row);
        self.highest_row = Some(rows.max().unwrap_or(RowId(0)));
        self.tick(now);
    }

    /// Moves on once the card has had its time, or has gone.
    pub(super) fn tick(&mut self, now: Timestamp) {
        if let Some((card, (_, since))) = self.current().zip(self.current) {
            let letters = card.first().message.chars().count() as i64;
            let turn = SHORTEST_TURN_MILLIS + letters * MILLIS_FOR_EACH_LETTER;
            if (0..turn).contains(&(now.0 - since.0)) {
                return;
            }
        }
        self.current = self.waiting.pop().or_else(|| self.next_in_turn()).map(|id| (id, now));
    }

    fn next_in_turn(&mut self) -> Option<CardId> {
        let recency = |card: &Card| Credit::from(card.first()).recency();
        let older = self.cards.iter().filter(|card| Some(recency(card)) < self.place);
        let is_another = |card: &&Card| self.current.is_none_or(|(id, _)| id != card.id());
        let next = older.chain(&self.cards).find(is_another).or(self.cards.first())?;
        self.place = Some(recency(next));
        Some(next.id())
    }
}
