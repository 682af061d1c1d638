//! Reading kudos in full, for an export.

use std::ops::ControlFlow;

use kudos_core::export::{Kind, Record};
use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use serde_json::Value;

use crate::site::Site;
use crate::{lists, rows};

/// Up to here, asking by `Id` is less work than reading the list through.
const MOST_BY_ID: usize = 350;
/// Rows with their text and names are about a kilobyte each.
const PAGE_SIZE: usize = 2000;

/// Hands over, a page at a time and newest first, those of `ids` that still exist.
pub async fn read(site: &Site, ids: &[RowId], take: &mut dyn FnMut(&[Record])) -> StoreResult<()> {
    let mut wanted = ids.to_vec();
    wanted.sort_unstable();
    let Some(&oldest) = wanted.first() else { return Ok(()) };
    let mut take_page = |items: Vec<Value>| {
        let mut records: Vec<_> = items.iter().filter_map(record).collect();
        let is_through = records.last().is_some_and(|last| last.id <= oldest);
        records.retain(|record| wanted.binary_search(&record.id).is_ok());
        take(&records);
        if is_through { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };

    let query = format!("{}&$orderby=Id%20desc", rows::KUDOS_COLUMNS);
    if wanted.len() > MOST_BY_ID {
        let first = site.items(lists::KUDOS, &format!("{query}&$top={PAGE_SIZE}")).await?;
        return site.each_page(first, &mut take_page).await;
    }
    let conditions: Vec<_> = wanted.iter().rev().map(|id| format!("Id%20eq%20{id}")).collect();
    _ = take_page(site.any_of(lists::KUDOS, &query, &conditions).await?);
    Ok(())
}

/// A row that the wall can't read is still somebody's data, so only the `Id` is needed.
fn record(item: &Value) -> Option<Record> {
    let [from, to] =
        ["Author", "Recipient"].map(|column| rows::member(&item[column], "EMail", "Name"));
    let givers = rows::card(item).map(|card| card.giver()).zip(from.as_ref());
    let is_added = givers.is_some_and(|(of_card, of_row)| of_card != of_row.id);
    Some(Record {
        id: rows::row_id(item)?,
        kind: if is_added { Kind::AddedThanks } else { Kind::Kudos },
        created: rows::created(item),
        from,
        to,
        value: rows::text(&item["ValueKey"]),
        team: rows::text(&item["TeamKey"]),
        text: rows::text(&item["Message"]),
    })
}
