//! A SharePoint list as Graph shows it: its addresses, its columns and its items.

use std::sync::Arc;

use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};
use url::Url;

use super::cell;
use super::columns::{ColumnNames, Heading};
use super::item_page::item_page;
use super::mirror_error::MirrorError;
use super::visibility::Entry;
use crate::graph::{Graph, GraphError};
use crate::http::under;
use crate::{Parameter, Product};

const ITEMS_PER_PAGE: &str = "1000";
/// Hidden columns, which Graph gives only when asked. A list without content approval lacks the second.
const SCOPE: &str = "ScopeId";
const APPROVAL: &str = "_ModerationStatus";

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
    columns: [Option<String>; 4],
    other_columns: Vec<String>,
    /// The parameters that it has no column for.
    pub absent: Vec<Parameter>,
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
    web_url: Option<Url>,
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
    #[serde(default)]
    read_only: bool,
    #[serde(default)]
    hidden: bool,
    text: Option<IgnoredAny>,
    choice: Option<IgnoredAny>,
    number: Option<IgnoredAny>,
}

impl Column {
    /// One that people fill in and see. Lookups are left out, as a query may hold only a few.
    fn is_searchable(&self) -> bool {
        !self.read_only && !self.hidden && self.text.or(self.choice).or(self.number).is_some()
    }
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
        let places = name.columns.locate(&headings, |place| columns[place].is_searchable())?;
        let internal_name = |place: usize| columns[place].name.clone();
        Ok(Self {
            items: under(&lists, [&list.id, "items"]),
            web_url: list.web_url,
            columns: places.main.map(|place| place.map(internal_name)),
            absent: places.absent(),
            other_columns: places.other.into_iter().map(internal_name).collect(),
        })
    }

    /// Where a full copy starts.
    pub fn first_page(&self) -> Url {
        let mut url = self.with_fields("delta");
        url.query_pairs_mut().append_pair("$top", ITEMS_PER_PAGE);
        url
    }

    /// `None` for what is deleted.
    pub async fn entry(&self, graph: &Graph, mut item: Item) -> Result<Option<Entry>, GraphError> {
        if item.deleted.is_some() {
            return Ok(None);
        }
        if item.fields.is_none() {
            match graph.get_patiently::<Item>(&self.with_fields(&item.id)).await {
                Ok(whole) => item.fields = whole.fields,
                Err(error) if error.status() == Some(StatusCode::NOT_FOUND) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        let fields = item.fields.unwrap_or_default();
        let is_folder = item.content_type.is_some_and(|kind| kind.id.starts_with(FOLDER));
        let depth = |url: &Url| url.path().trim_end_matches('/').matches('/').count();
        let first_text = |column| fields.get(column).and_then(|value| texts(value).pop());
        Ok(Some(Entry {
            product: if is_folder { None } else { self.product(&item.id, &fields).map(Arc::new) },
            is_approved: first_text(APPROVAL)
                .is_none_or(|status| status.parse() == Ok(0.0) || status == "Approved"),
            // A lookup's value may follow the item's own id.
            scope: first_text(SCOPE).and_then(|scope| scope.rsplit(";#").next().map(str::to_owned)),
            is_at_top: (item.web_url.as_ref().zip(self.web_url.as_ref()))
                .is_some_and(|(item, list)| depth(item) == depth(list) + 1),
        }))
    }

    fn product(&self, id: &str, fields: &Map<String, Value>) -> Option<Product> {
        let [name, description, revenue_type, service_area] =
            self.columns.each_ref().map(|column| fields.get(column.as_ref()?));
        let joined = |value: Option<&Value>| value.map_or_else(Vec::new, texts).join(", ");
        let choices = |value: Option<&Value>| match value {
            Some(Value::String(typed)) => cell::choices(typed),
            _ => value.map_or_else(Vec::new, texts),
        };
        let name = joined(name);
        if name.is_empty() {
            tracing::warn!(item = id, "Left out an item that has no product name");
            return None;
        }
        let other = self.other_columns.iter().filter_map(|column| fields.get(column));
        Some(Product {
            name,
            description: joined(description),
            revenue_type: choices(revenue_type),
            service_area: choices(service_area),
            // An item's own `webUrl` is a download, not a page.
            url: self.web_url.as_ref().map(|list| item_page(list, id)),
            other: other.flat_map(texts).filter_map(|text| cell::other(&text)).collect(),
        })
    }

    fn with_fields(&self, segment: &str) -> Url {
        let mut url = under(&self.items, [segment]);
        let columns = self.columns.iter().flatten().chain(&self.other_columns).map(String::as_str);
        let columns: Vec<_> = columns.chain([SCOPE, APPROVAL]).collect();
        let expand = format!("fields($select={})", columns.join(","));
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
        // Graph writes the number 365 as 365.0.
        Value::Number(number) => number.as_f64().iter().map(f64::to_string).collect(),
        Value::Bool(flag) => vec![flag.to_string()],
    }
}
