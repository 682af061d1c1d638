//! What every card needs: people, the programme, a few whole rows, and sending.

use std::cell::{Cell, RefCell};

use async_trait::async_trait;
use futures::future::join;
use kudos_core::keys::{RowId, UserId, pair_prefix, team_prefix};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::programme::Programme;
use kudos_core::store::{Block, NewKudos, Page, Query, Store, StoreError, StoreResult};
use kudos_core::team;
use kudos_schema::departments::DIVISION;
use kudos_schema::kudos::{GIVER_KEY, GROUP_KEY, IMPORT_KEY, SEND_KEY};
use kudos_schema::preferences::{HIDDEN_CARD, HIDE_FROM_BOARDS};
use kudos_schema::{AUTHOR, FORMAT, ID};
use serde::Serialize;
use serde_json::Value;

use super::adding::{self, Added, GiverKeys};
use crate::columns;
use crate::filters::{both, compare, has_text, written_by};
use crate::http::odata_text;
use crate::layout::{self, Layout};
use crate::long_lists::OR;
use crate::refusal::is_bad_request;
use crate::site::Site;
use crate::{lists, rows, settings};

/// Enough for the launcher, unless the newest cards are to many people.
const NEWEST_ROWS: usize = 10;

const PEOPLE_IN_AN_ADDRESS: usize = 28;

pub struct ListStore {
    site: Site,
    viewer: RefCell<Option<Member>>,
    /// The key of the viewer's team, or empty.
    viewers_team: RefCell<String>,
    /// By the login that they were asked for, which may be an alias.
    members: RefCell<Vec<(String, Member)>>,
    /// As last read. An old one is safe but for reading thanks, which are all that an upgrade moves.
    layout: Cell<Option<Layout>>,
}

impl ListStore {
    pub fn new(site: Site) -> Self {
        Self {
            site,
            viewer: RefCell::default(),
            viewers_team: RefCell::default(),
            members: RefCell::default(),
            layout: Cell::default(),
        }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Rows that are added from now on name this team as their giver's.
    pub fn set_viewers_team(&self, key: &str) {
        self.viewers_team.replace(key.to_owned());
    }

    pub(super) async fn layout(&self) -> StoreResult<Layout> {
        match self.layout.get() {
            Some(layout) => Ok(layout),
            None => self.read_layout().await,
        }
    }

    pub(super) async fn read_layout(&self) -> StoreResult<Layout> {
        let layout = Layout::read(&self.site).await?;
        self.layout.set(Some(layout));
        Ok(layout)
    }

    /// An owner can upgrade the site under a wall that is open, so "no" is never taken from memory.
    pub(super) async fn has_by_now(&self, since: u64) -> StoreResult<bool> {
        Ok(self.layout.get().is_some_and(|layout| layout.has(since))
            || self.read_layout().await?.has(since))
    }

    /// Reads what needs the columns of format `since`. While the settings are still on their way, it
    /// is tried without waiting for them. `None` where the site lacks those columns.
    pub(super) async fn if_it_has<T>(
        &self,
        since: u64,
        read: impl AsyncFn() -> StoreResult<T>,
    ) -> StoreResult<Option<T>> {
        if self.layout.get().is_none() {
            match read().await {
                Err(error) if is_bad_request(&error) => {}
                outcome => return outcome.map(Some),
            }
        }
        if self.has_by_now(since).await? { read().await.map(Some) } else { Ok(None) }
    }

    async fn giver_keys(&self) -> StoreResult<Option<GiverKeys>> {
        let (id, has_keys) = (self.viewer().await?.id, self.layout().await?.has(GIVER_KEY.since));
        Ok(has_keys.then(|| GiverKeys { id, team: self.viewers_team.borrow().clone() }))
    }

    /// A browser keeps narrow rows, so a team's kudos or a leaver's must not pass for a broken row
    /// because the site had an upgrade or an import after its layout was read.
    pub(super) async fn narrow_rows(
        &self,
        read: impl AsyncFn(Layout) -> StoreResult<Block>,
    ) -> StoreResult<Block> {
        let mut layout = self.layout().await?;
        loop {
            let block = read(layout).await?;
            if block.unreadable.is_empty() {
                return Ok(block);
            }
            let latest = self.read_layout().await?;
            if (latest.format, latest.imports) == (layout.format, layout.imports) {
                return Ok(block);
            }
            layout = latest;
        }
    }

    /// They are asked for beside the settings, so before it is known which columns the list has.
    async fn departments(&self) -> StoreResult<Vec<Value>> {
        const NARROW: &str =
            "$select=Title,TeamKey,Retired,Division,Headcount,IsEstimate,MergedInto";
        if self.layout.get().is_none_or(|layout| layout.has(DIVISION.since)) {
            match self.site.all_bare_items(lists::DEPARTMENTS, NARROW).await {
                Err(error) if is_bad_request(&error) => {}
                outcome => return outcome,
            }
        }
        self.site.all_bare_items(lists::DEPARTMENTS, "$select=*,Retired").await
    }

    /// The preference rows that keep their author off the boards. An empty cell does too: that is what a deleted
    /// and recreated column leaves.
    pub(super) async fn opt_out_rows(
        &self,
        select: &str,
        among: Option<&[UserId]>,
    ) -> StoreResult<Vec<Value>> {
        let read = async |hides: &str| {
            let of_some = |people: &[UserId]| {
                let authors: Vec<_> =
                    people.iter().map(|user| compare(AUTHOR, "eq", user)).collect();
                both(hides, &format!("({})", authors.join(OR)))
            };
            let conditions = match among {
                Some(people) => people.chunks(PEOPLE_IN_AN_ADDRESS).map(of_some).collect(),
                None => vec![hides.to_owned()],
            };
            self.site.any_of(lists::PREFERENCES, select, &conditions).await
        };
        let hides = compare(HIDE_FROM_BOARDS, "ne", &0);
        let hides_no_card = both(&hides, &compare(HIDDEN_CARD, "eq", &"null"));
        match self.if_it_has(HIDDEN_CARD.since, async || read(&hides_no_card).await).await? {
            Some(rows) => Ok(rows),
            None => read(&hides).await,
        }
    }
}

#[async_trait(?Send)]
impl Store for ListStore {
    async fn viewer(&self) -> StoreResult<Member> {
        if let Some(viewer) = self.viewer.borrow().clone() {
            return Ok(viewer);
        }
        let viewer =
            read_user(&self.site.get("web/currentuser?$select=Id,Title,Email,LoginName").await?)?;
        self.viewer.replace(Some(viewer.clone()));
        Ok(viewer)
    }

