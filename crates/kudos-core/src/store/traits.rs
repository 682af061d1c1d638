//! What a store does. There are three traits so that the compose card links nothing of
//! [`Overview`], and the launcher nothing of [`Archive`].

use async_trait::async_trait;

use super::error::StoreResult;
use super::rows::{
    Block, Bookmark, Changes, Credit, Cursor, Hiding, NewKudos, Page, Party, Query, Recent, Report,
    Searchable, Walk,
};
use crate::calendar::Timestamp;
use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::{AddedThanks, Card, Kudos, Member, Reply};
use crate::programme::{OptOuts, Programme};

/// Giving kudos, and reading a few.
#[async_trait(?Send)]
pub trait Store {
    /// The signed-in user.
    async fn viewer(&self) -> StoreResult<Member>;
    /// The site's record of a directory person. Every alias of a person gives the same one.
    async fn member(&self, login: &str) -> StoreResult<Member>;
    async fn programme(&self) -> StoreResult<Programme>;
    /// Whole rows.
    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>>;
    /// Fails with `Duplicate` when the `send_key` is taken.
    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)>;
    /// The same in one request, with an outcome for each of the first rows. Any others are still to
    /// be added.
    async fn add_together(
        &self,
        _: &[NewKudos<'_>],
    ) -> StoreResult<Vec<StoreResult<(RowId, Timestamp)>>> {
        Ok(Vec::new())
    }
    /// Who wrote the row that has this `SendKey`.
    async fn key_holder(&self, send_key: &str) -> StoreResult<Option<UserId>>;
    /// Succeeds, too, when the row is already gone.
    async fn remove(&self, id: RowId) -> StoreResult<()>;
}

/// What the launcher needs too.
#[async_trait(?Send)]
pub trait Overview: Store {
    /// Those `among` a few people who have opted out, or else all who have.
    async fn opt_outs(&self, among: Option<&[UserId]>) -> StoreResult<OptOuts>;
    /// Narrow rows, from the start of `walk` or from a cursor of the same walk. A walk in order
    /// gives at most `size`. Fails with `OverThreshold` where this walk is refused.
    async fn block(&self, walk: Walk, from: Option<&Cursor>, size: usize) -> StoreResult<Block>;
    /// Every kudos of `party` that is no older than `since`.
    async fn credits_of(&self, party: &Party, since: Timestamp) -> StoreResult<Block>;
    /// What recipients have hidden `among` a few cards, or else of all.
    async fn hidings(&self, among: Option<&[Card]>) -> StoreResult<Vec<Hiding>>;
    async fn own_hidings(&self) -> StoreResult<Vec<Hiding>>;
    /// Whether an import brought this row.
    fn is_imported(&self, _: &Credit) -> bool {
        false
    }

    /// The highest `Id` that the viewer has been shown as new to them, or 0.
    async fn last_seen(&self) -> StoreResult<RowId>;
    /// Never lowers it.
    async fn mark_seen(&self, row: RowId) -> StoreResult<()>;
}

/// What only the wall needs.
#[async_trait(?Send)]
pub trait Archive: Overview {
    /// What tells these lists from all others. `None` where they end with the card.
    fn address(&self) -> Option<&str>;
    async fn user(&self, id: UserId) -> StoreResult<Member>;

    /// Those of `ids` that exist, in any order.
    async fn searchable(&self, ids: &[RowId]) -> StoreResult<Vec<Searchable>>;

    /// Hides the viewer's row of the card with this name, or shows it again.
    async fn set_hidden(&self, card: &str, hidden: bool) -> StoreResult<()>;
    /// Those of `ids` that exist, and perhaps rows between them.
    async fn credits_by_id(&self, ids: &[RowId]) -> StoreResult<Block>;
    /// The first hundred or so with a higher `Id`. It waits for no other request.
    async fn credits_after(&self, _: RowId) -> StoreResult<Block> {
        Ok(Block::default())
    }
    /// The rows of `cards` that are not for `recipient`, up to as many as those cards can have.
    async fn for_others(&self, cards: &[CardKey], recipient: UserId) -> StoreResult<Vec<Kudos>>;
    /// The newest `size` of them, in any order. Where they are too many to search, it looks only
    /// among the last rows written.
    async fn recent(&self, recent: Recent<'_>, size: usize) -> StoreResult<Page<Credit>>;

    async fn bookmark(&self) -> StoreResult<Bookmark>;
    /// One page of the change log.
    async fn changes_after(&self, token: &str) -> StoreResult<Changes>;

    /// The thanks on `cards`: those `by` one person, or else everyone's.
    async fn thanks(&self, cards: &[CardKey], by: Option<UserId>) -> StoreResult<Vec<AddedThanks>>;
    /// About `most` of them. Where they are costly to find, it may be none.
    async fn first_thanks(&self, cards: &[CardKey], most: usize) -> StoreResult<Page<AddedThanks>>;
    /// Adds the viewer's thanks to the card of this row.
    async fn add_thanks(&self, card: &CardKey, row: &Kudos) -> StoreResult<AddedThanks>;
    /// Succeeds, too, when it is already gone.
    async fn remove_thanks(&self, thanks: &AddedThanks) -> StoreResult<()>;

    /// The replies on `cards`, oldest first: about the first `most`, or else all.
    async fn replies(&self, cards: &[CardKey], most: Option<usize>) -> StoreResult<Page<Reply>>;

    /// The viewer's reply that has this `SendKey`.
    async fn own_reply(&self, send_key: &str) -> StoreResult<Option<Reply>>;

    /// Fails with `Duplicate` when the `send_key` is taken.
    async fn add_reply(&self, card: &CardKey, message: &str, send_key: &str) -> StoreResult<Reply>;

    async fn has_reply(&self, id: RowId) -> StoreResult<bool>;

    /// Succeeds, too, when it is already gone.
    async fn remove_reply(&self, id: RowId) -> StoreResult<()>;

    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()>;
    /// `card` is the key of the row's card, which outlasts the row.
    async fn report(&self, report: &Report, card: Option<&CardKey>) -> StoreResult<()>;
    /// Those that are still open.
    async fn own_reports(&self) -> StoreResult<Vec<Report>>;
    /// Only decides what to offer. The lists' rights decide what succeeds.
    async fn viewer_is_owner(&self) -> StoreResult<bool>;
    async fn awaits_upgrade(&self) -> StoreResult<bool>;
}
