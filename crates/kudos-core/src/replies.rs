//! Words that colleagues add under a card. Like added thanks, they are in no total or board.

use std::slice;

use crate::concurrent::join_few;
use crate::keys::{CardKey, Fingerprint, RowId};
use crate::kudos::{Card, Reply};
use crate::respond::{Responded, ResponseError, what_is_left};
use crate::store::{Archive, Page, StoreResult};
use crate::text::is_blank;
use crate::write::{Watcher, write};

/// In code points.
pub const LONGEST_REPLY: usize = 500;
/// A card shows this many until it is unfolded.
pub const FIRST_REPLIES: usize = 2;
/// And then this many, which only rows written past the app should reach.
pub const MOST_REPLIES: usize = 300;
/// A reply with its name is up to a kilobyte, and a page of the feed should stay under 100 KB.
const MOST_FOR_A_PAGE: usize = 60;

pub fn can_be_sent(words: &str) -> bool {
    !is_blank(words) && words.chars().count() <= LONGEST_REPLY
}

/// The first replies on each of `cards`, as far as they can be had cheaply however many there are.
pub async fn glance(archive: &dyn Archive, cards: &[CardKey]) -> StoreResult<Vec<Page<Reply>>> {
    let page = archive.replies(cards, Some(MOST_FOR_A_PAGE)).await?;
    if page.has_more {
        let on_one = |card| archive.replies(slice::from_ref(card), Some(FIRST_REPLIES));
        return join_few(cards.iter().map(on_one)).await.into_iter().collect();
    }
    let on =
        |card: &CardKey| page.rows.iter().filter(|reply| reply.card == *card).cloned().collect();
    Ok(cards.iter().map(|card| Page { rows: on(card), ..Page::default() }).collect())
}

/// Stores a reply once, however often it is tried with the same random `draft` and the same words.
/// Other words are another reply, so a late arrival never takes the place of what was typed since.
pub async fn add(
    archive: &dyn Archive,
    card: &Card,
    (draft, words): (&str, &str),
    watcher: &dyn Watcher,
) -> Responded<Reply> {
    let mut gone = Vec::new();
    let outcome = async {
        let card = what_is_left(archive, card, &mut gone).await?;
        let key = card.first().card.as_ref().ok_or(ResponseError::Withdrawn)?;
        let send_key = format!("{draft}.{}", Fingerprint::of(words.trim()));
        let read_back = async || archive.own_reply(&send_key).await;
        Ok(write(archive.add_reply(key, words.trim(), &send_key), read_back, watcher).await?)
    }
    .await;
    (gone, outcome)
}

pub async fn withdraw(
    archive: &dyn Archive,
    reply: RowId,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let is_gone = async || Ok((!archive.has_reply(reply).await?).then_some(()));
    write(archive.remove_reply(reply), is_gone, watcher).await
}
