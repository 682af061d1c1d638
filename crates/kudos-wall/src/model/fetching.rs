//! Reading the text and names of rows that are about to be shown.

use copilot_host::now;
use futures::future::try_join;
use kudos_core::keys::{Role, RowId};
use kudos_core::store::{Archive, Query, StoreResult};
use leptos::prelude::*;

use super::wall::Wall;

const HIDINGS_FRESH_FOR_MS: i64 = 10_000;

impl Wall {
    /// Fetches the text and names of rows, and forgets those that no longer exist.
    pub async fn fetch(self, archive: &dyn Archive, ids: &[RowId]) -> StoreResult<()> {
        let (page, ()) =
            try_join(archive.find(Query::Ids(ids)), self.catch_up_on_hidings(archive, false))
                .await?;
        // One person's rows, and the news, are read without the same cards' other recipients.
        let (person, new_rows) = untrack(|| {
            (self.scanner.filter.get().and_then(|filter| filter.person), self.app.new_rows.get())
        });
        let (user, only_news) = match person {
            Some((Role::Recipient, user)) => (user, false),
            _ => (archive.viewer().await?.id, true),
        };
        let theirs = page.rows.iter().filter(|row| match only_news {
            true => new_rows.contains(&row.id),
            false => row.is_to(user) || row.recipient.is_none(),
        });
        let others = archive
            .for_others(&theirs.filter_map(|row| row.card.clone()).collect::<Vec<_>>(), user)
            .await?;
        self.details.keep(&page.rows);
        self.details.note_unreadable(&page.unreadable);
        let exists =
            |id: &RowId| page.unreadable.contains(id) || page.rows.iter().any(|row| row.id == *id);
        self.amend(&others, &ids.iter().copied().filter(|id| !exists(id)).collect::<Vec<_>>());
        Ok(())
    }

    /// Nothing is newly shown by an old reading of what recipients have hidden.
    pub async fn catch_up_on_hidings(
        self,
        archive: &dyn Archive,
        in_any_case: bool,
    ) -> StoreResult<()> {
        let asked_at = now();
        if in_any_case || asked_at - self.hidings_read_at.get_value() > HIDINGS_FRESH_FOR_MS {
            self.scanner.set_hidings(archive.hidings(None).await?);
            self.hidings_read_at.set_value(asked_at);
        }
        Ok(())
    }
}
