//! The declarative agent that calls the MCP tool.

use ring::digest::{SHA256, digest};
use serde_json::json;
use uuid::Uuid;

use super::manifest::{DESCRIPTION, Documents, SAMPLE_PROMPTS, SUMMARY, manifest};
use super::options::Options;
use crate::front::mcp;
use crate::http::under;
use crate::query::{COMMAND, COMMAND_GUIDANCE};

const NAME: &str = "Product finder";
const AGENT_FILE: &str = "declarativeAgent.json";
const PLUGIN_FILE: &str = "ai-plugin.json";

pub fn documents(options: &Options) -> Documents {
    let mut manifest = manifest(options, agent_id(options.app_id), NAME);
    manifest["copilotAgents"] =
        json!({ "declarativeAgents": [{ "id": "productFinder", "file": AGENT_FILE }] });
    let agent = json!({
        "$schema": "https://developer.microsoft.com/json-schemas/copilot/declarative-agent/v1.7/schema.json",
        "version": "v1.7",
        "name": NAME,
        "description": DESCRIPTION,
        "instructions": include_str!("../../assets/agent-instructions.md"),
        "conversation_starters": SAMPLE_PROMPTS.map(|(title, text)| json!({ "title": title, "text": text })),
        "actions": [{ "id": COMMAND, "file": PLUGIN_FILE }],
    });
    let auth = match &options.sso_id {
        Some(id) => json!({ "type": "OAuthPluginVault", "reference_id": id }),
        None => json!({ "type": "None" }),
    };
    let plugin = json!({
        "$schema": "https://developer.microsoft.com/json-schemas/copilot/plugin/v2.4/schema.json",
        "schema_version": "v2.4",
        "name_for_human": NAME,
        "namespace": "products",
        "description_for_human": SUMMARY,
        "description_for_model": COMMAND_GUIDANCE,
        "functions": [{
            "name": COMMAND,
            "description": COMMAND_GUIDANCE,
            "capabilities": {
                "response_semantics": {
                    "data_path": "$.results",
                    "properties": { "title": "$.title", "subtitle": "$.description", "url": "$.url" },
                },
                "security_info": { "data_handling": ["GetPrivateData"] },
            },
        }],
        "runtimes": [{
            "type": "RemoteMCPServer",
            "auth": auth,
            "spec": {
                "url": under(&options.base_url, ["mcp"]),
                // Inline, because a reference to a file matches both arms of the schema's oneOf.
                "mcp_tool_description": { "tools": [mcp::tool()] },
            },
            "run_for_functions": [COMMAND],
        }],
    });
    vec![("manifest.json", manifest), (AGENT_FILE, agent), (PLUGIN_FILE, plugin)]
}

/// Two apps need two ids. This one is the same on every run, so a new package updates the old app.
fn agent_id(app_id: Uuid) -> Uuid {
    let mut bytes = [0; 16];
    bytes.copy_from_slice(&digest(&SHA256, app_id.as_bytes()).as_ref()[..16]);
    uuid::Builder::from_random_bytes(bytes).into_uuid()
}
