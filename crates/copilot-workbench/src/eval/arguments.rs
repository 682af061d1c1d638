//! When a call's arguments are the expected ones.

use serde_json::{Map, Value};

use crate::model::excerpt;

pub type Arguments = Map<String, Value>;

/// Models fill the arguments that they don't need with these.
pub fn is_absent(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_absent),
        _ => false,
    }
}

/// Why a value does not suit a parameter's schema, to follow the parameter's name.
pub fn misfit(value: &Value, parameter: &Value) -> Option<String> {
    let kind = parameter["type"].as_str().unwrap_or_default();
    let is_of_kind = match kind {
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        "number" => value.is_number(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "array" => value.is_array(),
        _ => true,
    };
    if !is_of_kind {
        return Some(format!("must be of type {kind}, and is {}", show(value)));
    }
    if let Some(allowed) = parameter["enum"].as_array()
        && !allowed.iter().any(|one| same(one, value))
    {
        return Some(format!(
            "must be one of {}, and is {}",
            show(&parameter["enum"]),
            show(value)
        ));
    }
    value.as_array()?.iter().find_map(|item| misfit(item, &parameter["items"]))
}

/// One line for each argument that is not as expected. `free` ones need only suit the schema.
pub fn differences(
    expected: &Arguments,
    free: &[String],
    given: &Arguments,
    schema: &Value,
) -> Vec<String> {
    let mut names: Vec<_> = expected.keys().chain(free).chain(given.keys()).collect();
    names.sort();
    names.dedup();
    let difference = |name: &String| {
        let [expected, given] =
            [expected, given].map(|side| side.get(name).filter(|value| !is_absent(value)));
        let problem = match (expected, given) {
            (_, None) if free.contains(name) => "is missing".to_owned(),
            (_, Some(given)) if free.contains(name) => misfit(given, &schema["properties"][name])?,
            (None, None) => return None,
            (None, Some(given)) => format!("was not expected, and is {}", show(given)),
            (Some(expected), None) => format!("is missing, and should be {}", show(expected)),
            (Some(expected), Some(given)) if same(expected, given) => return None,
            (Some(expected), Some(given)) => format!("is {}, not {}", show(given), show(expected)),
        };
        Some(format!("{} {problem}", excerpt(name)))
    };
    names.into_iter().filter_map(difference).collect()
}

fn same(left: &Value, right: &Value) -> bool {
    // Upper case first, so that "ß" equals "SS".
    let folded = |text: &str| text.trim().to_uppercase().to_lowercase();
    match (left, right) {
        (Value::String(left), Value::String(right)) => folded(left) == folded(right),
        (Value::Number(left), Value::Number(right)) => left.as_f64() == right.as_f64(),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(one, other)| same(one, other))
        }
        _ => left == right,
    }
}

fn show(value: &Value) -> String {
    excerpt(&value.to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn compare(expected: Value, free: &[&str], given: Value) -> Vec<String> {
        let schema = json!({ "properties": { "note": { "type": "string" } } });
        let free: Vec<_> = free.iter().map(ToString::to_string).collect();
        differences(expected.as_object().unwrap(), &free, given.as_object().unwrap(), &schema)
    }

    #[test]
    fn case_and_empty_values_make_no_difference() {
        let expected = json!({ "to": ["Élise", "Groß"], "days": 2, "team": null });
        let given = json!({ "to": ["élise ", "GROSS"], "days": 2.0, "a": "", "b": null, "c": [] });
        assert_eq!(compare(expected, &[], given), [""; 0]);
    }

    #[test]
    fn each_wrong_missing_or_unexpected_argument_is_named() {
        let expected = json!({ "to": ["Ann", "Bo"], "team": "Sales" });
        assert_eq!(
            compare(expected, &[], json!({ "to": ["Bo", "Ann"], "private": false })),
            [
                "private was not expected, and is false",
                "team is missing, and should be \"Sales\"",
                "to is [\"Bo\",\"Ann\"], not [\"Ann\",\"Bo\"]",
            ]
        );
    }

    #[test]
    fn a_free_argument_must_be_there_and_of_its_type() {
        let free = |given| compare(json!({ "note": "A sample" }), &["note"], given);
        assert_eq!(free(json!({ "note": "Other words" })), [""; 0]);
        assert_eq!(free(json!({ "note": " " })), ["note is missing"]);
        assert_eq!(free(json!({ "note": 7 })), ["note must be of type string, and is 7"]);
    }
}
