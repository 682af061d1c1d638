//! Adding, changing and deleting items, under the list's rights and its columns' rules.

use axum::http::StatusCode;
use rusqlite::types::Value as Cell;
use serde_json::Value;

use super::{etag, find, read, scope, visible};
use crate::exchange::{Outcome, Reply};
use crate::sharepoint::call::Call;
use crate::sharepoint::{lists, refusals};
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, NO_ITEMS, OWN_ITEMS};
use crate::store::recycle_bin;
use crate::store::rights::Rights;
use crate::store::rows::{self, Cells};
use crate::store::scopes::Scope;

/// In UTF-16 units, like every length in SharePoint.
const NOTE_LIMIT: usize = 63_999;

pub fn add(call: &Call, list: &List) -> Outcome<Reply> {
    let rights = permit(call, list, list.scope(call.site), Rights::ADD_ITEMS, Some(call.user))?;
    let mut cells = cells(call, list, rights)?;
    for field in list.fields.iter().filter(|field| !field.read_only) {
        check_required(field, cells.entry(field.column()).or_insert_with(|| default_cell(field)))?;
    }
    let id = rows::insert(call.db, list, call.user, cells).map_err(refusals::of_write)?;
    read::reply_with(call, StatusCode::CREATED, list, id)
}

pub fn change(call: &Call, list: &List, id: i64) -> Outcome<Reply> {
    let (rights, version) = claim(call, list, id, Rights::EDIT_ITEMS)?;
    let mut cells = cells(call, list, rights)?;
    cells.entry("EditorId".to_owned()).or_insert(call.user.into());
    rows::update(call.db, list, id, cells).map_err(refusals::of_write)?;
    Ok(Reply::empty(StatusCode::NO_CONTENT).with("etag", etag(version + 1)))
}

pub fn delete(call: &Call, list: &List, id: i64) -> Outcome<()> {
    claim(call, list, id, Rights::DELETE_ITEMS)?;
    Ok(rows::delete(call.db, list, id)?)
}

pub fn recycle(call: &Call, list: &List, id: i64) -> Outcome<String> {
    find(call, list, id)?.ok_or_else(refusals::nothing_to_recycle)?;
    claim(call, list, id, Rights::DELETE_ITEMS)?;
    Ok(recycle_bin::recycle(call.db, list, id, call.user)?)
}

/// Checks that the caller may write to an existing item, and returns their rights and its version.
pub fn claim(call: &Call, list: &List, id: i64, needed: Rights) -> Outcome<(Rights, i64)> {
    let stamp = visible(call, list, id)?;
    let rights = permit(call, list, scope(call, list, id)?, needed, stamp.author)?;
    let current = etag(stamp.version);
    match call.request.header("if-match") {
        Some(sent) if sent != "*" && sent != current => Err(refusals::stale_etag(sent, &current)),
        _ => Ok((rights, stamp.version)),
    }
}

pub fn permit(
    call: &Call,
    list: &List,
    scope: Scope,
    needed: Rights,
    author: Option<i64>,
) -> Outcome<Rights> {
    let rights = call.require(scope, needed)?;
    let is_barred = match list.settings.write_security {
        OWN_ITEMS => author != Some(call.user),
        security => security == NO_ITEMS,
    };
    if is_barred && !rights.bypass_item_security() {
        Err(refusals::access_denied())
    } else {
        Ok(rights)
    }
}

fn cells(call: &Call, list: &List, rights: Rights) -> Outcome<Cells> {
    let type_name = lists::item_type(list);
    let mut cells = Cells::new();
    for (name, value) in call.properties(&type_name)? {
        let unknown = || {
            refusals::bad_request(format!(
                "The property '{name}' does not exist on type '{type_name}'."
            ))
        };
        let field = list.field_of_column(&name).ok_or_else(unknown)?;
        let cell = cell(call, field, &value)?;
        check_required(field, &cell)?;
        // Owners can overwrite Author and Created. Anyone else's attempt is silently ignored.
        if !field.read_only
            || (field.kind != Kind::Counter && rights.include(Rights::MANAGE_PERMISSIONS))
        {
            cells.insert(field.column(), cell);
        }
    }
    Ok(cells)
}

fn cell(call: &Call, field: &Field, value: &Value) -> Outcome<Cell> {
    let mismatch = || {
        refusals::bad_request(format!(
            "Cannot convert a primitive value to the type of '{}'.",
            field.column()
        ))
    };
    Ok(match (field.kind, value) {
        (_, Value::Null) => Cell::Null,
        (Kind::Text | Kind::Note, Value::String(text)) => text_cell(field, text)?,
        (Kind::Boolean, Value::Bool(flag)) => (*flag).into(),
        (Kind::Number | Kind::Counter, Value::Number(number)) => number.as_f64().into(),
        (Kind::DateTime, Value::String(text)) => {
            rows::date(text.parse().map_err(|_| mismatch())?).into()
        }
        (Kind::User, Value::Number(number)) => {
            let user = call.site.principal(call.db, number.as_i64().ok_or_else(mismatch)?)?;
            user.ok_or_else(|| {
                refusals::failed(format!("The specified user {number} could not be found."))
            })?
            .id
            .into()
        }
        _ => return Err(mismatch()),
    })
}

pub fn text_cell(field: &Field, text: &str) -> Outcome<Cell> {
    let limit = if field.kind == Kind::Note { NOTE_LIMIT } else { field.settings.max_length };
    if text.encode_utf16().count() > limit {
        return Err(refusals::invalid_text(&field.name));
    }
    if field.kind == Kind::Note && field.settings.rich_text && !text.is_empty() {
        return Ok(
            format!(r#"<div class="ExternalClass">{}</div>"#, text.replace(':', "&#58;")).into()
        );
    }
    Ok(rows::text(text))
}

/// The column's SQL type turns a default such as `0` into a number.
pub fn default_cell(field: &Field) -> Cell {
    rows::text(field.settings.default_value.as_deref().unwrap_or_default())
}

fn check_required(field: &Field, cell: &Cell) -> Outcome<()> {
    if field.settings.required && *cell == Cell::Null {
        return Err(refusals::bad_request(format!(
            "You must specify a value for the required field '{}'.",
            field.name
        )));
    }
    Ok(())
}
