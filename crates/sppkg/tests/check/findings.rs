use serde_json::{Value, json};
use sppkg::Package;

use crate::sample::{Files, Sample, files, zip};

/// Each expected text must be in a finding, and there must be no other findings.
#[track_caller]
pub fn check_parts(parts: &Files, expected: &[&str]) {
    let package = Package::from_bytes(&zip(parts)).expect("a sound archive");
    let found: Vec<_> = sppkg::check(&package).iter().map(ToString::to_string).collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for text in expected {
        assert!(
            found.iter().any(|finding| finding.contains(text)),
            "{text:?} is not in {found:#?}"
        );
    }
}

#[track_caller]
pub fn check(spoil: impl FnOnce(&mut Sample), expected: &[&str]) {
    let mut sample = Sample::new();
    spoil(&mut sample);
    check_parts(&sample.parts(), expected);
}

/// Checks the package with one part replaced, added or removed.
#[track_caller]
pub fn check_part(name: &str, content: Option<&[u8]>, expected: &[&str]) {
    let mut parts = Sample::new().parts();
    parts.remove(name);
    parts.extend(content.map(|content| (name.to_owned(), content.to_vec())));
    check_parts(&parts, expected);
}

/// Checks a parameter under dynamic discovery, where only the component describes it.
#[track_caller]
fn check_parameter(parameter: Value, expected: &[&str]) {
    let spoil = |sample: &mut Sample| {
        sample.plugin["functions"] = json!([]);
        sample.plugin["runtimes"][0]["run_for_functions"] = json!(["*"]);
        sample.component["tools"][0]["propertiesSchema"]["properties"]["name"] = parameter;
    };
    check(spoil, expected);
}

#[test]
fn a_sound_package_has_no_findings() {
    check(|_| {}, &[]);
    check(
        |sample| {
            sample.component["tools"][0]["propertiesSchema"]["additionalProperties"] = json!(false)
        },
        &[],
    );
}

#[test]
fn broken_relationships_are_found_in_both_directions() {
    check_part(
        "feature.xml",
        None,
        &["error: _rels/AppManifest.xml.rels: relationship r0 points to feature.xml"],
    );
    check_part(
        "_rels/feature.xml.rels",
        None,
        &["_rels/feature.xml.rels: this part is missing", "component.xml: no relationship"],
    );
    check_part(
        "ClientSideAssets/late.js",
        Some(b""),
        &["late.js: no clientsideasset relationship"],
    );
    check_part(
        "ClientSideAssets/wasm/app.wasm",
        Some(b""),
        &["no content type", "no clientsideasset", "no subfolders"],
    );
}

