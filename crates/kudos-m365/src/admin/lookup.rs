//! Reading rows that the owners' pages know by `Id` or by key, or need all of.

use std::collections::HashSet;
use std::ops::ControlFlow;

use futures::stream::{self, StreamExt};
use kudos_core::keys::{CardKey, RowId};
use kudos_core::store::{LARGEST_BLOCK, StoreError, StoreResult};
use kudos_schema::{Column, ID};
use serde_json::Value;

use crate::filters::{compare, has_text};
use crate::layout::Layout;
use crate::long_lists::{AND, OR};
use crate::refusal::is_bad_request;
use crate::rows;
use crate::site::Site;

pub const REQUESTS_AT_ONCE: usize = 4;
/// The most `Id`s that one request spans. Rows with text and names are about a kilobyte each.
const WIDEST_RANGE: u32 = 2000;
/// As many `Id`s as fit in one address.
const MOST_ALTERNATIVES: usize = 35;
/// `Id`s this close are read as a range, with the rows between them.
const CLOSE: u32 = 10;
/// The same where SharePoint refuses `or`, so that each range costs a request.
const CLOSE_WITHOUT_OR: u32 = 100;
/// Beyond this, reading the list through takes fewer requests than asking for the cards.
const MOST_CARDS: usize = 400;

/// Hands over every row of a list, the lowest `Id` first, a page at a time.
pub async fn each_page(
    site: &Site,
    list: &'static str,
    select: &str,
    take: &mut dyn FnMut(Vec<Value>),
) -> StoreResult<()> {
    let first = site.bare_items(list, &format!("{select}&$top={LARGEST_BLOCK}")).await?;
    site.each_page(first, &mut |items| {
        take(items);
        ControlFlow::Continue(())
    })
    .await
}

/// Hands over those of `ids` that exist, in any order.
pub async fn by_ids(
    site: &Site,
    list: &'static str,
    select: &str,
    ids: &[RowId],
    take: &mut dyn FnMut(RowId, Value),
) -> StoreResult<()> {
    let mut ids = ids.to_vec();
    ids.sort_unstable();
    ids.dedup();
    let (long, short): (Vec<_>, Vec<_>) =
        runs(&ids, CLOSE).into_iter().partition(|run| run.len() >= MOST_ALTERNATIVES);
    let scattered = short.concat();

    // Past 5,000 rows SharePoint may refuse `or`, and has been said to refuse a range.
    let mut ask = async |groups, query| ask(site, list, select, groups, query, take).await;
    let refused =
        ask(scattered.chunks(MOST_ALTERNATIVES).collect(), alternatives as Query).await?.concat();
    let refused = ask([long, runs(&refused, CLOSE_WITHOUT_OR)].concat(), range).await?;
    ask(refused, from_the_first).await?.is_empty().then_some(()).ok_or(StoreError::OverThreshold)
}

/// The part of an address that asks for some sorted `Id`s.
type Query = fn(&[RowId]) -> String;

