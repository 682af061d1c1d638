//! How far a person has seen what they received. Staff can read only their own rows of this list.

use kudos_core::keys::RowId;
use kudos_core::store::{Store, StoreResult};
use kudos_schema::marks::{MARK, MARK_KEY, NAME};
use serde::Serialize;
use serde_json::Value;

use super::list_store::ListStore;
use crate::filters::{has_text, written_by};
use crate::rows;

pub async fn last_seen(store: &ListStore) -> StoreResult<RowId> {
    Ok(own_marks(store).await?.into_iter().map(|(mark, _)| mark).max().unwrap_or(RowId(0)))
}

/// Staff can't edit a row, so a new one is added, and then those that it outdates go.
pub async fn mark_seen(store: &ListStore, seen: RowId) -> StoreResult<()> {
    let earlier = own_marks(store).await?;
    if earlier.iter().all(|(mark, _)| *mark < seen) {
        let fields = NewMark { mark_key: key(store).await?, mark: seen.to_string() };
        store.site().add_item(NAME, &fields).await?;
        for (_, row) in earlier {
            store.site().recycle(NAME, row).await?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct NewMark {
    mark_key: String,
    mark: String,
}

/// One key for all would match more rows than an index may.
async fn key(store: &ListStore) -> StoreResult<String> {
    Ok(format!("seen {}", store.viewer().await?.id))
}

/// Each with the row that holds it.
async fn own_marks(store: &ListStore) -> StoreResult<Vec<(RowId, RowId)>> {
    let own = written_by(&has_text(MARK_KEY, &key(store).await?), store.viewer().await?.id);
    let mark =
        |item: &Value| Some((RowId(item[MARK.name].as_str()?.parse().ok()?), rows::row_id(item)?));
    let items = store.site().any_of(NAME, &format!("$select=Id,{MARK}"), &[own]).await?;
    Ok(items.iter().filter_map(mark).collect())
}
