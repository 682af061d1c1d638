//! Reading rows that the owners' pages know by key, or need all of.

use std::collections::HashSet;
use std::ops::ControlFlow;

use kudos_core::keys::{CardKey, RowId};
use kudos_core::store::{LARGEST_BLOCK, StoreError, StoreResult};
use kudos_schema::Column;
use serde_json::Value;

use crate::filters::has_text;
use crate::layout::Layout;
use crate::refusal::is_bad_request;
use crate::rows;
use crate::site::Site;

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
