//! The message extension, for Teams' search box and for Copilot.

use serde_json::json;

use super::manifest::{Documents, SAMPLE_PROMPTS, manifest};
use super::options::Options;
use crate::Parameter;
use crate::query::{COMMAND, COMMAND_GUIDANCE};

pub fn documents(options: &Options) -> Documents {
    let parameters = Parameter::ALL.map(|parameter| {
        json!({
            "name": parameter.name(),
            "title": parameter.title(),
            "description": parameter.hint(),
            "semanticDescription": parameter.guidance(),
            "inputType": "text",
        })
    });
    let mut manifest = manifest(options, options.app_id, "Product search");
    manifest["composeExtensions"] = json!([{
        "botId": options.app_id,
        // With a second query command, Copilot sees neither.
        "commands": [{
            "id": COMMAND,
            "type": "query",
            "context": ["commandBox", "compose", "message"],
            "title": "Search products",
            "description": "Finds products and services by name, topic, description, revenue type or service area",
            "semanticDescription": COMMAND_GUIDANCE,
            "initialRun": true,
            "parameters": parameters,
            "samplePrompts": SAMPLE_PROMPTS.map(|(_, text)| json!({ "text": text })),
        }],
    }]);
    vec![("manifest.json", manifest)]
}
