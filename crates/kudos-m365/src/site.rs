//! SharePoint's REST conventions: addresses, paging and errors.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use crate::http::{Client, Request, Response, Service};
use crate::lists;

/// `SPDuplicateValuesFoundException`. It comes as a 500, and its text is localised.
const DUPLICATE_VALUE: &str = "-2130575169";
/// `SPQueryThrottledException`, also a 500.
const OVER_THRESHOLD: &str = "-2147024860";
/// The most rows that one request returns.
const LARGEST_PAGE: usize = 5000;

#[derive(Clone)]
pub struct Site {
    client: Client,
    url: String,
}

impl Site {
    pub fn new(client: Client, url: &str) -> Self {
        Self { client, url: url.trim().trim_end_matches('/').to_owned() }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The data site that the tenant property names. Any site can be asked.
    pub async fn data_site(&self) -> StoreResult<Self> {
        let entity = self.get(&format!("web/GetStorageEntity('{}')", lists::SITE_PROPERTY)).await?;
        let url = entity["Value"].as_str().map(str::trim).filter(|url| !url.is_empty());
        Ok(self.sibling(url.ok_or(StoreError::NotSetUp)?))
    }

    /// Another site of this tenant, by its address or by a path such as `/sites/kudos`.
    pub fn sibling(&self, address: &str) -> Self {
        let origin = if address.starts_with('/') { origin(&self.url) } else { "" };
        Self::new(self.client.clone(), &format!("{origin}{address}"))
    }

    /// `path` is under `_api/`. Whatever is not found is [`StoreError::NotSetUp`].
    pub async fn get(&self, path: &str) -> StoreResult<Value> {
        self.call(self.api(path), &[], None).await
    }

    pub async fn post(&self, path: &str, body: &Value) -> StoreResult<Value> {
        self.call(self.api(path), &[], Some(body.to_string())).await
    }

    /// Changes what is at `path`, unless it has changed since `etag`. `*` overwrites.
    pub async fn merge(&self, path: &str, etag: &str, body: &Value) -> StoreResult<()> {
        let headers = [("X-HTTP-Method", "MERGE"), ("If-Match", etag)];
        self.call(self.api(path), &headers, Some(body.to_string())).await.map(drop)
    }

    pub async fn add_item(&self, list: &str, fields: &Value) -> StoreResult<Value> {
        self.post(&format!("{}/items", lists::path(list)), fields).await
    }

    /// Moves a row to the recycle bin. Succeeds, too, when it is already gone.
    pub async fn recycle(&self, list: &str, id: RowId) -> StoreResult<()> {
        let url = self.api(&format!("{}/items({id})/recycle", lists::path(list)));
        match self.call(url, &[], Some(String::new())).await {
            Ok(_) => Ok(()),
            // A missing row and a missing list are both a 404, and only the first is success.
            Err(StoreError::NotSetUp) => {
                self.get(&format!("{}?$select=Id", lists::path(list))).await.map(drop)
            }
            Err(error) => Err(error),
        }
    }

    /// One page of a list's items, and the link to the next. `query` follows the `?`.
    pub async fn items(
        &self,
        list: &str,
        query: &str,
    ) -> StoreResult<(Vec<Value>, Option<String>)> {
        self.follow(&self.items_url(list, query)).await
    }

    /// Like [`Self::items`], without the annotations, ETags among them, that outweigh a narrow row.
    pub async fn bare_items(
        &self,
        list: &str,
        query: &str,
    ) -> StoreResult<(Vec<Value>, Option<String>)> {
        let bare = [("Accept", "application/json;odata.metadata=none")];
        self.page(&self.items_url(list, query), &bare).await
    }

    /// Every item of a list, however many pages that takes.
    pub async fn all_items(&self, list: &str, query: &str) -> StoreResult<Vec<Value>> {
        let (mut items, mut next) =
            self.items(list, &format!("{query}&$top={LARGEST_PAGE}")).await?;
        while let Some(link) = next {
            let (more, further) = self.follow(&link).await?;
            items.extend(more);
            next = further;
        }
        Ok(items)
    }

    /// The page at a next link, and the link after it.
    pub async fn follow(&self, link: &str) -> StoreResult<(Vec<Value>, Option<String>)> {
        self.page(link, &[]).await
    }

    async fn page(
        &self,
        link: &str,
        headers: &[(&'static str, &str)],
    ) -> StoreResult<(Vec<Value>, Option<String>)> {
        // The host attaches the user's credentials to whatever we ask for.
        if !origin(link).eq_ignore_ascii_case(origin(&self.url)) {
            return Err(StoreError::Failed(format!(
                "A link to the next page leaves the site: {link}"
            )));
        }
        let mut page = self.call(link.to_owned(), headers, None).await?;
        let links = [&page["@odata.nextLink"], &page["odata.nextLink"], &page["d"]["__next"]];
        let next = links.into_iter().find_map(Value::as_str).map(str::to_owned);
        let items = if page["d"].is_object() {
            page["d"].get_mut("results")
        } else {
            page.get_mut("value")
        };
        match items.map(Value::take) {
            Some(Value::Array(items)) => Ok((items, next)),
            _ => Err(self.not_sharepoint()),
        }
    }

    fn items_url(&self, list: &str, query: &str) -> String {
        self.api(&format!("{}/items?{query}", lists::path(list)))
    }

    fn api(&self, path: &str) -> String {
        format!("{}/_api/{path}", self.url)
    }

    async fn call(
        &self,
        url: String,
        headers: &[(&'static str, &str)],
        body: Option<String>,
    ) -> StoreResult<Value> {
        let headers = headers.iter().map(|(name, value)| (*name, (*value).to_owned())).collect();
        let response =
            self.client.send(&Request { service: Service::SharePoint, url, headers, body }).await?;
        match response.status {
            200..300 if response.body.is_empty() => Ok(Value::Null),
            // A wrong address can give a web page with status 200.
            200..300 => serde_json::from_str(&response.body).map_err(|_| self.not_sharepoint()),
            _ => Err(refusal(&response)),
        }
    }

    fn not_sharepoint(&self) -> StoreError {
        StoreError::Failed(format!(
            "The answer was not SharePoint data. Check the site's address: {}",
            self.url
        ))
    }
}

/// `https://host` of an address.
fn origin(url: &str) -> &str {
    url.match_indices('/').nth(2).map_or(url, |(end, _)| &url[..end])
}

/// Reads an error in any of SharePoint's three shapes, or in Graph's.
pub(crate) fn refusal(response: &Response) -> StoreError {
    let body: Value = serde_json::from_str(&response.body).unwrap_or_default();
    let error = body.get("error").unwrap_or(&body["odata.error"]);
    let message = error["message"].as_str().or(error["message"]["value"].as_str());
    let code = error["code"].as_str().unwrap_or_default();
    match response.status {
        _ if code.starts_with(DUPLICATE_VALUE) => StoreError::Duplicate,
        _ if code.starts_with(OVER_THRESHOLD) => StoreError::OverThreshold,
        401 | 403 => StoreError::NoAccess,
        404 => StoreError::NotSetUp,
        412 => StoreError::Conflict,
        status => StoreError::Failed(format!(
            "{} (HTTP {status})",
            message.unwrap_or("No reason was given.")
        )),
    }
}
