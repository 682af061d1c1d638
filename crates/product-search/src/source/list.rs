//! A SharePoint list as Graph shows it: its addresses, its columns and its items.

use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};
use url::Url;

use super::cell;
use super::columns::{ColumnNames, Heading};
use super::item_page::item_page;
use super::mirror_error::MirrorError;
use crate::Product;
use crate::graph::{Graph, GraphError};
use crate::http::under;

const ITEMS_PER_PAGE: &str = "1000";

/// The list as the operator names it.
pub struct ListName {
    pub site: Url,
    /// Its title or its id.
    pub list: String,
    pub columns: ColumnNames,
}

pub(super) struct List {
    items: Url,
    web_url: Option<Url>,
    /// The internal name of each parameter's column.
    columns: [String; 4],
}

#[derive(Deserialize)]
pub(super) struct Page<T> {
    pub value: Vec<T>,
    #[serde(rename = "@odata.nextLink")]
    pub next_link: Option<Url>,
    #[serde(rename = "@odata.deltaLink")]
    pub delta_link: Option<Url>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Item {
    pub id: String,
    deleted: Option<IgnoredAny>,
    content_type: Option<ContentType>,
    fields: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
struct ContentType {
    #[serde(default)]
    id: String,
}

/// Every kind of folder has a content type id that starts with this.
const FOLDER: &str = "0x0120";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Resource {
    id: String,
    web_url: Option<Url>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Column {
    name: String,
    display_name: String,
}

impl List {
    /// Checks the columns too, since Graph leaves an unknown one out of its items without a word.
    pub async fn find(graph: &Graph, name: &ListName) -> Result<Self, MirrorError> {
        let mut by_path = graph.url(["sites", name.site.host_str().unwrap_or_default()]);
        let path = name.site.path().trim_end_matches('/');
        if !path.is_empty() {
            by_path.set_path(&format!("{}:{path}", by_path.path()));
        }
        let site: Resource = graph.get_patiently(&by_path).await?;
        let lists = graph.url(["sites", &site.id, "lists"]);
        let list: Resource = graph.get_patiently(&under(&lists, [name.list.as_str()])).await?;

        let mut columns = Vec::new();
        let mut next = Some(under(&lists, [&list.id, "columns"]));
        while let Some(url) = next {
            let page: Page<Column> = graph.get_patiently(&url).await?;
            columns.extend(page.value);
            next = page.next_link;
        }
        // These show the title as a link, under the title's display name.
        columns.retain(|column| !column.name.starts_with("LinkTitle"));
        let headings: Vec<_> = columns
            .iter()
            .map(|column| Heading { display: &column.display_name, internal: &column.name })
            .collect();
        Ok(Self {
            items: under(&lists, [&list.id, "items"]),
            web_url: list.web_url,
            columns: name.columns.locate(&headings)?.map(|place| columns[place].name.clone()),
        })
    }

    /// Where a full copy starts.
    pub fn first_page(&self) -> Url {
        let mut url = self.with_fields("delta");
        url.query_pairs_mut().append_pair("$top", ITEMS_PER_PAGE);
        url
    }

    /// `None` for what is deleted, is a folder or has no name.
    pub async fn product(&self, graph: &Graph, item: Item) -> Result<Option<Product>, GraphError> {
        let is_folder = item.content_type.is_some_and(|kind| kind.id.starts_with(FOLDER));
        if item.deleted.is_some() || is_folder {
            return Ok(None);
        }
        let fields = match item.fields {
            Some(fields) => fields,
            None => match graph.get_patiently::<Item>(&self.with_fields(&item.id)).await {
                Ok(item) => item.fields.unwrap_or_default(),
                Err(error) if error.status() == Some(StatusCode::NOT_FOUND) => return Ok(None),
                Err(error) => return Err(error),
            },
        };
        let [name, description, revenue_type, service_area] =
            self.columns.each_ref().map(|column| fields.get(column).map_or_else(Vec::new, texts));
        if name.is_empty() {
            tracing::warn!(item = item.id, "Left out an item that has no product name");
            return Ok(None);
        }
        Ok(Some(Product {
            name: name.join(", "),
            description: description.join(", "),
            revenue_type,
            service_area,
            // An item's own `webUrl` is a download, not a page.
            url: self.web_url.as_ref().map(|list| item_page(list, &item.id)),
        }))
    }

    fn with_fields(&self, segment: &str) -> Url {
        let mut url = under(&self.items, [segment]);
        let expand = format!("fields($select={})", self.columns.join(","));
        url.query_pairs_mut().append_pair("$expand", &expand);
        url
    }
}

/// A field's values: text, a choice, a lookup or a managed term, or several of one of them.
fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => {
            Some(cell::text(text)).filter(|text| !text.is_empty()).into_iter().collect()
        }
        Value::Array(values) => values.iter().flat_map(texts).collect(),
        Value::Object(parts) => {
            parts.get("LookupValue").or(parts.get("Label")).map_or_else(Vec::new, texts)
        }
        Value::Bool(_) | Value::Number(_) => vec![value.to_string()],
    }
}
