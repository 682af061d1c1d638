//! Our lists, and how a site is asked for their rows. `docs/data.md` has their columns and rights.

use kudos_core::keys::RowId;
use kudos_core::store::{LARGEST_BLOCK, StoreError, StoreResult};
use kudos_core::text::split_around;
use serde::Serialize;
use serde_json::Value;

use crate::http::json_body;
use crate::refusal::is_bad_request;
use crate::site::{Headers, RawPage, Site, page};

pub const KUDOS: &str = kudos_schema::kudos::NAME;
pub const RESPONSES: &str = kudos_schema::responses::NAME;
pub const DEPARTMENTS: &str = kudos_schema::departments::NAME;
pub const SETTINGS: &str = kudos_schema::settings::NAME;
pub const PREFERENCES: &str = kudos_schema::preferences::NAME;
pub const REPORTS: &str = kudos_schema::reports::NAME;

/// Asks for an answer without the annotations, ETags among them, that outweigh a narrow row.
pub(crate) const BARE: Headers<'static> = &[("Accept", "application/json;odata.metadata=none")];

/// The path under `_api/` of the list that has this title now.
pub fn by_title(list: &str) -> String {
    format!("web/lists/getbytitle('{list}')")
}

/// A column that tells our list from another that has its title or its address.
pub(crate) fn telltale_column(list: &str) -> &'static str {
    kudos_schema::TELLTALES
        .iter()
        .find(|(name, _)| *name == list)
        .map_or("Id", |(_, column)| column)
}

impl Site {
    /// One page of a list's items. `query` follows the `?`, and names one of our columns.
    pub async fn items(&self, list: &'static str, query: &str) -> StoreResult<RawPage> {
        page(self.in_list(list, &format!("/items?{query}"), &[], None).await?)
    }

    /// Like [`Self::items`], with nothing but the columns.
    pub async fn bare_items(&self, list: &'static str, query: &str) -> StoreResult<RawPage> {
        page(self.in_list(list, &format!("/items?{query}"), BARE, None).await?)
    }

    /// Every item of a list, however many pages that takes.
    pub async fn all_items(&self, list: &'static str, query: &str) -> StoreResult<Vec<Value>> {
        self.all_from(self.items(list, &format!("{query}&$top={LARGEST_BLOCK}")).await?).await
    }

    /// Like [`Self::all_items`], with nothing but the columns.
    pub async fn all_bare_items(&self, list: &'static str, query: &str) -> StoreResult<Vec<Value>> {
        self.all_from(self.bare_items(list, &format!("{query}&$top={LARGEST_BLOCK}")).await?).await
    }

    pub async fn add_item(
        &self,
        list: &'static str,
        fields: &impl Serialize,
    ) -> StoreResult<Value> {
        self.in_list(list, "/items", &[], Some(&json_body(fields))).await
    }

    /// Changes a row, unless it has changed since `etag`. A row that is gone is
    /// [`StoreError::NotFound`].
    pub async fn change_item(
        &self,
        list: &'static str,
        id: RowId,
        etag: &str,
        fields: &Value,
    ) -> StoreResult<()> {
        let outcome = self.merge(&self.item_path(list, id).await?, etag, fields).await;
        self.confirm_absence(list, id, outcome).await
    }

    /// Moves a row to the recycle bin. Succeeds, too, when it is already gone.
    pub async fn recycle(&self, list: &'static str, id: RowId) -> StoreResult<()> {
        let recycle = async || {
            let path = format!("{}/recycle", self.item_path(list, id).await?);
            self.call(&path, &[], Some("")).await.map(drop)
        };
        let mut outcome = recycle().await;
        if outcome == Err(StoreError::NotFound) {
            // The list may have been renamed since it last answered.
            self.pin_list(list, None);
            outcome = recycle().await;
        }
        match self.confirm_absence(list, id, outcome).await {
            Err(StoreError::NotFound) => Ok(()),
            outcome => outcome,
        }
    }

    /// The path of the list that was created under this name, whatever it is called now.
    pub fn list_by_address(&self, list: &str) -> String {
        let mut site = self.path().replace('\'', "''");
        while let Some((before, after)) = split_around(&site, "%27") {
            site = [before, "''", after].concat();
        }
        format!("web/GetList('{site}/Lists/{list}')")
    }

    /// A row's number means something only in the right list, so this makes sure of the list first.
    pub(crate) async fn item_path(&self, list: &'static str, id: RowId) -> StoreResult<String> {
        if self.known_path(list).is_none() {
            self.has_item(list, id).await?;
        }
        let path = self.known_path(list).ok_or(StoreError::MissingList(list))?;
        Ok(format!("{path}/items({id})"))
    }

    /// Calls `rest` on a list, which is sought by its title and then by its address.
    ///
    /// A rename changes only the title. The address can't come first: where an older list held it,
    /// SharePoint gave ours another.
    pub(crate) async fn in_list(
        &self,
        list: &'static str,
        rest: &str,
        headers: Headers<'_>,
        body: Option<&str>,
    ) -> StoreResult<Value> {
        let known = self.known_path(list);
        let usual = [by_title(list), self.list_by_address(list)];
        let paths = known.iter().chain(usual.iter().filter(|path| known.as_ref() != Some(path)));
        let mut problem = None;
        for path in paths {
            match self.call(&format!("{path}{rest}"), headers, body).await {
                Ok(answer) => {
                    // Only a call on items names our columns, and so proves the list to be ours.
                    if rest.starts_with("/items") && known.as_ref() != Some(path) {
                        self.pin_list(list, Some(path.clone()));
                    }
                    return Ok(answer);
                }
                Err(StoreError::NotFound) => {}
                Err(error) if known.is_none() && may_be_another_list(&error) => {
                    problem.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
        Err(problem.unwrap_or(StoreError::MissingList(list)))
    }

    /// SharePoint answers 404 or 400 for a row that is gone, and both for other reasons too.
    async fn confirm_absence(
        &self,
        list: &'static str,
        id: RowId,
        outcome: StoreResult<()>,
    ) -> StoreResult<()> {
        match outcome {
            Err(error) if error == StoreError::NotFound || is_bad_request(&error) => {
                Err(match (self.has_item(list, id).await?, error) {
                    (false, _) => StoreError::NotFound,
                    (true, StoreError::NotFound) => StoreError::Conflict,
                    (true, error) => error,
                })
            }
            outcome => outcome,
        }
    }

    pub(crate) async fn has_item(&self, list: &'static str, id: RowId) -> StoreResult<bool> {
        let query = format!("$select={}&$filter=Id%20eq%20{id}", telltale_column(list));
        Ok(!self.items(list, &query).await?.0.is_empty())
    }

    pub(crate) fn known_path(&self, list: &str) -> Option<String> {
        let paths = self.list_paths.borrow();
        paths.iter().find(|(known, _)| *known == list).map(|(_, path)| path.clone())
    }

    /// Says where a list is to be asked first.
    pub(crate) fn pin_list(&self, list: &'static str, path: Option<String>) {
        let mut paths = self.list_paths.borrow_mut();
        paths.retain(|(known, _)| *known != list);
        paths.extend(path.map(|path| (list, path)));
    }
}

fn may_be_another_list(error: &StoreError) -> bool {
    *error == StoreError::NoAccess || is_bad_request(error)
}
