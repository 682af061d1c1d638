//! The newest cards of one team or value, or of all, at a cost that doesn't follow the list's length.

use std::cmp::Reverse;

use crate::calendar::Timestamp;
use crate::draft::MOST_RECIPIENTS;
use crate::keys::{CardId, RowId};
use crate::kudos::{Card, Kudos};
use crate::newest::newest_cards;
use crate::programme::Programme;
use crate::store::{Archive, Credit, Hiding, Query, Recent, StoreResult};
use crate::view::View;

const FURTHEST_BACK_DAYS: i64 = 365;
/// Few cards have more recipients, so the first read is nearly always enough.
const ROWS_FOR_EACH_CARD: usize = 3;
/// Rows written past the app could otherwise make every page load read the whole list.
const MOST_ROWS: usize = 1000;
/// Likewise, where card after card turns out to be hidden.
const MOST_CARDS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentCards {
    /// Newest first, without the rows that are hidden.
    pub cards: Vec<Card>,
    /// All that were met, with their hidden rows.
    pub met: Vec<Card>,
    pub hidings: Vec<Hiding>,
}

/// What the strip shows.
pub async fn newest_in(
    archive: &dyn Archive,
    programme: &Programme,
    view: &View,
    count: usize,
    now: Timestamp,
) -> StoreResult<Vec<Card>> {
    match view.team.is_some() || view.value.is_some() {
        true => Ok(read(archive, programme, view, count, now).await?.cards),
        false => newest_cards(archive, count).await,
    }
}

/// Only the team and the value of `view` count.
pub async fn read(
    archive: &dyn Archive,
    programme: &Programme,
    view: &View,
    count: usize,
    now: Timestamp,
) -> StoreResult<RecentCards> {
    let teams = view.team.as_deref().map(|key| programme.keys_under(key)).unwrap_or_default();
    let recent = Recent {
        teams: &teams,
        value: view.value.as_deref(),
        since: now.days_earlier(FURTHEST_BACK_DAYS),
    };
    let mut wanted = count;
    loop {
        let (newest, has_more) = newest_rows(archive, recent, wanted).await?;
        let met = whole_cards(archive, &newest, !teams.is_empty()).await?;
        let hidings = archive.hidings(Some(&met)).await?;
        let is_shown = |row: &&Kudos| {
            Hiding::of(&Credit::from(*row)).is_none_or(|hiding| !hidings.contains(&hiding))
        };
        let mut cards = Card::group(met.iter().flat_map(Card::rows).filter(is_shown).cloned());
        cards.retain(|card| card.rows().iter().any(|row| recent.has(row)));
        if cards.len() >= count || !has_more || wanted >= MOST_CARDS {
            cards.truncate(count);
            return Ok(RecentCards { cards, met, hidings });
        }
        wanted += count;
    }
}

/// The rows of each of the `count` newest cards, and whether further cards follow.
async fn newest_rows(
    archive: &dyn Archive,
    recent: Recent<'_>,
    count: usize,
) -> StoreResult<(Vec<Vec<RowId>>, bool)> {
    let mut size = (count + 1) * ROWS_FOR_EACH_CARD;
    loop {
        let mut page = archive.recent(recent, size).await?;
        page.rows.sort_unstable_by_key(|credit| Reverse(credit.recency()));
        let mut cards: Vec<(CardId, Vec<RowId>)> = Vec::new();
        for credit in page.rows {
            match cards.iter_mut().find(|(card, _)| *card == credit.card()) {
                Some((_, rows)) if rows.len() < MOST_RECIPIENTS => rows.push(credit.id),
                Some(_) => {}
                None => cards.push((credit.card(), vec![credit.id])),
            }
        }
        // A page can end inside a card, so only the start of a further one shows that it is whole.
        let has_more = cards.len() > count;
        if has_more || !page.has_more || size >= MOST_ROWS {
            return Ok((cards.into_iter().take(count).map(|(_, rows)| rows).collect(), has_more));
        }
        size = MOST_ROWS.min(size * 4);
    }
}

/// Newest first. As on the wall, a card to several teams shows all its recipients.
async fn whole_cards(
    archive: &dyn Archive,
    cards: &[Vec<RowId>],
    lacks_other_teams: bool,
) -> StoreResult<Vec<Card>> {
    let enough = if lacks_other_teams { 1 } else { MOST_RECIPIENTS };
    let ids: Vec<_> = cards.iter().flat_map(|rows| rows.iter().take(enough)).copied().collect();
    let mut rows = archive.find(Query::Ids(&ids)).await?.rows;
    if lacks_other_teams {
        let keys: Vec<_> = rows.iter().filter_map(|row| row.card.clone()).collect();
        rows.retain(|row| row.card.is_none());
        rows.extend(archive.find(Query::Cards(&keys)).await?.rows);
    }
    let cut = |card: &Card| card.rows().iter().take(MOST_RECIPIENTS).cloned().collect::<Vec<_>>();
    let mut cards = Card::group(Card::group(rows).iter().flat_map(cut));
    cards.sort_unstable_by_key(|card| Reverse(Credit::from(card.first()).recency()));
    Ok(cards)
}
