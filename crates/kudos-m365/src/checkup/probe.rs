//! The trials that write to the list of kudos.
//!
//! Their rows are thanks, with no words, from the user to themselves, on a card that nobody gave.
//! No view shows or counts such a row, so nothing is on the wall even if the run is cut short.

use std::pin::Pin;

use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::kudos::Member;
use kudos_core::store::{Archive, Bookmark, Change, Store, StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use kudos_schema::kudos::{GROUP_KEY, RECIPIENT, SEND_KEY};
use kudos_schema::{AUTHOR, CREATED, Column, ID};
use serde_json::{Value, json};

use super::trial::{Note, Skip, Trial, Verdict, succeeded};
use crate::filters::{compare, has_text, starts_with};
use crate::long_lists::AND;
use crate::site::RawPage;
use crate::{ListStore, lists, rows, settings};

const NOBODY: UserId = UserId(u32::MAX);
const NARROW_ROW: &str = "$select=Id,Created,AuthorId,RecipientId,GroupKey";
const LIST_VIEW_THRESHOLD: u64 = 5000;
const FORGED_DATE: &str = "2020-01-01T00:00:00Z";

struct Probe<'a> {
    store: &'a ListStore,
    viewer: &'a Member,
    /// The same in each of a user's runs, so that one clears what another left.
    card: CardKey,
    run_id: &'a str,
    watcher: &'a dyn Watcher,
}

pub(super) async fn try_the_list(
    store: &ListStore,
    viewer: &Member,
    run_id: &str,
    note: &mut Note<'_>,
    watcher: &dyn Watcher,
) {
    let probe = Probe {
        store,
        viewer,
        card: CardKey::new(NOBODY, &format!("check{}", viewer.id)),
        run_id,
        watcher,
    };
    let bookmark = store.bookmark().await;
    let added = probe.add_two().await;
    note(Trial::Add, succeeded(&added));
    if let Ok([first, second]) = added {
        note(
            Trial::DuplicateRefused,
            refused(probe.add("first", json!({})).await, StoreError::Duplicate),
        );
        if store.viewer_is_owner().await == Ok(true) {
            note(Trial::ForgeryRefused, Verdict::Skipped(Skip::Owner));
            note(Trial::EditRefused, Verdict::Skipped(Skip::Owner));
        } else {
            note(Trial::ForgeryRefused, probe.forgery_is_refused().await.into());
            let edit = json!({ "Title": "edited" });
            let edited = store.site().change_item(lists::KUDOS, first, "*", &edit).await;
            note(Trial::EditRefused, refused(edited, StoreError::NoAccess));
        }
        note(Trial::Sorting, probe.sorts(second).await.into());
        note(Trial::Paging, probe.pages().await.into());
        let is_large = probe.is_large().await;
        let if_large =
            async |held: Pin<Box<dyn Future<Output = StoreResult<bool>> + '_>>| match &is_large {
                Ok(false) => Verdict::Skipped(Skip::ShortList),
                Ok(true) => held.await.into(),
                Err(error) => Verdict::Failed(Some(error.clone())),
            };
        note(Trial::LargeList, if_large(Box::pin(probe.finds_by_index())).await);
        note(Trial::DateOrder, if_large(Box::pin(probe.sorts_by_date())).await);
        note(Trial::Sifting, if_large(Box::pin(probe.sifts(second))).await);
        note(Trial::ChangeLog, probe.is_logged(second, bookmark).await.into());
    }
    // Even a failed add may have left a row.
    let cleared = probe.clear().await;
    if added.is_ok() {
        note(Trial::Withdraw, cleared.into());
    }
}

