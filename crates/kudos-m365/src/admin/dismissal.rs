//! Dismissing reports, and bringing them back.

use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use kudos_core::write::Watcher;
use kudos_schema::ID;
use kudos_schema::reports::{self, DISMISSED, KUDOS_ID};
use serde_json::json;

use super::confirmed::write_batch;
use super::filings::{self, Pile};
use super::ownership::require_every_row;
use super::removal::{Progress, recycle_in_order};
use crate::batch::{MOST_PARTS, Part};
use crate::by_ids::by_ids;
use crate::layout::Layout;
use crate::site::Site;

/// Puts reports on `pile`. It can be run again after a failure, and passes over those that are gone.
pub(super) async fn put_on(
    site: &Site,
    pile: Pile,
    ids: &[RowId],
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    require_every_row(site, reports::NAME).await?;
    if pile == Pile::Dismissed && !Layout::read(site).await?.has(DISMISSED.since) {
        return recycle_in_order(site, &[(&reports::LIST, ids.to_vec())], progress, watcher).await;
    }
    let fields = json!({ DISMISSED.name: pile == Pile::Dismissed });
    for (done, some) in ids.chunks(MOST_PARTS).enumerate() {
        progress(Progress::Changing { done: done * MOST_PARTS, of: ids.len() });
        let mut parts = Vec::new();
        for id in some {
            parts.push(Part::merge(site.item_path(reports::NAME, *id).await?, "*", &fields));
        }
        let are_there = async || Ok(not_on(site, pile, some).await?.is_empty().then_some(()));
        write_batch(site, &parts, are_there, watcher).await?;
    }
    Ok(())
}

/// Moves to the recycle bin those of `ids` that no other owner has brought back meanwhile, and counts them.
pub(super) async fn delete(
    site: &Site,
    ids: &[RowId],
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<usize> {
    require_every_row(site, reports::NAME).await?;
    let dismissed = not_on(site, Pile::Open, ids).await?;
    let count = dismissed.len();
    recycle_in_order(site, &[(&reports::LIST, dismissed)], progress, watcher).await.map(|()| count)
}

/// Those of `ids` that exist, and are on the other pile.
async fn not_on(site: &Site, pile: Pile, ids: &[RowId]) -> StoreResult<Vec<RowId>> {
    let (select, mut others) = (format!("$select={ID},{KUDOS_ID},{DISMISSED}"), Vec::new());
    by_ids(site, reports::NAME, &select, ids, &mut |id, item| {
        others.extend((filings::pile(&item) != pile).then_some(id));
    })
    .await?;
    Ok(others)
}
