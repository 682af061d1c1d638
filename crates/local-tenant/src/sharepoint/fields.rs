//! Finding, creating and changing a list's columns.

use std::collections::HashMap;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};
use serde_json::{Value, json};

use super::call::Call;
use super::properties::overlay;
use super::{lists, refusals};
use crate::exchange::{Outcome, Refusal};
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, OWN_ITEMS};
use crate::store::{Named, guid};

const INDEX_LIMIT: usize = 20;
/// The bit of `Options` without which the internal name comes from the display name.
const INTERNAL_NAME_HINT: u64 = 8;

fn id(list: &List, field: &Field) -> String {
    let seed = field
        .name
        .bytes()
        .fold(list.id, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
    guid(Named::Field, seed)
}

pub fn find(list: &List, getter: &str, key: &str) -> Outcome<Field> {
    let titled = || list.fields.iter().find(|field| field.settings.title == key);
    let found = match getter {
        "getbyid" => list.fields.iter().find(|field| id(list, field).eq_ignore_ascii_case(key)),
        "getbytitle" => titled(),
        _ => list.field(key).or_else(titled),
    };
    found.cloned().ok_or_else(|| refusals::no_column(key))
}

pub fn describe(list: &List, field: &Field) -> Value {
    let mut described = json!(field.settings);
    described["Id"] = id(list, field).into();
    for name in ["InternalName", "StaticName", "EntityPropertyName"] {
        described[name] = field.name.as_str().into();
    }
    described["TypeAsString"] = json!(field.kind);
    described["FieldTypeKind"] = field.kind.number().into();
    described["ReadOnlyField"] = field.read_only.into();
    described["FromBaseType"] = is_built_in(field).into();
    described["CanBeDeleted"] = (!is_built_in(field)).into();
    described["AllowMultipleValues"] = false.into();
    described
}

fn is_built_in(field: &Field) -> bool {
    field.read_only || field.name == "Title"
}

pub fn add(call: &Call, list: List) -> Outcome<(List, Field)> {
    lists::require_manager(call, &list)?;
    let mut properties = call.properties("SP.Field")?;
    let number = properties.remove("FieldTypeKind").unwrap_or_default();
    let kind = Kind::CREATABLE.into_iter().find(|kind| number == kind.number());
    let kind = kind.ok_or_else(|| {
        Refusal::not_implemented(format!("columns whose FieldTypeKind is {number}"))
    })?;
    let title = properties.get("Title").and_then(Value::as_str).unwrap_or_default();
    let mut field = Field::new(&free_name(&list, title)?, kind);
    field.settings = overlay(&field.settings, properties, "SP.Field")?;
    save(call, list, field)
}

pub fn add_from_xml(call: &Call, list: List) -> Outcome<(List, Field)> {
    lists::require_manager(call, &list)?;
    let body = Value::Object(call.parameters()?);
    let parameters = &body["parameters"];
    let xml = parameters["SchemaXml"].as_str().and_then(FieldXml::parse);
    let xml = xml.ok_or_else(|| {
        refusals::bad_request("parameters.SchemaXml must be one well-formed Field element.")
    })?;

    let type_name = xml.text("Type").unwrap_or_default();
    let kind =
        Kind::CREATABLE.into_iter().find(|kind| json!(kind) == type_name && !xml.flag("Mult"));
    let kind = kind.ok_or_else(|| {
        Refusal::not_implemented(format!(
            "columns of the type '{type_name}', or with several values"
        ))
    })?;
    let title = xml.text("DisplayName").unwrap_or_default();
    let has_hint =
        parameters["Options"].as_u64().is_some_and(|options| options & INTERNAL_NAME_HINT != 0);
    let mut field = Field::new(
        &free_name(&list, xml.text("Name").filter(|_| has_hint).unwrap_or(title))?,
        kind,
    );

    let settings = &mut field.settings;
    settings.title = title.to_owned();
    settings.description = xml.text("Description").unwrap_or_default().to_owned();
    settings.required = xml.flag("Required");
    settings.hidden = xml.flag("Hidden");
    settings.indexed = xml.flag("Indexed");
    settings.enforce_unique_values = xml.flag("EnforceUniqueValues");
    settings.rich_text = xml.flag("RichText");
    settings.max_length =
        xml.text("MaxLength").map_or(Ok(255), str::parse).map_err(refusals::bad_request)?;
    settings.default_value = xml.default;
    save(call, list, field)
}

pub fn change(call: &Call, list: List, mut field: Field) -> Outcome<()> {
    lists::require_manager(call, &list)?;
    let changes = call.properties("SP.Field")?;
    if changes.contains_key("RichText") && !call.names_type("SP.FieldMultiLineText") {
        return Err(refusals::bad_request(
            "The property 'RichText' does not exist on type 'SP.Field'.",
        ));
    }
    field.settings = overlay(&field.settings, changes, "SP.Field")?;
    save(call, list, field).map(drop)
}

pub fn delete(call: &Call, mut list: List, field: &Field) -> Outcome<()> {
    lists::require_manager(call, &list)?;
    if is_built_in(field) {
        return Err(refusals::failed("You cannot delete a built-in column."));
    }
    Ok(list.remove_field(call.db, field)?)
}

fn save(call: &Call, mut list: List, field: Field) -> Outcome<(List, Field)> {
    let settings = &field.settings;
    let other_indexes = list
        .fields
        .iter()
        .filter(|other| other.settings.indexed && other.name != field.name)
        .count();
    let is_unique = settings.enforce_unique_values;
    let objections = [
        (
            settings.indexed && field.kind == Kind::Note,
            "A multi-line text column cannot be indexed.",
        ),
        (
            settings.indexed && other_indexes >= INDEX_LIMIT,
            "This list has the maximum number of indexes.",
        ),
        (is_unique && !settings.indexed, "This field must be indexed to enforce unique values."),
        (
            is_unique && list.settings.read_security == OWN_ITEMS,
            "A list that hides others' items cannot enforce unique values.",
        ),
        (settings.max_length > 255, "A text column holds at most 255 characters."),
    ];
    if let Some((_, objection)) = objections.into_iter().find(|(applies, _)| *applies) {
        return Err(refusals::failed(objection));
    }
    list.put_field(call.db, field.clone()).map_err(refusals::of_write)?;
    Ok((list, field))
}

/// SharePoint does not refuse a name that is taken: it makes another column, with a digit added.
fn free_name(list: &List, wanted: &str) -> Outcome<String> {
    if wanted.is_empty() {
        return Err(refusals::bad_request("A column needs a title."));
    }
    let escape = |letter: char| {
        if letter.is_ascii_alphanumeric() || letter == '_' {
            letter.to_string()
        } else {
            format!("_x{:04x}_", letter as u32)
        }
    };
    let stem: String = wanted.chars().map(escape).collect();
    let is_taken = |name: &str| {
        list.fields.iter().any(|field| {
            field.name.eq_ignore_ascii_case(name) || field.column().eq_ignore_ascii_case(name)
        })
    };
    let (mut name, mut number) = (stem.clone(), 0);
    while is_taken(&name) {
        name = format!("{stem}{number}");
        number += 1;
    }
    Ok(name)
}

#[derive(Default)]
struct FieldXml {
    attributes: HashMap<String, String>,
    default: Option<String>,
}

impl FieldXml {
    fn parse(xml: &str) -> Option<Self> {
        let mut reader = Reader::from_str(xml.trim());
        let (Event::Start(root) | Event::Empty(root)) = reader.read_event().ok()? else {
            return None;
        };
        if root.name().as_ref() != "Field" {
            return None;
        }
        let mut field = Self::default();
        for attribute in root.attributes() {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            field.attributes.insert(attribute.key.as_ref().to_owned(), value.into_owned());
        }
        loop {
            match reader.read_event().ok()? {
                Event::Start(child) if child.name().as_ref() == "Default" => {
                    field.default =
                        Some(reader.read_text(child.name()).ok()?.xml10_content().into_owned());
                }
                Event::Eof => return Some(field),
                _ => {}
            }
        }
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    fn flag(&self, name: &str) -> bool {
        self.text(name).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }
}