#[test]
fn malformed_parts_are_named() {
    check_part(
        "component.xml",
        Some(b"<Elements><Client"),
        &["error: component.xml: this part is malformed"],
    );
    check(
        |sample| sample.component["loaderConfig"] = json!(7),
        &["its ComponentManifest is not valid"],
    );
    check(|sample| sample.agent = json!([]), &["declarativeAgent.json: this part is malformed"]);
    check_part(
        "AppManifest.xml",
        Some(br#"<App ProductID="x" Version="1.0"/>"#),
        &["not a GUID", "four numbers", "IsClientSide", "all sites"],
    );
}

#[test]
fn scripts_must_be_in_the_package_and_from_a_production_build() {
    check_part(
        "ClientSideAssets/main.js",
        None,
        &["relationship r0 points to", "it loads main.js, which is missing"],
    );
    check_part(
        "ClientSideAssets/main.js",
        Some(b"define([], () => require('webpack-dev-server/client'))"),
        &["warning: component.xml: main.js is a debug bundle"],
    );
    check(
        |sample| sample.component["loaderConfig"]["entryModuleId"] = json!("other"),
        &["entryModuleId other"],
    );
    check(
        |sample| {
            sample.component["loaderConfig"]["internalModuleBaseUrls"] =
                json!(["https://localhost:4321/dist/"])
        },
        &["debug build"],
    );
}

#[test]
fn there_must_be_exactly_one_agent_zip() {
    let agent = &Sample::new().parts()["ClientSideAssets/agent.zip"];
    check_part(
        "ClientSideAssets/stale.zip",
        Some(agent),
        &["there are 2 agent zips", "no clientsideasset"],
    );
    check_part(
        "ClientSideAssets/agent.zip",
        Some(&zip(&files([("notes.txt", vec![])]))),
        &["no agent zip"],
    );
    check_part(
        "ClientSideAssets/agent.zip",
        Some(&zip(&files([("../manifest.json", vec![])]))),
        &["points outside", "no agent zip"],
    );
}

#[test]
fn lengths_are_counted_in_characters() {
    check(|sample| sample.agent["instructions"] = json!("é".repeat(8000)), &[]);
    check(
        |sample| sample.agent["instructions"] = json!("é".repeat(8001)),
        &["instructions has 8001 characters"],
    );
    check(
        |sample| sample.agent["instructions"] = json!("$[file('instruction.txt')]"),
        &["instructions has 8001 characters"],
    );
    check(
        |sample| sample.teams["name"]["short"] = json!("n".repeat(31)),
        &["error: manifest.json: name.short has 31"],
    );
    check(
        |sample| sample.plugin["name_for_human"] = json!("n".repeat(21)),
        &["warning: ai-plugin.json: name_for_human has 21"],
    );
}

#[test]
fn the_agent_must_be_complete() {
    check(
        |sample| sample.agent["instructions"] = json!("$[file('absent.txt')]"),
        &["the instructions are empty"],
    );
    check(|sample| sample.teams["icons"]["color"] = json!("outline.png"), &["192×192"]);
    check(
        |sample| sample.agent["conversation_starters"] = json!(vec![json!({ "text": "Hi" }); 13]),
        &["13 conversation starters"],
    );
    check(|sample| sample.plugin["namespace"] = json!("under_score"), &["namespace"]);
    check(|sample| sample.plugin["runtimes"] = json!([]), &["exactly one RemoteMCPServer"]);
}

#[test]
fn only_the_schema_keywords_that_copilot_supports_pass() {
    check_parameter(json!({ "type": "array", "items": { "type": "string", "enum": ["a"] } }), &[]);
    check_parameter(
        json!({ "type": "string", "maxLength": 5 }),
        &["Greet: parameter name uses the unsupported keyword maxLength"],
    );
    check_parameter(json!({ "type": ["string", "null"] }), &["unsupported type"]);
    check_parameter(
        json!({ "type": "array", "minItems": 2, "items": { "type": "object" } }),
        &["minItems", "an item of parameter name"],
    );
    check_parameter(json!({ "type": "integer", "enum": [1] }), &["only strings in enum"]);
    check(
        |sample| sample.plugin["functions"][0]["parameters"]["additionalProperties"] = json!(false),
        &["additionalProperties"],
    );
}

#[test]
fn the_plugin_and_the_components_must_agree() {
    check(
        |sample| sample.plugin["functions"][0]["name"] = json!("Old"),
        &["has Old, which no component", "lacks the component's tool Greet"],
    );
    check(
        |sample| sample.plugin["functions"][0]["parameters"]["required"] = json!(["name"]),
        &["different parameters"],
    );
    check(
        |sample| sample.plugin["functions"][0]["description"] = json!("Old."),
        &["different descriptions"],
    );
    check(
        |sample| sample.plugin["runtimes"][0]["run_for_functions"] = json!([]),
        &["run_for_functions lacks Greet"],
    );
    check(
        |sample| sample.plugin["runtimes"][0]["spec"]["mcp_tool_description"]["tools"] = json!([]),
        &["mcp_tool_description lacks"],
    );
}

#[test]
fn a_components_own_fields_are_checked() {
    check(
        |sample| sample.component["tools"] = json!(vec![sample.component["tools"][0].clone(); 2]),
        &["Greet is used twice"],
    );
    check(
        |sample| sample.component["capabilities"]["defaultDisplayMode"] = json!("fullscreen"),
        &["defaultDisplayMode"],
    );
    check(|sample| sample.component["supportedHosts"] = json!(["TeamsTab"]), &["a Teams host"]);
    check(
        |sample| sample.component["id"] = json!("\u{1b}[2J"),
        &["is not a GUID", "its manifest's id is \u{fffd}[2J"],
    );
}

#[test]
fn a_misspelt_type_mode_or_host_is_found() {
    check(
        |sample| sample.component["componentType"] = json!("CopilotComponnet"),
        &["error: component.xml: componentType \"CopilotComponnet\""],
    );
    check(
        |sample| sample.component["capabilities"]["availableDisplayModes"] = json!(["fullScreen"]),
        &["error: component.xml: the display mode \"fullScreen\""],
    );
    check(
        |sample| {
            sample.component["componentType"] = json!("WebPart");
            sample.component["supportedHosts"] = json!(["SharepointWebPart"]);
        },
        &["warning: component.xml: the host"],
    );
    let element = String::from_utf8_lossy(&Sample::new().parts()["component.xml"])
        .replace(" Id=", " Type=\"Copilot\" Id=");
    check_part("component.xml", Some(element.as_bytes()), &["the element's Type is Copilot,"]);
}

#[test]
fn a_schema_of_the_wrong_shape_is_an_error() {
    for required in [json!(true), json!("name")] {
        check(
            |sample| sample.component["tools"][0]["propertiesSchema"]["required"] = required,
            &["error: component.xml: Greet: required must be a list"],
        );
    }
    check(
        |sample| sample.component["tools"][0]["propertiesSchema"]["properties"] = json!(["name"]),
        &["properties must be an object", "functions and the", "mcp_tool_description and the"],
    );
    check_parameter(Value::Null, &["parameter name must have a schema with a type, not null"]);
    check_parameter(json!({ "type": "array" }), &["an item of parameter name must have a schema"]);
    check_parameter(json!({ "type": "string", "enum": "a" }), &["the enum of parameter name"]);
    check_parameter(json!({ "type": "string", "description": 7 }), &["must be a string"]);
    check(|sample| sample.component["tools"] = json!([["Greet"]]), &["must be JSON objects"]);
}

#[test]
fn what_an_agent_lacks_is_named_with_its_part() {
    check(|sample| sample.agent["name"] = Value::Null, &["error: declarativeAgent.json: name is"]);
    check(|sample| sample.teams["name"]["short"] = json!(" "), &["manifest.json: name.short is"]);
    check(|sample| sample.plugin["name_for_human"] = json!(7), &["ai-plugin.json: name_for_human"]);
    check(
        |sample| sample.agent["actions"] = json!([{}]),
        &["error: declarativeAgent.json: an action names no file"],
    );
    check(
        |sample| sample.teams["copilotAgents"]["declarativeAgents"] = json!([{ "file": "" }]),
        &["error: manifest.json: the entry"],
    );
}
