//! Steps that several of the owners' writes share.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, confirm, write};

use super::ownership::controls;
use crate::lists;
use crate::site::Site;

/// Moves a row to the recycle bin. An error means that it is still in its list.
pub(super) async fn recycle(
    site: &Site,
    list: &'static str,
    id: RowId,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let is_gone = async || {
        let is_there = site.has_item(list, id).await?;
        if !is_there && list == lists::REPORTS {
            require_all_reports(site).await?;
        }
        Ok((!is_there).then_some(()))
    };
    write(site.recycle(list, id), is_gone, watcher).await
}

/// Without Full Control SharePoint shows only one's own reports, and the others look gone.
pub(super) async fn require_all_reports(site: &Site) -> StoreResult<()> {
    controls(site, lists::REPORTS).await?.then_some(()).ok_or(StoreError::NoAccess)
}

/// Reads until there is an answer. After a write, a failed read must not pass for a failed write.
pub(super) async fn read_after_write<T>(
    read: impl AsyncFn() -> StoreResult<T>,
    watcher: &dyn Watcher,
) -> StoreResult<T> {
    confirm(StoreError::Garbled, async || read().await.map(Some), watcher).await
}
