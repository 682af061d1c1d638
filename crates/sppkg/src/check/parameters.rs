//! The small part of JSON Schema that Copilot accepts. A tool that strays from it vanishes.

use serde_json::Value;

use super::shapes::{elements, is_name};

const ROOT_KEYWORDS: &[&str] = &["type", "properties", "required"];
const PARAMETER_KEYWORDS: &[&str] = &["type", "items", "enum", "description", "default"];
const SCALAR_TYPES: &[&str] = &["string", "boolean", "integer", "number"];

pub(super) fn problems(schema: &Value) -> Vec<String> {
    // A tool may take no arguments.
    if schema.is_null() {
        return Vec::new();
    }
    let mut problems = unsupported_keywords("the schema's root", schema, ROOT_KEYWORDS);
    if schema["type"] != "object" {
        problems.push("the schema's root must have the type \"object\"".to_owned());
    }
    if schema.get("properties").is_some_and(|properties| !properties.is_object()) {
        problems.push("properties must be an object, with a schema for each parameter".to_owned());
    }
    if let Some(required) = schema.get("required").filter(|required| !required.is_array()) {
        problems.push(format!("required must be a list of parameters' names, not {required}"));
    }
    for name in elements(&schema["required"]) {
        if name.as_str().is_none_or(|name| schema["properties"].get(name).is_none()) {
            problems.push(format!("the required parameter {name} is not among its properties"));
        }
    }
    for (name, parameter) in schema["properties"].as_object().into_iter().flatten() {
        if !is_name(name, "_") {
            problems
                .push(format!("the parameter name {name:?} may hold only letters, digits and _"));
        }
        let subject = format!("parameter {name}");
        problems.extend(unsupported_keywords(&subject, parameter, PARAMETER_KEYWORDS));
        if parameter["type"] == "array" {
            let (subject, item) = (format!("an item of {subject}"), &parameter["items"]);
            problems.extend(unsupported_keywords(&subject, item, PARAMETER_KEYWORDS));
            problems.extend(scalar_problem(&subject, item));
        } else {
            problems.extend(scalar_problem(&subject, parameter));
        }
    }
    problems
}

fn unsupported_keywords(subject: &str, schema: &Value, allowed: &[&str]) -> Vec<String> {
    let keywords = schema.as_object().into_iter().flat_map(|object| object.keys());
    keywords
        .filter(|keyword| !allowed.contains(&keyword.as_str()))
        .map(|keyword| format!("{subject} uses the unsupported keyword {keyword}; remove it and state the rule in a description"))
        .collect()
}

fn scalar_problem(subject: &str, schema: &Value) -> Option<String> {
    if !schema.is_object() {
        return Some(format!("{subject} must have a schema with a type, not {schema}"));
    }
    let kind = &schema["type"];
    if !SCALAR_TYPES.iter().any(|scalar| kind == scalar) {
        return Some(format!(
            "{subject} has the unsupported type {kind}; use one of {}",
            SCALAR_TYPES.join(", ")
        ));
    }
    if schema.get("description").is_some_and(|text| !text.is_string()) {
        return Some(format!("the description of {subject} must be a string"));
    }
    if schema.get("enum").is_some_and(|values| elements(values).is_empty()) {
        return Some(format!("the enum of {subject} must be a list of at least one string"));
    }
    (!elements(&schema["enum"]).iter().all(Value::is_string))
        .then(|| format!("{subject} may list only strings in enum"))
}
