//! What an agent adds to its Teams app: static tools and inlined instructions.

use serde_json::{Value, json};

use super::parts::Files;
use super::{Document, Tool, WriteError, extended, text_at};

/// The sources of a declarative agent.
#[derive(Debug, Clone)]
pub struct Agent {
    /// `declarativeAgent.json` without `instructions`.
    pub declaration: Document,
    /// `ai-plugin.json` without `functions` and `runtimes`.
    pub plugin: Document,
    pub instructions: String,
}

impl Agent {
    pub(super) fn files(&self, tools: &[&Tool]) -> Result<Files, WriteError> {
        let document = |source, derived| format!("{:#}\n", extended(source, derived)).into_bytes();
        let files = [
            (
                "declarativeAgent.json",
                document(&self.declaration, json!({ "instructions": self.instructions.trim() })),
            ),
            ("ai-plugin.json", document(&self.plugin, static_tools(tools)?)),
        ];
        Ok(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect())
    }

    pub(super) fn name(&self) -> Result<&str, WriteError> {
        text_at(&self.declaration, "declarativeAgent.json", "/name")
    }
}

/// Add to Teams fills in the `{{TENANT_…}}` placeholders.
fn static_tools(tools: &[&Tool]) -> Result<Value, WriteError> {
    let (mut functions, mut mcp_tools) = (Vec::new(), Vec::new());
    for tool in tools {
        let (name, description) = (&tool.name, tool.description()?);
        let schema = tool.schema_without(&["$schema", "additionalProperties"]);
        functions.push(json!({ "name": name, "description": description, "parameters": schema }));
        mcp_tools.push(json!({
            "name": name,
            "description": description,
            "inputSchema": schema,
            "annotations": { "readOnlyHint": true, "destructiveHint": false },
            "_meta": {
                "openai/outputTemplate": "ui://spfx/component.html",
                "openai/widgetAccessible": true,
                "ui/csp": { "frameDomains": ["{{TENANT_ORIGIN}}"], "resourceDomains": ["{{TENANT_ORIGIN}}"] },
            },
        }));
    }
    Ok(json!({
        "functions": functions,
        "runtimes": [{
            "type": "RemoteMCPServer",
            "auth": { "type": "None" },
            "spec": { "url": "{{TENANT_MCP_URL}}", "mcp_tool_description": { "tools": mcp_tools } },
            "run_for_functions": tools.iter().map(|tool| &tool.name).collect::<Vec<_>>(),
        }],
    }))
}
