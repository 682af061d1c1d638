//! Reading many rows by their `Id`s, in as few requests as SharePoint allows.

use std::ops::ControlFlow;

use futures::stream::{self, StreamExt};
use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_schema::ID;
use serde_json::Value;

use crate::filters::compare;
use crate::long_lists::{AND, OR};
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
