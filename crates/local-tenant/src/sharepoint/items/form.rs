//! `AddValidateUpdateItemUsingPath` and `ValidateUpdateListItem`: writes that go through a list's
//! form. A bad value stores nothing, and still answers 200.

use rusqlite::params;
use rusqlite::types::Value as Cell;
use serde::Deserialize;
use serde_json::{Value, json};

use super::form_value::{self, REQUIRED, Verdict};
use super::write::{claim, default_cell, permit};
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply};
use crate::sharepoint::call::Call;
use crate::sharepoint::format::Format;
use crate::sharepoint::{lists, refusals};
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;
use crate::store::rights::Rights;
use crate::store::rows::{self, Cells};

const FIELD_ERROR_CODE: i64 = -2_146_232_832;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Form {
    form_values: Vec<FormValue>,
    list_item_create_info: Option<Value>,
    b_new_document_update: Option<bool>,
    #[serde(rename = "datesInUTC")]
    dates_in_utc: Option<bool>,
    /// Only a library has a use for it.
    #[serde(rename = "checkInComment")]
    _check_in_comment: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct FormValue {
    field_name: String,
    field_value: Option<String>,
}

/// One field of the form, once read.
struct Entry<'a> {
    field: &'a Field,
    sent: Option<String>,
    verdict: Verdict,
}

pub fn add_by_form(call: &Call, list: &List) -> Outcome<Reply> {
    let rights = permit(call, list, list.scope(call.site), Rights::ADD_ITEMS, Some(call.user))?;
    let form = Form::of(call)?;
    check_folder(call, list, form.list_item_create_info.as_ref())?;
    let mut entries = form.read(call, list, rights, 0)?;
    let mut defaults = Cells::new();
    for field in list.fields.iter().filter(|field| !field.read_only && !form.names(field)) {
        let cell = default_cell(field);
        if field.settings.required && cell == Cell::Null {
            entries.push(Entry { field, sent: None, verdict: Err(REQUIRED) });
        }
        defaults.insert(field.column(), cell);
    }
    // Whether this call keeps an owner's Author and Created is unknown, so here it doesn't.
    let id = match cells(&entries, |field| !field.read_only) {
        Some(mut cells) => {
            cells.append(&mut defaults);
            rows::insert(call.db, list, call.user, cells).map_err(refusals::of_write)?
        }
        None => 0,
    };
    let mut results = results(&entries, id);
    results.push(result("Id", Some(&id.to_string()), None, id));
    Ok(reply(call, "AddValidateUpdateItemUsingPath", results))
}

pub fn change_by_form(call: &Call, list: &List, id: i64) -> Outcome<Reply> {
    let (rights, _) = claim(call, list, id, Rights::EDIT_ITEMS)?;
    let form = Form::of(call)?;
    let entries = form.read(call, list, rights, id)?;
    let is_quiet = form.b_new_document_update == Some(true);
    let has_editor = entries.iter().any(|entry| entry.field.name == "Editor");
    let sticks = |field: &Field| {
        if field.name == "Created" && call.is_under(FaultKind::FormsDropDates) {
            return false;
        }
        !field.read_only
            || (is_quiet && may_set(rights, field) && (field.name != "Author" || has_editor))
    };
    if let Some(mut cells) = cells(&entries, sticks) {
        cells.entry("EditorId".to_owned()).or_insert(call.user.into());
        let written = if is_quiet {
            rows::system_update(call.db, list, id, &cells)
        } else {
            rows::update(call.db, list, id, cells)
        };
        written.map_err(refusals::of_write)?;
    }
    Ok(reply(call, "ValidateUpdateListItem", results(&entries, id)))
}

impl Form {
    fn of(call: &Call) -> Outcome<Self> {
        serde_json::from_value(call.parameters()?.into()).map_err(|error| {
            refusals::bad_request(format!("The parameters are not valid: {error}."))
        })
    }

    fn names(&self, field: &Field) -> bool {
        self.form_values.iter().any(|value| value.field_name == field.name)
    }

    /// `id` is the item that the values are for, or 0 for a new one.
    fn read<'a>(
        &self,
        call: &Call,
        list: &'a List,
        rights: Rights,
        id: i64,
    ) -> Outcome<Vec<Entry<'a>>> {
        let entry = |FormValue { field_name, field_value }: &FormValue| {
            let field = list.field(field_name).ok_or_else(|| refusals::no_column(field_name))?;
            let text = field_value.as_deref().unwrap_or_default();
            let mut verdict = if may_set(rights, field) {
                let is_utc =
                    self.dates_in_utc == Some(true) && !call.is_under(FaultKind::FormsInSiteZone);
                form_value::read(call, field, text, is_utc)?
            } else {
                Ok(Cell::Null)
            };
            if let Ok(cell) = &verdict
                && is_taken(call, list, field, cell, id)?
            {
                verdict = Err("This value already exists in the list.");
            }
            Ok(Entry { field, sent: field_value.clone(), verdict })
        };
        self.form_values.iter().map(entry).collect()
    }
}

/// A value that the caller may not set is ignored, with no error.
fn may_set(rights: Rights, field: &Field) -> bool {
    !field.read_only || (field.kind != Kind::Counter && rights.include(Rights::MANAGE_PERMISSIONS))
}

fn is_taken(call: &Call, list: &List, field: &Field, cell: &Cell, id: i64) -> Outcome<bool> {
    let sql = format!("SELECT 1 FROM {} item WHERE {} = ? AND Id != ?", list.table(), field.sql());
    Ok(field.settings.enforce_unique_values && call.db.prepare(&sql)?.exists(params![cell, id])?)
}

fn check_folder(call: &Call, list: &List, create_info: Option<&Value>) -> Outcome<()> {
    let info = create_info
        .ok_or_else(|| refusals::bad_request("The parameter listItemCreateInfo is missing."))?;
    if info["UnderlyingObjectType"].as_i64().is_some_and(|kind| kind != 0) {
        return Err(Refusal::not_implemented("folders"));
    }
    let is_root = |url: &str| {
        let path = url.strip_prefix(&call.request.origin).unwrap_or(url);
        path.trim_end_matches('/').eq_ignore_ascii_case(&lists::relative_url(call, list))
    };
    if info["FolderPath"]["DecodedUrl"].as_str().is_none_or(is_root) {
        Ok(())
    } else {
        Err(refusals::no_file())
    }
}

/// `None` if any value is bad.
fn cells(entries: &[Entry], sticks: impl Fn(&Field) -> bool) -> Option<Cells> {
    let mut cells = Cells::new();
    for Entry { field, verdict, .. } in entries {
        let cell = verdict.as_ref().ok()?;
        if sticks(field) {
            cells.insert(field.column(), cell.clone());
        }
    }
    Some(cells)
}

fn results(entries: &[Entry], id: i64) -> Vec<Value> {
    let of_entry = |entry: &Entry| {
        result(&entry.field.name, entry.sent.as_deref(), entry.verdict.as_ref().err().copied(), id)
    };
    entries.iter().map(of_entry).collect()
}

fn result(name: &str, value: Option<&str>, error: Option<&str>, id: i64) -> Value {
    json!({
        "ErrorCode": error.map_or(0, |_| FIELD_ERROR_CODE),
        "ErrorMessage": error,
        "FieldName": name,
        "FieldValue": value,
        "HasException": error.is_some(),
        "ItemId": id,
    })
}

fn reply(call: &Call, function: &str, results: Vec<Value>) -> Reply {
    let is_verbose = call.format == Format::Verbose;
    call.value(function, if is_verbose { json!({ "results": results }) } else { results.into() })
}
