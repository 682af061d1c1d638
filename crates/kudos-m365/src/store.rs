//! Kudos in SharePoint lists.

use std::cell::RefCell;

use async_trait::async_trait;
use futures::future::join;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{RowId, UserId, pair_prefix};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::programme::{OptOuts, Programme};
use kudos_core::store::{
    Archive, Credit, Cursor, NewKudos, Page, Query, Store, StoreError, StoreResult,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::http::odata_text;
use crate::site::Site;
use crate::{lists, rows, settings};

/// Rows with their text and names, in one page.
const PAGE_SIZE: usize = 30;

/// The bit of `ManageWeb` in the low half of a permission mask.
const MANAGE_WEB: u64 = 1 << 30;

pub struct ListStore {
    site: Site,
    viewer: RefCell<Option<Member>>,
    /// By the login that they were asked for, which may be an alias.
    members: RefCell<Vec<(String, Member)>>,
}

impl ListStore {
    pub fn new(site: Site) -> Self {
        Self { site, viewer: RefCell::default(), members: RefCell::default() }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    async fn newest(&self, from: Option<&Cursor>) -> StoreResult<Page<Kudos>> {
        let items = match from {
            Some(Cursor(link)) => self.site.follow(link).await?,
            None => {
                let query = format!("{}&$orderby=Id%20desc&$top={PAGE_SIZE}", rows::KUDOS_COLUMNS);
                self.site.items(lists::KUDOS, &query).await?
            }
        };
        Ok(rows::page(items, rows::kudos))
    }

    /// Each preference row that hides its author.
    async fn hiding_rows(&self) -> StoreResult<Vec<(RowId, UserId)>> {
        let items =
            self.site.all_items(lists::PREFERENCES, "$select=Id,AuthorId,HideFromBoards").await?;
        // An empty cell hides too: that is what a deleted and recreated column leaves.
        let hiding = items.iter().filter(|item| item["HideFromBoards"] != false);
        Ok(hiding
            .filter_map(|item| rows::row_id(item).zip(rows::user_id(&item["AuthorId"])))
            .collect())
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
        let (stored, departments) = join(
            settings::row(&self.site),
            self.site.all_items(lists::DEPARTMENTS, "$select=Title,TeamKey,Retired"),
        )
        .await;
        let row = stored?.ok_or(StoreError::NotSetUp)?;
        Ok(Programme {
            settings: settings::read_parsed(
                &self.site.client().parse(row["Settings"].as_str().unwrap_or_default()),
            )?,
            teams: departments?.iter().filter_map(settings::team).collect(),
        })
    }

    async fn opt_outs(&self) -> StoreResult<OptOuts> {
        Ok(self.hiding_rows().await?.into_iter().map(|(_, user)| user).collect())
    }

    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        let equals = |column: &str, text: &str| format!("{column}%20eq%20{}", odata_text(text));
        let conditions: Vec<_> = match query {
            Query::Newest(from) => return self.newest(from).await,
            Query::Ids(ids) => ids.iter().map(|id| format!("Id%20eq%20{id}")).collect(),
            Query::SendKeys(keys) => keys.iter().map(|key| equals("SendKey", key)).collect(),
            Query::Cards(cards) => {
                cards.iter().map(|card| equals("GroupKey", &card.to_string())).collect()
            }
            Query::Between { giver, recipient } => {
                vec![format!("startswith(SendKey,{})", odata_text(&pair_prefix(giver, recipient)))]
            }
        };
        let columns = format!("{}&$orderby=Id%20desc", rows::KUDOS_COLUMNS);
        let items = self.site.any_of(lists::KUDOS, &columns, &conditions).await?;
        Ok(rows::page((items, None), rows::kudos))
    }

    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)> {
        let fields = KudosFields {
            group_key: &row.card.to_string(),
            message: row.message,
            recipient_id: row.recipient.id.0,
            send_key: &row.send_key,
            team_key: row.team,
            value_key: row.value,
        };
        let item = self.site.add_item(lists::KUDOS, &fields).await?;
        rows::row_id(&item).zip(rows::created(&item)).ok_or(StoreError::Garbled)
    }

    async fn remove(&self, id: RowId) -> StoreResult<()> {
        self.site.recycle(lists::KUDOS, id).await
    }
}

#[async_trait(?Send)]
impl Archive for ListStore {
    async fn block(&self, from: Option<&Cursor>, size: usize) -> StoreResult<Page<Credit>> {
        // The size changes between blocks, so only the link's place in the list is reused.
        let place = match from {
            Some(Cursor(link)) => {
                format!("&$skiptoken={}", skip_token(link).ok_or(StoreError::Garbled)?)
            }
            None => String::new(),
        };
        let query = format!("{}&$orderby=Id%20desc&$top={size}{place}", rows::CREDIT_COLUMNS);
        Ok(rows::page(self.site.bare_items(lists::KUDOS, &query).await?, rows::credit))
    }

    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()> {
        let viewer = self.viewer().await?.id;
        let mut own = self.hiding_rows().await?;
        own.retain(|(_, author)| *author == viewer);
        if !hidden {
            for (row, _) in own {
                self.site.recycle(lists::PREFERENCES, row).await?;
            }
        } else if own.is_empty() {
            self.site.add_item(lists::PREFERENCES, &json!({ "HideFromBoards": true })).await?;
        }
        Ok(())
    }

    async fn report(&self, kudos: RowId, reason: &str) -> StoreResult<()> {
        self.site
            .add_item(lists::REPORTS, &json!({ "KudosId": kudos.0, "Reason": reason }))
            .await
            .map(drop)
    }

    async fn own_reports(&self) -> StoreResult<Vec<(RowId, String)>> {
        let viewer = self.viewer().await?.id;
        // Staff are given only their own rows, but an owner gets everyone's.
        let items = self.site.all_items(lists::REPORTS, "$select=AuthorId,KudosId,Reason").await?;
        let own = items.iter().filter(|item| rows::user_id(&item["AuthorId"]) == Some(viewer));
        let read = |item: &Value| {
            Some((RowId(item["KudosId"].as_f64()? as u32), rows::text(&item["Reason"])))
        };
        Ok(own.filter_map(read).collect())
    }

    async fn viewer_is_owner(&self) -> StoreResult<bool> {
        let rights = self.site.get("web/EffectiveBasePermissions").await?;
        // A 64-bit number is text in some OData modes.
        let low = rights["Low"].as_u64().or_else(|| rights["Low"].as_str()?.parse().ok());
        Ok(low.ok_or(StoreError::Garbled)? & MANAGE_WEB != 0)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EnsureUser<'a> {
    logon_name: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct KudosFields<'a> {
    group_key: &'a str,
    message: &'a str,
    recipient_id: u32,
    send_key: &'a str,
    team_key: &'a str,
    value_key: &'a str,
}

/// The `$skiptoken` of a next link, still encoded. SharePoint writes the `$` as `%24`.
fn skip_token(link: &str) -> Option<&str> {
    let (_, rest) = link.split_once("skiptoken=")?;
    rest.split('&').next()
}

fn read_user(user: &Value) -> StoreResult<Member> {
    rows::site_user(user).ok_or(StoreError::Garbled)
}
