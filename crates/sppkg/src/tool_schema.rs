//! Lets a test keep a tool's committed JSON Schema in step with the Rust type of its arguments.

use std::fs;
use std::path::PathBuf;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

const UPDATE: &str = "UPDATE_SCHEMAS";
const PLAIN_TYPES: [&str; 4] = ["string", "boolean", "integer", "number"];

/// Checks `manifests/AGENT/tools/TOOL.schema.json` against `T`, or with `UPDATE_SCHEMAS=1` rewrites it.
/// The path starts two folders above the crate under test, where Cargo runs its tests.
/// The doc comments of `T` and its fields become the descriptions that the model reads.
///
/// # Panics
///
/// If the file is out of date, or `T` has a field that Copilot cannot take.
#[track_caller]
pub fn assert_current<T: JsonSchema>(agent: &str, tool: &str) {
    let path = PathBuf::from(format!("../../manifests/{agent}/tools/{tool}.schema.json"));
    let wanted = schema_of::<T>();
    if std::env::var_os(UPDATE).is_some() {
        fs::create_dir_all(path.with_file_name("")).expect("the tools folder can be made");
        fs::write(&path, format!("{wanted:#}\n")).expect("the schema can be written");
    }
    let committed = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    assert_eq!(
        committed,
        Some(wanted),
        "the schema of {tool} is out of date; run this test with {UPDATE}=1 and commit the file"
    );
}

fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let derived = settings.into_generator().into_root_schema_for::<T>().to_value();
    let fields = derived["properties"].as_object().expect("a tool's arguments are a struct");
    let properties: Map<_, _> = fields
        .iter()
        .map(|(name, field)| {
            let mut parameter = parameter(name, field);
            parameter["description"] = description(name, field);
            (name.clone(), parameter)
        })
        .collect();
    let mut schema = json!({
        "$schema": derived["$schema"],
        "description": description("the arguments' type", &derived),
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
    });
    if let Some(required) = derived.get("required") {
        schema["required"] = required.clone();
    }
    schema
}

/// Copilot silently drops a tool whose schema has null, bounds or nesting, so only these keys are kept.
fn parameter(name: &str, field: &Value) -> Value {
    let kind = without_null(&field["type"]).into_iter().next().unwrap_or_default();
    let mut parameter = json!({ "type": kind });
    if kind == "array" {
        parameter["items"] = self::parameter(name, &field["items"]);
    } else {
        assert!(
            PLAIN_TYPES.iter().any(|plain| kind == *plain),
            "Copilot cannot take `{name}`; use a string, number, boolean, list, or enum with undocumented variants"
        );
    }
    if let Some(variants) = field.get("enum") {
        parameter["enum"] = without_null(variants).into();
    }
    parameter
}

fn without_null(alternatives: &Value) -> Vec<Value> {
    let all = alternatives.as_array().cloned().unwrap_or_else(|| vec![alternatives.clone()]);
    all.into_iter().filter(|one| !one.is_null() && one != "null").collect()
}

/// A doc comment without the line breaks that wrapping put into it.
fn description(name: &str, schema: &Value) -> Value {
    let text = schema["description"].as_str();
    let text = text.unwrap_or_else(|| panic!("give {name} a doc comment, for the model to read"));
    text.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

#[cfg(test)]
#[expect(dead_code, reason = "only the types' schemas are used")]
mod tests {
    use super::*;

    #[derive(JsonSchema)]
    #[serde(rename_all = "lowercase")]
    enum Size {
        Small,
        Large,
    }

    /// Orders
    /// lunch.
    #[derive(JsonSchema)]
    #[serde(rename_all = "camelCase")]
    struct Order {
        /// What to eat.
        main_dishes: Vec<String>,
        /// How many.
        guests: Option<u8>,
        /// How big.
        size: Option<Size>,
    }

    /// Nests.
    #[derive(JsonSchema)]
    struct Nested {
        /// An object.
        order: Order,
    }

    #[test]
    fn a_schema_has_only_the_keywords_that_copilot_takes() {
        let expected = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "description": "Orders lunch.",
            "type": "object",
            "properties": {
                "mainDishes": { "type": "array", "items": { "type": "string" }, "description": "What to eat." },
                "guests": { "type": "integer", "description": "How many." },
                "size": { "type": "string", "enum": ["small", "large"], "description": "How big." },
            },
            "required": ["mainDishes"],
            "additionalProperties": false,
        });
        assert_eq!(schema_of::<Order>(), expected);
    }

    #[test]
    #[should_panic(expected = "Copilot cannot take `order`")]
    fn a_nested_object_is_refused() {
        schema_of::<Nested>();
    }
}