/// Makes a request for each group, and gives those that met the threshold.
async fn ask<'a>(
    site: &Site,
    list: &'static str,
    select: &str,
    groups: Vec<&'a [RowId]>,
    query: Query,
    take: &mut dyn FnMut(RowId, Value),
) -> StoreResult<Vec<&'a [RowId]>> {
    let read = async |wanted: &[RowId]| {
        let mut found = Vec::new();
        let first = site.bare_items(list, &format!("{select}&{}", query(wanted))).await?;
        let mut keep = |items: Vec<Value>| {
            let is_through = items.last().and_then(rows::row_id) >= wanted.last().copied();
            let numbered = items.into_iter().filter_map(|item| Some((rows::row_id(&item)?, item)));
            found.extend(numbered.filter(|(id, _)| wanted.binary_search(id).is_ok()));
            if is_through { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        site.each_page(first, &mut keep).await?;
        Ok(found)
    };
    let answers = stream::iter(groups).map(async |wanted| (wanted, read(wanted).await));
    let (mut answers, mut refused) = (answers.buffered(REQUESTS_AT_ONCE), Vec::new());
    while let Some((wanted, found)) = answers.next().await {
        match found {
            Err(StoreError::OverThreshold) => refused.push(wanted),
            found => found?.into_iter().for_each(|(id, item)| take(id, item)),
        }
    }
    Ok(refused)
}

/// The rows that are `wanted`: from what `search` finds, or from all where SharePoint refuses it.
pub async fn search_or_read_all(
    site: &Site,
    list: &'static str,
    select: &str,
    search: impl Future<Output = StoreResult<Vec<Value>>>,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> StoreResult<Vec<Value>> {
    match search.await {
        Err(StoreError::OverThreshold) => read_all(site, list, select, is_wanted).await,
        found => Ok(found?.into_iter().filter(is_wanted).collect()),
    }
}

async fn read_all(
    site: &Site,
    list: &'static str,
    select: &str,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> StoreResult<Vec<Value>> {
    let mut wanted = Vec::new();
    let mut keep = |items: Vec<Value>| wanted.extend(items.into_iter().filter(is_wanted));
    each_page(site, list, select, &mut keep).await?;
    Ok(wanted)
}

/// Hands over every row whose indexed `column` is one of `cards`, however many rows claim one.
pub async fn by_cards(
    site: &Site,
    list: &'static str,
    select: &str,
    column: Column,
    cards: &HashSet<CardKey>,
    take: &mut dyn FnMut(RowId, CardKey, Value),
) -> StoreResult<()> {
    let card_of = |item: &Value| {
        item[column.name].as_str().and_then(CardKey::parse).filter(|card| cards.contains(card))
    };
    let is_wanted = |item: &Value| card_of(item).is_some();
    let items = if cards.len() > MOST_CARDS {
        read_all(site, list, select, &is_wanted).await?
    } else {
        let conditions: Vec<_> =
            cards.iter().map(|card| has_text(column, &card.to_string())).collect();
        let search = site.any_of(list, select, &conditions);
        search_or_read_all(site, list, select, search, &is_wanted).await?
    };
    for item in items {
        if let Some((id, card)) = rows::row_id(&item).zip(card_of(&item)) {
            take(id, card, item);
        }
    }
    Ok(())
}

/// Takes the lack of a list or column from format `since` for "no rows", on a site that has yet to
/// reach that format. Half-way through an upgrade it may be there already, so it is always tried.
pub async fn or_none_yet<T: Default>(
    site: &Site,
    since: u64,
    read: impl Future<Output = StoreResult<T>>,
) -> StoreResult<T> {
    match read.await {
        Err(error)
            if (matches!(error, StoreError::MissingList(_)) || is_bad_request(&error))
                && !Layout::read(site).await?.has(since) =>
        {
            Ok(T::default())
        }
        outcome => outcome,
    }
}

/// Splits sorted `ids` where two are over `gap` apart, or a range would get too wide.
fn runs(mut ids: &[RowId], gap: u32) -> Vec<&[RowId]> {
    let mut runs = Vec::new();
    while let Some(first) = ids.first() {
        let joins =
            |pair: &&[RowId]| pair[1].0 - pair[0].0 <= gap && pair[1].0 - first.0 < WIDEST_RANGE;
        let (run, rest) = ids.split_at(1 + ids.windows(2).take_while(joins).count());
        runs.push(run);
        ids = rest;
    }
    runs
}

fn alternatives(ids: &[RowId]) -> String {
    let each: Vec<_> = ids.iter().map(|id| compare(ID, "eq", id)).collect();
    format!("$top={}&$filter={}", ids.len(), each.join(OR))
}

fn range(ids: &[RowId]) -> String {
    let (first, last) = (compare(ID, "ge", &ids[0]), compare(ID, "le", &ids[ids.len() - 1]));
    format!("$top={WIDEST_RANGE}&$filter={first}{AND}{last}")
}

/// No filter, but the page that starts at the first and is long enough to reach the last.
fn from_the_first(ids: &[RowId]) -> String {
    let (before, last) = (ids[0].0 - 1, ids[ids.len() - 1].0);
    format!("$top={}&$skiptoken=Paged%3DTRUE%26p_ID%3D{before}", last - before)
}
