//! SharePoint's log of which kudos rows have changed.

use futures::future::try_join;
use kudos_core::keys::RowId;
use kudos_core::store::{Bookmark, Change, Changes, StoreError, StoreResult};
use serde_json::{Value, json};

use crate::lists::{BARE, KUDOS, by_title};
use crate::site::{Site, page};

pub async fn bookmark(site: &Site) -> StoreResult<Bookmark> {
    let ask =
        async || site.in_list(KUDOS, "?$select=ItemCount,CurrentChangeToken", BARE, None).await;
    let list = match site.known_path(KUDOS) {
        Some(_) => ask().await?,
        // Another list may have our title, and only a read of rows tells which is ours.
        None => match try_join(ask(), site.highest_id(KUDOS)).await? {
            (list, _) if site.known_path(KUDOS) == Some(by_title(KUDOS)) => list,
            _ => ask().await?,
        },
    };
    let (token, rows) = (token(&list["CurrentChangeToken"]), list["ItemCount"].as_i64());
    token.zip(rows).map(|(token, rows)| Bookmark { token, rows }).ok_or(StoreError::Garbled)
}

/// The log has no next link, so only an empty page ends it. Any other list refuses our token.
pub async fn changes_after(site: &Site, start: &str) -> StoreResult<Changes> {
    let query = json!({
        "Item": true,
        "Add": true,
        "Update": true,
        "SystemUpdate": true,
        "DeleteObject": true,
        "Restore": true,
        "ChangeTokenStart": { "StringValue": start },
    });
    let body = json!({ "query": query }).to_string();
    let (entries, _) = page(site.in_list(KUDOS, "/GetChanges", BARE, Some(&body)).await?)?;
    Ok(Changes {
        rows: entries.iter().map(change).collect::<Option<_>>().ok_or(StoreError::Garbled)?,
        token: entries
            .last()
            .map(|last| token(&last["ChangeToken"]).ok_or(StoreError::Garbled))
            .transpose()?,
    })
}

fn change(entry: &Value) -> Option<(RowId, Change)> {
    const ADD: u64 = 1;
    const DELETE: u64 = 3;
    const RESTORE: u64 = 7;
    let change = match entry["ChangeType"].as_u64()? {
        ADD | RESTORE => Change::Came,
        DELETE => Change::Went,
        _ => Change::Edited,
    };
    Some((RowId(entry["ItemId"].as_u64()?.try_into().ok()?), change))
}

fn token(token: &Value) -> Option<String> {
    token["StringValue"].as_str().map(str::to_owned)
}
