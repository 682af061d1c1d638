//! Reading the agent that a model is given.

use serde_json::json;
use sppkg::{Agent, Package, PartError};

use crate::sample::{Sample, zip};

fn agent(change: impl FnOnce(&mut Sample)) -> Result<Agent, PartError> {
    let mut sample = Sample::new();
    change(&mut sample);
    Package::from_bytes(&zip(&sample.parts())).expect("a sound archive").agent()
}

#[test]
fn a_tool_is_described_by_the_plugin_or_else_by_its_component() {
    let listed = agent(|sample| sample.plugin["functions"][0]["description"] = json!("Listed."));
    assert_eq!(listed.unwrap().tools[0].description, "Listed.");

    let discovered = agent(|sample| {
        sample.plugin["functions"] = json!([]);
        sample.component["tools"][0]["propertiesSchema"] =
            json!({ "type": "object", "additionalProperties": false });
    });
    let tool = &discovered.unwrap().tools[0];
    assert_eq!((&*tool.description, &tool.parameters), ("Greets.", &json!({ "type": "object" })));
}

#[test]
fn instructions_in_a_file_are_read_from_it() {
    let read = agent(|sample| sample.agent["instructions"] = json!("$[file('instruction.txt')]"));
    assert_eq!(read.unwrap().instructions, "x".repeat(8001));
}

#[test]
fn an_app_with_no_agent_says_so() {
    let error = agent(|sample| sample.teams["copilotAgents"] = json!({})).unwrap_err();
    assert!(error.to_string().contains("no declarative agent"), "{error}");
}
