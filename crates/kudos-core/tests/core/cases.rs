//! The sentences that `copilot-workbench eval` puts to a model. With no model, each expected call is
//! held to the tool's schema, and to the `card` that its case describes.

use kudos_core::arguments::{Purpose, TOOL_NAME};
use kudos_core::keys::UserId;
use kudos_core::question::{Doubt, Pick};
use serde_json::Value;

use crate::arguments::{company, question, read};

const CASES: &str = include_str!("../../../../manifests/kudos-wall/cases.json");
const SCHEMA: &str =
    include_str!("../../../../manifests/kudos-wall/tools/KudoswallTool.schema.json");

/// Copilot takes no further keywords.
fn fits(value: &Value, parameter: &Value) -> bool {
    match value {
        Value::Bool(_) => parameter["type"] == "boolean",
        Value::String(_) => {
            parameter["type"] == "string"
                && parameter["enum"].as_array().is_none_or(|allowed| allowed.contains(value))
        }
        Value::Array(items) => {
            parameter["type"] == "array" && items.iter().all(|item| fits(item, &parameter["items"]))
        }
        _ => false,
    }
}

fn card(arguments: &Value) -> String {
    let (draft, programme) = (read(arguments).draft(), company());
    match read(arguments).purpose() {
        Purpose::Launch => "launcher".into(),
        Purpose::About => "about".into(),
        Purpose::Compose => {
            assert_eq!(
                draft.unknown_value(&programme).or(draft.unknown_team(&programme)),
                None,
                "{arguments}"
            );
            let kind = if draft.is_private { "private draft" } else { "draft" };
            let parts = [kind, &draft.unresolved.join("; "), draft.value_key(&programme)];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
        }
        Purpose::Answer => {
            let (mut question, mut name) = (question(arguments), String::new());
            if let Err(Doubt::Person(asked)) = question.answer() {
                name = asked;
                question.settle(Pick::Person(UserId(7)));
            }
            let query = question.answer().unwrap().query().replace("kudos", "");
            format!("wall {}", query.replace("Person=7", &format!("Person={name}"))).trim().into()
        }
    }
}

#[test]
fn each_expected_call_fits_the_schema_and_gives_its_card() {
    let [file, schema] = [CASES, SCHEMA].map(|text| serde_json::from_str::<Value>(text).unwrap());
    let cases = file["cases"].as_array().unwrap();
    assert!(cases.len() >= 60 && file["today"] == "2026-11-20");
    for case in cases {
        let (say, arguments) = (&case["say"], &case["arguments"]);
        if case["tool"].is_null() {
            assert!(case["card"].is_null(), "{say}");
            continue;
        }
        assert_eq!(case["tool"], TOOL_NAME);
        for (name, value) in arguments.as_object().unwrap() {
            assert!(fits(value, &schema["properties"][name]), "{say}: {name}");
        }
        assert_eq!(case["card"], card(arguments), "{say}");
    }
}
