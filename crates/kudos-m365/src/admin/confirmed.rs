//! Steps that several of the owners' writes share.

use kudos_core::store::StoreResult;
use kudos_core::write::{Watcher, write};

use crate::batch::{self, Part};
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
