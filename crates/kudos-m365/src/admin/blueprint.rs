//! How the schema's lists and columns are spelt for SharePoint.

use kudos_schema::{CREATED, Column, Kind, List};
use serde_json::{Map, Value, json};

/// The description by which set-up knows its own lists and columns.
pub const MARK: &str = "Created by Kudos Wall.";

/// The body that creates `list`.
pub(super) fn new_list(list: &List) -> Value {
    const GENERIC_LIST: u32 = 100;
    json!({
        "BaseTemplate": GENERIC_LIST,
        "Title": list.name,
        "Description": MARK,
        "EnableAttachments": false,
    })
}

/// The body that creates `column`.
pub(super) fn new_field(column: &Column) -> Value {
    const INTERNAL_NAME_HINT: u32 = 8;
    const ADD_TO_DEFAULT_VIEW: u32 = 16;

    let (name, kind) = (column.name, column.kind.type_name());
    let switches: String = switches(column)
        .map(|(name, wanted)| format!(r#" {name}="{}""#, if wanted { "TRUE" } else { "FALSE" }))
        .collect();
    let xml = format!(
        r#"<Field Type="{kind}" Name="{name}" StaticName="{name}" DisplayName="{name}" Description="{MARK}"{switches} />"#
    );
    let options = INTERNAL_NAME_HINT | ADD_TO_DEFAULT_VIEW;
    json!({ "parameters": { "SchemaXml": xml, "Options": options } })
}

/// The body that gives an existing field the switches of `column`.
pub(super) fn field_switches(column: &Column) -> Value {
    let properties = switches(column).map(|(name, wanted)| (name.to_owned(), wanted.into()));
    // Only this type has the property `RichText`.
    let kind = (column.kind == Kind::LongText)
        .then(|| ("@odata.type".into(), "#SP.FieldMultiLineText".into()));
    kind.into_iter().chain(properties).collect::<Map<_, _>>().into()
}

pub(super) fn has_switches(field: &Value, column: &Column) -> bool {
    switches(column).all(|(name, wanted)| field[name] == wanted)
}

/// An index that only makes reads quicker. A long list may refuse it, so it is asked for by itself.
pub(super) fn has_optional_index(column: &Column) -> bool {
    column.is_indexed && !column.is_unique
}

/// The other switches that matter, by names that REST and a field's XML share.
fn switches(column: &Column) -> impl Iterator<Item = (&'static str, bool)> {
    // `Created` is SharePoint's own, and all that we ask of it is an index.
    let is_ours = column.name != CREATED.name;
    let switches = [
        (is_ours && !column.is_always_filled).then_some(("Required", false)),
        column.is_unique.then_some(("Indexed", true)),
        is_ours.then_some(("EnforceUniqueValues", column.is_unique)),
        // Rich text would rewrite the characters of a message.
        (column.kind == Kind::LongText).then_some(("RichText", false)),
    ];
    switches.into_iter().flatten()
}
