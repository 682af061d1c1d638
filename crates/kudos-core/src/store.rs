//! Where kudos are kept.
//!
//! There are two traits so that the inline card, which needs only [`Store`], links nothing of
//! [`Archive`].

use async_trait::async_trait;

use crate::calendar::Timestamp;
use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::{Card, Kudos, Member};
use crate::programme::{OptOuts, Programme};

pub type StoreResult<T> = Result<T, StoreError>;

/// The messages here are for logs and tests. Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("not set up")]
    NotSetUp,
    #[error("the list {0} is missing")]
    MissingList(&'static str),
    /// Anything but a list: a row, a person, a site.
    #[error("not found")]
    NotFound,
    #[error("no access")]
    NoAccess,
    #[error("the sign-in has expired")]
    SignedOut,
    #[error("throttled")]
    Busy,
    #[error("no answer")]
    Unreachable,
    #[error("the answer could not be read")]
    Garbled,
    #[error("the host has no SharePoint client")]
    NoClient,
    #[error("the lists are in a newer format")]
    NewerFormat,
    #[error("the settings are damaged")]
    DamagedSettings,
    #[error("the key is taken")]
    Duplicate,
    #[error("changed meanwhile")]
    Conflict,
    #[error("over the list view threshold")]
    OverThreshold,
    #[error("the newest rows hold no kudos")]
    NothingToShow,
    #[error("HTTP {} {}", .0.status, .0.code)]
    Failed(Failure),
}

/// A refusal for which we have no kind of our own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: u16,
    pub code: String,
    /// The service's words, in the site's language. They can name people.
    pub reason: String,
}

/// Giving kudos, and reading a few.
#[async_trait(?Send)]
pub trait Store {
    /// The signed-in user.
    async fn viewer(&self) -> StoreResult<Member>;
    /// The site's record of a directory person. Every alias of a person gives the same one.
    async fn member(&self, login: &str) -> StoreResult<Member>;
    async fn programme(&self) -> StoreResult<Programme>;
    async fn opt_outs(&self) -> StoreResult<OptOuts>;
    /// Whole rows, newest first.
    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>>;
    /// Fails with [`StoreError::Duplicate`] when the `send_key` is taken.
    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)>;
    /// Succeeds, too, when the row is already gone.
    async fn remove(&self, id: RowId) -> StoreResult<()>;
}

/// What only the wall needs.
#[async_trait(?Send)]
pub trait Archive: Store {
    /// At most `size` narrow rows, newest first and unfiltered, from the top or from a cursor.
    async fn block(&self, from: Option<&Cursor>, size: usize) -> StoreResult<Page<Credit>>;
    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()>;
    async fn report(&self, kudos: RowId, reason: &str) -> StoreResult<()>;
    /// The viewer's open reports: the row that each is about, and its reason.
    async fn own_reports(&self) -> StoreResult<Vec<(RowId, String)>>;
    /// Only decides what to offer. The lists' rights decide what succeeds.
    async fn viewer_is_owner(&self) -> StoreResult<bool>;
}

/// The ways to find rows that still work in a list of any size.
#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    /// One page, from the top or from a cursor.
    Newest(Option<&'a Cursor>),
    Ids(&'a [RowId]),
    SendKeys(&'a [String]),
    /// The newest whose `SendKey` claims this pair. Check the giver of each.
    Between {
        giver: UserId,
        recipient: UserId,
    },
    /// Originals and added thanks. SharePoint refuses where they are over 5,000.
    Cards(&'a [CardKey]),
}

/// Where the next page starts. Only the store that made it can read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<Row> {
    pub rows: Vec<Row>,
    /// Rows that lack a date, a giver or a recipient.
    pub unreadable: Vec<RowId>,
    /// `None` only at the end of the list. An empty page may have one.
    pub next: Option<Cursor>,
}

impl<Row> Default for Page<Row> {
    fn default() -> Self {
        Self { rows: Vec::new(), unreadable: Vec::new(), next: None }
    }
}

/// The columns of a row that counting needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit {
    pub id: RowId,
    pub created: Timestamp,
    pub giver: UserId,
    pub recipient: UserId,
    pub value: String,
    pub team: String,
    pub card: Option<CardKey>,
}

impl From<&Kudos> for Credit {
    fn from(kudos: &Kudos) -> Self {
        Self {
            id: kudos.id,
            created: kudos.created,
            giver: kudos.giver.id,
            recipient: kudos.recipient.id,
            value: kudos.value.clone(),
            team: kudos.team.clone(),
            card: kudos.card.clone(),
        }
    }
}

/// A row to write. The store adds the giver and the time.
#[derive(Clone, Debug)]
pub struct NewKudos<'a> {
    pub recipient: &'a Member,
    pub message: &'a str,
    pub value: &'a str,
    pub team: &'a str,
    pub card: &'a CardKey,
    pub send_key: String,
}

impl NewKudos<'_> {
    pub(crate) fn stored(&self, id: RowId, created: Timestamp, giver: &Member) -> Kudos {
        Kudos {
            id,
            created,
            giver: giver.clone(),
            recipient: self.recipient.clone(),
            message: self.message.into(),
            value: self.value.into(),
            team: self.team.into(),
            card: Some(self.card.clone()),
        }
    }
}

/// The `count` newest cards, or as many as a few pages hold: an inline card never scans.
pub async fn newest_cards(store: &dyn Store, count: usize) -> StoreResult<Vec<Card>> {
    const MOST_PAGES: usize = 20;
    let (mut rows, mut cards, mut from, mut is_all_read) = (Vec::new(), Vec::new(), None, true);
    for _ in 0..MOST_PAGES {
        let page = store.find(Query::Newest(from.as_ref())).await?;
        is_all_read &= page.unreadable.is_empty();
        rows.extend(page.rows);
        from = page.next;
        cards = Card::group(rows.clone());
        // A page can end inside a card, so only the start of a further one shows that it is whole.
        if cards.len() > count || from.is_none() {
            break;
        }
    }
    if cards.is_empty() && (from.is_some() || !is_all_read) {
        return Err(StoreError::NothingToShow);
    }
    cards.truncate(count);
    Ok(cards)
}