    async fn member(&self, login: &str) -> StoreResult<Member> {
        if let Some((_, member)) = self.members.borrow().iter().find(|(known, _)| known == login) {
            return Ok(member.clone());
        }
        let member =
            read_user(&self.site.post("web/ensureuser", &EnsureUser { logon_name: login }).await?)?;
        self.members.borrow_mut().push((login.to_owned(), member.clone()));
        Ok(member)
    }

    async fn programme(&self) -> StoreResult<Programme> {
        let (stored, departments) = join(settings::rows(&self.site), self.departments()).await;
        let rows = stored?;
        let stored = layout::json_of(&self.site, &rows, settings::ROW_TITLE);
        let settings = settings::read_parsed(&stored.ok_or(StoreError::NotSetUp)?)?;
        let layout = Layout::among(&self.site, &rows)?;
        self.layout.set(Some(layout));
        let usage = layout::json_of(&self.site, &rows, settings::USAGE_ROW).unwrap_or_default();
        let departments: Vec<_> = departments?.iter().filter_map(settings::team_row).collect();
        Ok(Programme {
            settings,
            teams: team::standing(&departments),
            language: self.site.language(),
            never_used: settings::never_used(&usage),
            is_upgraded: layout.has(FORMAT),
        })
    }

    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        let conditions: Vec<_> = match query {
            Query::Newest => {
                let query = format!(
                    "{}&$orderby=Created%20desc&$top={NEWEST_ROWS}",
                    columns::for_cards_in_any_layout()
                );
                let (items, next) = self.site.bare_items(lists::KUDOS, &query).await?;
                // Only the settings say which rows an import vouches for.
                if items.iter().any(|item| item[IMPORT_KEY.name].is_string()) {
                    self.layout().await?;
                }
                return Ok(Page { has_more: next.is_some(), ..rows::page(&self.site, &items) });
            }
            Query::Ids(ids) => ids.iter().map(|id| compare(ID, "eq", id)).collect(),
            Query::Cards(cards) => {
                self.layout().await?;
                let keys = cards.iter().map(|card| (has_text(GROUP_KEY, &card.to_string()), card));
                keys.map(|(key, card)| self.site.own_rows_of(&key, card)).collect()
            }
            Query::Between { giver, recipient } => sent_with(&pair_prefix(giver, recipient), giver),
            Query::ToTeam { giver, team } => sent_with(&team_prefix(giver, team), giver),
        };
        let columns = format!("{}&$orderby=Id%20desc", columns::for_cards(self.layout().await?));
        Ok(rows::page(&self.site, &self.site.any_of(lists::KUDOS, &columns, &conditions).await?))
    }

    async fn add(&self, row: &NewKudos<'_>) -> Added {
        adding::one(&self.site, row, self.giver_keys().await?).await
    }

    async fn add_together(&self, rows: &[NewKudos<'_>]) -> StoreResult<Vec<Added>> {
        adding::together(&self.site, rows, self.giver_keys().await?).await
    }

    async fn key_holder(&self, send_key: &str) -> StoreResult<Option<UserId>> {
        let holding = [has_text(SEND_KEY, send_key)];
        let items = self.site.any_of(lists::KUDOS, "$select=AuthorId", &holding).await?;
        Ok(items.first().and_then(|item| rows::user_id(&item["AuthorId"])))
    }

    async fn remove(&self, id: RowId) -> StoreResult<()> {
        self.site.recycle(lists::KUDOS, id).await
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EnsureUser<'a> {
    logon_name: &'a str,
}

/// The condition for the rows of `giver` whose `SendKey` starts so.
fn sent_with(start: &str, giver: UserId) -> Vec<String> {
    vec![written_by(&format!("startswith({SEND_KEY},{})", odata_text(start)), giver)]
}

pub(super) fn read_user(user: &Value) -> StoreResult<Member> {
    rows::site_user(user).ok_or(StoreError::Garbled)
}