impl Probe<'_> {
    async fn add_two(&self) -> StoreResult<[RowId; 2]> {
        self.store.member(&self.viewer.login).await?;
        Ok([self.add_confirmed("first").await?, self.add_confirmed("second").await?])
    }

    async fn add_confirmed(&self, name: &str) -> StoreResult<RowId> {
        let add =
            async { rows::row_id(&self.add(name, json!({})).await?).ok_or(StoreError::Garbled) };
        let keys = [self.send_key(name)];
        // A check must end, so a look that fails counts as not finding the row.
        let find = async || {
            let found = self.rows_with(SEND_KEY, &keys).await.unwrap_or_default();
            Ok(found.first().and_then(rows::row_id))
        };
        write(add, find, self.watcher).await
    }

    async fn add(&self, name: &str, mut fields: Value) -> StoreResult<Value> {
        fields[RECIPIENT.to_string()] = self.viewer.id.0.into();
        fields[GROUP_KEY.name] = self.card.to_string().into();
        fields[SEND_KEY.name] = self.send_key(name).into();
        self.store.site().add_item(lists::KUDOS, &fields).await
    }

    /// These rows are no kudos, so the store would pass them over.
    async fn rows_with(&self, column: Column, texts: &[String]) -> StoreResult<Vec<Value>> {
        let conditions: Vec<_> = texts.iter().map(|text| has_text(column, text)).collect();
        self.store.site().any_of(lists::KUDOS, NARROW_ROW, &conditions).await
    }

    fn is_own(&self, row: &Value) -> bool {
        rows::user_id(&row["AuthorId"]) == Some(self.viewer.id)
    }

    fn send_key(&self, name: &str) -> String {
        format!("check.{}.{name}", self.run_id)
    }

    /// Poses as whoever set the wall up. SharePoint may refuse that, or quietly ignore it.
    async fn forgery_is_refused(&self) -> StoreResult<bool> {
        let settings = settings::row(self.store.site()).await?.ok_or(StoreError::NotSetUp)?;
        let forgery = json!({ "AuthorId": settings["AuthorId"], "Created": FORGED_DATE });
        match self.add("forged", forgery.clone()).await {
            Ok(_) => {}
            Err(error)
                if error == StoreError::NoAccess || crate::refusal::is_bad_request(&error) =>
            {
                return Ok(true);
            }
            Err(error) => return Err(error),
        }
        let stored = self.rows_with(SEND_KEY, &[self.send_key("forged")]).await?;
        let row = stored.first().ok_or(StoreError::NotFound)?;
        Ok(self.is_own(row) && rows::created(row) != rows::created(&forgery))
    }

    async fn sorts(&self, just_added: RowId) -> StoreResult<bool> {
        let (newest, _) = self.last_written(10).await?;
        let ids: Vec<_> = newest.iter().filter_map(rows::row_id).collect();
        Ok(ids.is_sorted_by(|newer, older| newer > older) && ids.first() >= Some(&just_added))
    }

    async fn pages(&self) -> StoreResult<bool> {
        let (first, Some(link)) = self.last_written(1).await? else { return Ok(false) };
        let (second, _) = self.store.site().follow(&link).await?;
        Ok(
            matches!((&first[..], &second[..]), ([newer], [older]) if rows::row_id(newer) > rows::row_id(older)),
        )
    }

    async fn last_written(&self, count: usize) -> StoreResult<RawPage> {
        let query = format!("{NARROW_ROW}&$orderby=Id%20desc&$top={count}");
        self.store.site().bare_items(lists::KUDOS, &query).await
    }

    async fn is_large(&self) -> StoreResult<bool> {
        let list = self.store.site().in_list(lists::KUDOS, "?$select=ItemCount", &[], None).await?;
        Ok(list["ItemCount"].as_u64() > Some(LIST_VIEW_THRESHOLD))
    }

    async fn finds_by_index(&self) -> StoreResult<bool> {
        let keys = ["first", "second"].map(|name| self.send_key(name));
        let by_key = self.rows_with(SEND_KEY, &keys).await?;
        let starts = starts_with(SEND_KEY, &keys[1]);
        let by_start = self.store.site().matching(lists::KUDOS, "$select=SendKey", &starts).await?;
        Ok(by_key.len() >= keys.len() && by_start.len() == 1)
    }

    async fn sorts_by_date(&self) -> StoreResult<bool> {
        let query = format!("{NARROW_ROW}&$orderby={CREATED}%20desc&$top=10");
        let (newest, _) = self.store.site().bare_items(lists::KUDOS, &query).await?;
        Ok(!newest.is_empty() && newest.iter().rev().map(rows::created).is_sorted())
    }

    /// Asks for a range of `Id`s, with a condition that no index serves.
    async fn sifts(&self, just_added: RowId) -> StoreResult<bool> {
        let floor = just_added.0.saturating_sub(LIST_VIEW_THRESHOLD as u32);
        let filter = [
            compare(ID, "gt", &floor),
            compare(ID, "le", &just_added),
            compare(AUTHOR, "eq", &self.viewer.id),
        ];
        let query = format!("$select=Id,{SEND_KEY}&$filter={}", filter.join(AND));
        let found = self.store.site().all_bare_items(lists::KUDOS, &query).await?;
        Ok(found.iter().any(|row| rows::row_id(row) == Some(just_added)))
    }

    async fn is_logged(
        &self,
        just_added: RowId,
        before: StoreResult<Bookmark>,
    ) -> StoreResult<bool> {
        let changes = self.store.changes_after(&before?.token).await?;
        Ok(changes.rows.contains(&(just_added, Change::Came)))
    }

    /// Withdraws the rows of this run and of earlier ones, and says whether the user's are gone.
    async fn clear(&self) -> StoreResult<bool> {
        let of_card = async || self.rows_with(GROUP_KEY, &[self.card.to_string()]).await;
        for row in of_card().await? {
            let id = rows::row_id(&row).ok_or(StoreError::Garbled)?;
            let is_gone = async || {
                Ok((self.store.site().has_item(lists::KUDOS, id).await == Ok(false)).then_some(()))
            };
            match write(self.store.remove(id), is_gone, self.watcher).await {
                // A forgery that worked is no longer the user's to delete.
                Err(StoreError::NoAccess) if !self.is_own(&row) => {}
                outcome => outcome?,
            }
        }
        Ok(!of_card().await?.iter().any(|row| self.is_own(row)))
    }
}

fn refused<T>(outcome: StoreResult<T>, expected: StoreError) -> Verdict {
    match outcome {
        Ok(_) => Verdict::Failed(None),
        Err(error) if error == expected => Verdict::Passed,
        Err(error) => Verdict::Failed(Some(error)),
    }
}
