//! The newest few cards, for the launcher: two short requests, unless the list is awkward.

use std::cmp::Reverse;

use crate::calendar::{Span, Timestamp};
use crate::keys::{CardId, RowId};
use crate::kudos::{Card, Kudos};
use crate::order::in_order_of;
use crate::store::{Credit, Hiding, LARGEST_BLOCK, Overview, Query, StoreError, StoreResult, Walk};

/// Room for a card to as many as a card can have, and two ordinary ones. A row with its text and
/// names is up to a kilobyte.
const MOST_ROWS: usize = 24;
/// A block that is nearly always enough.
const FIRST_BLOCK: usize = 2 * MOST_ROWS;

/// The `count` newest cards, or fewer if they are to many people.
pub async fn newest_cards(store: &dyn Overview, count: usize) -> StoreResult<Vec<Card>> {
    let mut wanted = count;
    loop {
        let cards = newest_of_all(store, wanted).await?;
        let hidings = store.hidings(Some(&cards)).await?;
        let is_shown = |row: &&Kudos| {
            Hiding::of(&Credit::from(*row)).is_none_or(|hiding| !hidings.contains(&hiding))
        };
        let mut shown = Card::group(cards.iter().flat_map(Card::rows).filter(is_shown).cloned());
        if shown.len() >= count || cards.len() < wanted {
            shown.truncate(count);
            return Ok(shown);
        }
        wanted += count;
    }
}

/// Hidden ones included.
async fn newest_of_all(store: &dyn Overview, count: usize) -> StoreResult<Vec<Card>> {
    let credits = match store.find(Query::Newest).await {
        Ok(page) => {
            let mut cards = cards_by_date(page.rows);
            // A page can end inside a card, so only the start of a further one shows that it is whole.
            if cards.len() > count || !page.has_more {
                cards.truncate(count);
                return Ok(cards);
            }
            newest_on(store, Walk::ByDate, count).await?
        }
        // The last rows to be written need not be the newest, but the newest are no older.
        Err(StoreError::OverThreshold) => {
            let last_written = newest_on(store, Walk::ById, count).await?;
            let Some(oldest) = last_written.last() else { return Ok(Vec::new()) };
            let since = Span { start: oldest.created, end: Timestamp::MAX };
            match newest_on(store, Walk::Sifted(since), count).await {
                Err(StoreError::OverThreshold) => last_written,
                outcome => outcome?,
            }
        }
        Err(error) => return Err(error),
    };
    Ok(cards_by_date(store.find(Query::Ids(&rows_to_show(&credits, count))).await?.rows))
}

/// The newest kudos that `walk` meets, newest first, however many other rows lie before them.
async fn newest_on(store: &dyn Overview, mut walk: Walk, count: usize) -> StoreResult<Vec<Credit>> {
    let (mut newest, mut from, mut size) = (Vec::<Credit>::new(), None, FIRST_BLOCK);
    loop {
        let block = store.block(walk, from.as_ref(), size).await?;
        for credit in block.credits {
            let place = newest.partition_point(|other| other.recency() > credit.recency());
            newest.insert(place, credit);
            newest.truncate(FIRST_BLOCK);
        }
        let has_enough = newest.len() > MOST_ROWS || cards_of(&newest).len() > count;
        if block.next.is_none() || (has_enough && !matches!(walk, Walk::Sifted(_))) {
            return Ok(newest);
        }
        if let (Walk::Sifted(span), Some(oldest)) = (&mut walk, newest.get(FIRST_BLOCK - 1)) {
            span.start = oldest.created;
        }
        (from, size) = (block.next, LARGEST_BLOCK.min(size * 8));
    }
}

fn cards_of(credits: &[Credit]) -> Vec<CardId> {
    let mut cards = Vec::new();
    for credit in credits {
        if !cards.contains(&credit.card()) {
            cards.push(credit.card());
        }
    }
    cards
}

/// Whole cards while they fit. The first is shown in any case.
fn rows_to_show(credits: &[Credit], count: usize) -> Vec<RowId> {
    let mut rows = Vec::new();
    for card in cards_of(credits).into_iter().take(count) {
        let before = rows.len();
        rows.extend(credits.iter().filter(|credit| credit.card() == card).map(|credit| credit.id));
        if rows.len() > MOST_ROWS {
            rows.truncate(if before == 0 { MOST_ROWS } else { before });
            break;
        }
    }
    rows
}

pub(crate) fn cards_by_date(rows: Vec<Kudos>) -> Vec<Card> {
    Card::group(in_order_of(rows, |row| Reverse((row.created, row.id))))
}
