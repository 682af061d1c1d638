//! The list of PnP's kudos sample, read from its own site as a table.

use std::ops::ControlFlow;

use kudos_core::store::LARGEST_BLOCK;
use kudos_import::{FileProblem, Table};
use serde_json::Value;

use super::error::ImportError;
use crate::admin::address::locate;
use crate::rows::{row_id, text};
use crate::site::{Site, page};

const TELLTALE: &str = "KudosType";
const HEADINGS: [&str; 7] = ["Created", "Giver", "Recipient", "Message", TELLTALE, "Team", "ID"];
const COLUMNS: [&str; 7] = ["Giver", "Author", "Recipient", "Message", "Title", TELLTALE, "Team"];

/// `typed` is any address within that site. Gives the list's title too. A row's line is its `Id`.
pub async fn read_sample_list(home: &Site, typed: &str) -> Result<(String, Table), ImportError> {
    let (site, _) = locate(home, typed).await?;
    let (title, path, fields) = find_list(&site).await?;
    let field = |name: &str| fields.iter().find(|field| field["InternalName"] == name);
    let (mut select, mut expand) = (vec!["Id".to_owned(), "Created".to_owned()], Vec::new());
    for name in COLUMNS {
        let parts: &[&str] = match field(name).and_then(|field| field["TypeAsString"].as_str()) {
            None => continue,
            Some("User" | "UserMulti") => &["/Title", "/EMail"],
            Some("Lookup") => &["/Title"],
            Some(_) => &[""],
        };
        select.extend(parts.iter().map(|part| [name, part].concat()));
        expand.extend((parts != [""]).then_some(name));
    }
    let is_rich = field("Message").is_some_and(|field| field["RichText"] == true);

    let (mut table, mut outcome) = (Table::new(HEADINGS), Ok(()));
    let mut take = |items: Vec<Value>| {
        outcome = items.iter().try_for_each(|item| push(&mut table, item, is_rich));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let query =
        format!("$select={}&$expand={}&$top={LARGEST_BLOCK}", select.join(","), expand.join(","));
    site.each_page(page(site.get(&format!("{path}/items?{query}")).await?)?, &mut take).await?;
    outcome?;
    if table.rows() == 0 { Err(FileProblem::Empty.into()) } else { Ok((title, table)) }
}

/// Its title, its path and its fields. It may have been given any name.
async fn find_list(site: &Site) -> Result<(String, String, Vec<Value>), ImportError> {
    let mut lists = site.collection("web/lists?$select=Id,Title").await?;
    lists.sort_by_key(|list| !text(&list["Title"]).to_lowercase().contains("kudos"));
    for list in lists {
        let path = format!("web/lists(guid'{}')", text(&list["Id"]));
        let fields = format!("{path}/fields?$select=InternalName,TypeAsString,RichText");
        let fields = site.collection(&fields).await?;
        if fields.iter().any(|field| field["InternalName"] == TELLTALE) {
            return Ok((text(&list["Title"]), path, fields));
        }
    }
    Err(ImportError::NoSampleList)
}

fn push(table: &mut Table, item: &Value, is_rich: bool) -> Result<(), FileProblem> {
    let [giver, author, recipient, message, title, value, team] =
        COLUMNS.map(|name| cell(&item[name]));
    let message = if is_rich { plain(&message) } else { message };
    let id = row_id(item).map_or(0, |id| id.0);
    let cells = [
        text(&item["Created"]),
        if giver.is_empty() { author } else { giver },
        recipient,
        if message.trim().is_empty() { title } else { message },
        value,
        team,
        id.to_string(),
    ];
    table.push(id as usize, cells.iter().map(String::as_str))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Array(several) => several.iter().map(cell).collect::<Vec<_>>().join("; "),
        Value::Object(_) => match value["EMail"].as_str().filter(|email| !email.is_empty()) {
            Some(email) => format!("{} <{email}>", text(&value["Title"])),
            None => text(&value["Title"]),
        },
        other => text(other),
    }
}

/// The words of a rich text column. SharePoint has cleaned its markup, so every `<` starts a tag.
fn plain(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for (tag, after) in pieces.filter_map(|piece| piece.split_once('>')) {
        let ends_a_line = ["br", "/p", "/div", "/li"].iter().any(|name| tag.starts_with(name));
        words.extend([if ends_a_line { "\n" } else { "" }, after]);
    }
    html_escape::decode_html_entities(&words).into_owned()
}
