//! What only the wall needs of the lists.

use async_trait::async_trait;
use kudos_core::calendar::Timestamp;
use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::keys::{CardKey, Role, RowId, UserId};
use kudos_core::kudos::{AddedThanks, Card, Kudos, Member, Reply};
use kudos_core::store::{
    Archive, Block, Bookmark, Changes, Credit, Overview, Page, Party, Query, Recent, Report,
    Searchable, Store, StoreError, StoreResult,
};
use kudos_schema::FORMAT;
use kudos_schema::kudos::{GROUP_KEY, RECIPIENT};
use kudos_schema::preferences::HIDE_FROM_BOARDS;
use serde_json::json;

use super::list_store::{ListStore, read_user};
use super::{change_log, credits, hidings, recent, replies, reports, searchable, thanks};
use crate::columns;
use crate::filters::{both, compare, has_text};
use crate::{lists, rows};

/// The bit of `ManageWeb` in the low half of a permission mask.
const MANAGE_WEB: u64 = 1 << 30;

impl ListStore {
    /// Somebody who came with an import, and whom the site knows only from their kudos.
    async fn named_on_a_row(&self, id: UserId) -> StoreResult<Member> {
        for role in [Role::Recipient, Role::Giver] {
            let theirs = self.credits_of(&Party::Person(role, id), Timestamp::MIN).await?.credits;
            let first = Vec::from_iter(theirs.first().map(|credit| credit.id));
            let cards = Card::group(self.find(Query::Ids(&first)).await?.rows);
            if let Some(person) = cards.iter().flat_map(Card::people).find(|one| one.id == id) {
                return Ok(person.clone());
            }
        }
        Err(StoreError::NotFound)
    }
}

#[async_trait(?Send)]
impl Archive for ListStore {
    fn address(&self) -> Option<&str> {
        Some(self.site().url())
    }

    async fn user(&self, id: UserId) -> StoreResult<Member> {
        if id.is_stand_in() {
            return self.named_on_a_row(id).await;
        }
        read_user(
            &self
                .site()
                .get(&format!("web/getuserbyid({id})?$select=Id,Title,Email,LoginName"))
                .await?,
        )
    }

    async fn searchable(&self, ids: &[RowId]) -> StoreResult<Vec<Searchable>> {
        searchable::read(self.site(), ids).await
    }

    async fn set_hidden(&self, card: &str, hidden: bool) -> StoreResult<()> {
        hidings::set(self, card, hidden).await
    }

    async fn credits_by_id(&self, ids: &[RowId]) -> StoreResult<Block> {
        self.narrow_rows(async |layout| credits::by_id(self.site(), layout, ids).await).await
    }

    async fn credits_after(&self, row: RowId) -> StoreResult<Block> {
        credits::after(self.site(), row, self.layout()).await
    }

    async fn for_others(&self, cards: &[CardKey], recipient: UserId) -> StoreResult<Vec<Kudos>> {
        let columns = columns::for_cards(self.layout().await?);
        let is_another = compare(RECIPIENT, "ne", &recipient);
        let of_card = |card: &CardKey| {
            both(
                &self.site().own_rows_of(&has_text(GROUP_KEY, &card.to_string()), card),
                &is_another,
            )
        };
        let conditions: Vec<_> = cards.iter().map(of_card).collect();
        let search = async |conditions: &[String]| {
            let most = conditions.len() * MOST_RECIPIENTS;
            self.site().first_of(lists::KUDOS, &columns, conditions, most).await
        };
        let (mut items, has_more) = search(&conditions).await?;
        // One card that was written past the app must not crowd out the others.
        if has_more {
            items.clear();
            for condition in conditions.chunks(1) {
                items.extend(search(condition).await?.0);
            }
        }
        Ok(rows::page(self.site(), &items).rows)
    }

    async fn recent(&self, wanted: Recent<'_>, size: usize) -> StoreResult<Page<Credit>> {
        recent::read(self, wanted, size).await
    }

    async fn bookmark(&self) -> StoreResult<Bookmark> {
        change_log::bookmark(self.site()).await
    }

    async fn changes_after(&self, token: &str) -> StoreResult<Changes> {
        change_log::changes_after(self.site(), token).await
    }

    async fn thanks(&self, cards: &[CardKey], by: Option<UserId>) -> StoreResult<Vec<AddedThanks>> {
        Ok(thanks::read(self, cards, by, None).await?.rows)
    }

    async fn first_thanks(&self, cards: &[CardKey], most: usize) -> StoreResult<Page<AddedThanks>> {
        thanks::read(self, cards, None, Some(most)).await
    }

    async fn add_thanks(&self, card: &CardKey, row: &Kudos) -> StoreResult<AddedThanks> {
        thanks::add(self, card, row).await
    }

    async fn remove_thanks(&self, row: &AddedThanks) -> StoreResult<()> {
        thanks::remove(self, row.id, row.is_among_kudos).await
    }

    async fn replies(&self, cards: &[CardKey], most: Option<usize>) -> StoreResult<Page<Reply>> {
        replies::read(self, cards, most).await
    }

    async fn own_reply(&self, send_key: &str) -> StoreResult<Option<Reply>> {
        replies::own(self, send_key).await
    }

    async fn add_reply(&self, card: &CardKey, message: &str, send_key: &str) -> StoreResult<Reply> {
        replies::add(self, card, message, send_key).await
    }

    async fn has_reply(&self, id: RowId) -> StoreResult<bool> {
        self.site().has_item(lists::RESPONSES, id).await
    }

    async fn remove_reply(&self, id: RowId) -> StoreResult<()> {
        self.site().recycle(lists::RESPONSES, id).await
    }

    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()> {
        let own = self.opt_out_rows("$select=Id", Some(&[self.viewer().await?.id])).await?;
        if !hidden {
            for row in own.iter().filter_map(rows::row_id) {
                self.site().recycle(lists::PREFERENCES, row).await?;
            }
        } else if own.is_empty() {
            self.site()
                .add_item(lists::PREFERENCES, &json!({ HIDE_FROM_BOARDS.name: true }))
                .await?;
        }
        Ok(())
    }

    async fn report(&self, report: &Report, card: Option<&CardKey>) -> StoreResult<()> {
        reports::add(self, report, card).await
    }

    async fn own_reports(&self) -> StoreResult<Vec<Report>> {
        reports::own(self).await
    }

    async fn viewer_is_owner(&self) -> StoreResult<bool> {
        let rights = self.site().get("web/EffectiveBasePermissions").await?;
        // A 64-bit number is text in some OData modes.
        let low = rights["Low"].as_u64().or_else(|| rights["Low"].as_str()?.parse().ok());
        Ok(low.ok_or(StoreError::Garbled)? & MANAGE_WEB != 0)
    }

    async fn awaits_upgrade(&self) -> StoreResult<bool> {
        Ok(!self.layout().await?.has(FORMAT))
    }
}
