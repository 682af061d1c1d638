//! SharePoint's REST conventions: addresses, calls and paging.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use kudos_core::programme::Language;
use kudos_core::store::{StoreError, StoreResult};
use serde::Serialize;
use serde_json::Value;

use crate::http::{Client, Request, Service, encode, json_body};
use crate::refusal::refusal;
use crate::voucher::{Among, Voucher};

pub(crate) type Headers<'a> = &'a [(&'static str, &'a str)];

/// The rows of one answer, and the link to those that follow.
pub type RawPage = (Vec<Value>, Option<String>);

#[derive(Clone)]
pub struct Site {
    client: Client,
    url: String,
    /// The path at which each list has answered. Clones share it.
    pub(crate) list_paths: Rc<RefCell<Vec<(&'static str, String)>>>,
    /// Those that the settings held when they were last read. Clones share them.
    pub(crate) vouchers: Rc<RefCell<Vec<Voucher>>>,
}

impl Site {
    pub fn new(client: Client, url: &str) -> Self {
        Self {
            client,
            url: url.trim().trim_end_matches('/').to_owned(),
            list_paths: Rc::default(),
            vouchers: Rc::default(),
        }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Such as `/sites/kudos`, and empty for the root site.
    pub fn path(&self) -> &str {
        self.url.strip_prefix(origin(&self.url)).unwrap_or_default()
    }

    /// The signed-in user's.
    pub(crate) fn language(&self) -> Language {
        self.client.0.language()
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    /// From the JSON of their row, whenever the settings are read.
    pub(crate) fn note_vouchers(&self, stored: &Value) {
        let mut vouchers = self.vouchers.borrow_mut();
        vouchers.clear();
        for voucher in stored.as_array().map_or(&[][..], Vec::as_slice) {
            if let Some(voucher) = Voucher::read(voucher) {
                vouchers.push(voucher);
            }
        }
    }

    /// How many imports the settings named when they were last read.
    pub(crate) fn imports(&self) -> usize {
        self.vouchers.borrow().len()
    }

    /// `columns`, on a site that has had an import.
    pub(crate) fn if_imported(&self, columns: &'static str) -> &'static str {
        if self.imports() > 0 { columns } else { "" }
    }

    pub(crate) fn vouches_for(&self, list: Among, id: RowId, created: Timestamp) -> bool {
        self.vouchers.borrow().iter().any(|voucher| voucher.covers(list, id, created))
    }

    /// Another site of this tenant, by its address or by a path such as `/sites/kudos`.
    pub fn sibling(&self, address: &str) -> Self {
        let origin = if address.starts_with('/') { origin(&self.url) } else { "" };
        Self::new(self.client.clone(), &format!("{origin}{address}"))
    }

    /// Needs no consent. For somebody with no photo, or an empty name, it gives a grey figure.
    pub fn photo_url(&self, sign_in_name: &str, is_large: bool) -> String {
        format!(
            "{}/_layouts/15/userphoto.aspx?size={}&accountname={}",
            self.url,
            if is_large { "L" } else { "M" },
            encode(sign_in_name)
        )
    }

    /// `path` is under `_api/`.
    pub async fn get(&self, path: &str) -> StoreResult<Value> {
        self.call(path, &[], None).await
    }

    pub async fn post(&self, path: &str, body: &impl Serialize) -> StoreResult<Value> {
        self.call(path, &[], Some(&json_body(body))).await
    }

    /// Changes what is at `path`, unless it has changed since `etag`. `*` overwrites.
    pub async fn merge(&self, path: &str, etag: &str, body: &Value) -> StoreResult<()> {
        let headers = [("X-HTTP-Method", "MERGE"), ("If-Match", etag)];
        self.call(path, &headers, Some(&json_body(body))).await.map(drop)
    }

    /// Every row of the collection at `path`.
    pub async fn collection(&self, path: &str) -> StoreResult<Vec<Value>> {
        self.all_from(page(self.get(path).await?)?).await
    }

    /// The page at a next link.
    pub async fn follow(&self, link: &str) -> StoreResult<RawPage> {
        // The host attaches the user's credentials to whatever we ask for.
        if !origin(link).eq_ignore_ascii_case(origin(&self.url)) {
            return Err(StoreError::Garbled);
        }
        page(self.send(link.to_owned(), &[], None).await?)
    }

    /// Hands `first` and each page after it to `take`, until that has had enough.
    pub async fn each_page(
        &self,
        first: RawPage,
        take: &mut dyn FnMut(Vec<Value>) -> ControlFlow<()>,
    ) -> StoreResult<()> {
        let (mut rows, mut next) = first;
        while let (ControlFlow::Continue(()), Some(link)) = (take(rows), next) {
            (rows, next) = self.follow(&link).await?;
        }
        Ok(())
    }

    pub(crate) async fn all_from(&self, first: RawPage) -> StoreResult<Vec<Value>> {
        let mut all = Vec::new();
        let mut keep = |rows| {
            all.extend(rows);
            ControlFlow::Continue(())
        };
        self.each_page(first, &mut keep).await?;
        Ok(all)
    }

    pub(crate) async fn call(
        &self,
        path: &str,
        headers: Headers<'_>,
        body: Option<&str>,
    ) -> StoreResult<Value> {
        self.send(format!("{}/_api/{path}", self.url), headers, body).await
    }

    async fn send(
        &self,
        url: String,
        headers: Headers<'_>,
        body: Option<&str>,
    ) -> StoreResult<Value> {
        let headers = headers.iter().map(|(name, value)| (*name, (*value).to_owned())).collect();
        let body = body.map(str::to_owned);
        let response =
            self.client.send(&Request { service: Service::SharePoint, url, headers, body }).await?;
        let answer = self.client.parse(&response.body);
        match response.status {
            // A wrong address can give a web page with status 200, which is no answer.
            200..300 if !answer.is_null() || matches!(response.body.trim(), "" | "null") => {
                Ok(answer)
            }
            status => Err(refusal(status, &answer)),
        }
    }
}

/// Reads a collection in any of SharePoint's three dialects.
pub(crate) fn page(mut answer: Value) -> StoreResult<RawPage> {
    let links = [&answer["@odata.nextLink"], &answer["odata.nextLink"], &answer["d"]["__next"]];
    let next = links.into_iter().find_map(Value::as_str).map(str::to_owned);
    let rows = match answer["d"].is_object() {
        true => answer.get_mut("d").and_then(|verbose| verbose.get_mut("results")),
        false => answer.get_mut("value"),
    };
    match rows.map(Value::take) {
        Some(Value::Array(rows)) => Ok((rows, next)),
        _ => Err(StoreError::Garbled),
    }
}

/// `https://host` of an address.
fn origin(url: &str) -> &str {
    url.match_indices('/').nth(2).and_then(|(end, _)| url.get(..end)).unwrap_or(url)
}
