//! Steps that several of the owners' writes share.

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, confirm, write};

use super::batch::{self, Part};
use crate::site::Site;

/// Like [`write`], for a batch. `read_back` says whether all that the parts were for is done.
pub(super) async fn write_batch(
    site: &Site,
    parts: &[Part],
    read_back: impl AsyncFn() -> StoreResult<Option<()>>,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let attempt = async {
        match batch::send(site, parts).await?.into_iter().find_map(Result::err) {
            // A part is refused, too, where its row has gone meanwhile.
            Some(refusal) if read_back().await != Ok(Some(())) => Err(refusal),
            _ => Ok(()),
        }
    };
    write(attempt, &read_back, watcher).await
}

/// Reads until there is an answer. After a write, a failed read must not pass for a failed write.
pub(super) async fn read_after_write<T>(
    read: impl AsyncFn() -> StoreResult<T>,
    watcher: &dyn Watcher,
) -> StoreResult<T> {
    confirm(StoreError::Garbled, async || read().await.map(Some), watcher).await
}
