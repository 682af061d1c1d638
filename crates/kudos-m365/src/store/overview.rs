//! What the launcher needs of the lists, as does the wall.

use async_trait::async_trait;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::Card;
use kudos_core::programme::OptOuts;
use kudos_core::store::{Block, Credit, Cursor, Hiding, Overview, Party, Store, StoreResult, Walk};

use super::list_store::ListStore;
use super::{credits, hidings, marks};
use crate::rows;
use crate::voucher::Among;

#[async_trait(?Send)]
impl Overview for ListStore {
    async fn opt_outs(&self, among: Option<&[UserId]>) -> StoreResult<OptOuts> {
        let items = self.opt_out_rows("$select=AuthorId", among).await?;
        Ok(items.iter().filter_map(|item| rows::user_id(&item["AuthorId"])).collect())
    }

    async fn block(&self, walk: Walk, from: Option<&Cursor>, size: usize) -> StoreResult<Block> {
        self.narrow_rows(async |layout| credits::block(self.site(), layout, walk, from, size).await)
            .await
    }

    async fn credits_of(&self, party: &Party, since: Timestamp) -> StoreResult<Block> {
        self.narrow_rows(async |layout| credits::of_party(self.site(), layout, party, since).await)
            .await
    }

    async fn hidings(&self, among: Option<&[Card]>) -> StoreResult<Vec<Hiding>> {
        hidings::among(self, among).await
    }

    async fn own_hidings(&self) -> StoreResult<Vec<Hiding>> {
        hidings::by(self, self.viewer().await?.id).await
    }

    fn is_imported(&self, credit: &Credit) -> bool {
        self.site().vouches_for(Among::Kudos, credit.id, credit.created)
    }

    async fn last_seen(&self) -> StoreResult<RowId> {
        marks::last_seen(self).await
    }

    async fn mark_seen(&self, row: RowId) -> StoreResult<()> {
        marks::mark_seen(self, row).await
    }
}
