//! The agent zip: a Teams app with static tools and inlined instructions.

use serde_json::{Value, json};

use super::parts::{Files, zip};
use super::{Document, Tool, Version, WriteError, extended, text_at};

/// The sources of a declarative agent.
#[derive(Debug, Clone)]
pub struct Agent {
    /// `manifest.json` without `version`. The solution takes its name, descriptions and developer from it.
    pub app: Document,
    /// `declarativeAgent.json` without `instructions`.
    pub declaration: Document,
    /// `ai-plugin.json` without `functions` and `runtimes`.
    pub plugin: Document,
    pub instructions: String,
    /// A 192 px PNG.
    pub color_icon: Vec<u8>,
    /// A 32 px PNG, white on transparent.
    pub outline_icon: Vec<u8>,
}

impl Agent {
    /// The files of the zip. Copilot sees a change to them only under a higher `version`.
    pub fn files(&self, tools: &[&Tool], version: Version) -> Result<Files, WriteError> {
        let document = |source, derived| format!("{:#}\n", extended(source, derived)).into_bytes();
        let files = [
            ("manifest.json", document(&self.app, json!({ "version": version.to_string() }))),
            (
                "declarativeAgent.json",
                document(&self.declaration, json!({ "instructions": self.instructions.trim() })),
            ),
            ("ai-plugin.json", document(&self.plugin, static_tools(tools)?)),
            ("color.png", self.color_icon.clone()),
            ("outline.png", self.outline_icon.clone()),
        ];
        Ok(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect())
    }

    /// The zip's file name and its bytes.
    pub(super) fn archive(
        &self,
        tools: &[&Tool],
        version: Version,
    ) -> Result<(String, Vec<u8>), WriteError> {
        Ok((format!("{}.zip", self.slug()?), zip(&self.files(tools, version)?)?))
    }

    pub(super) fn slug(&self) -> Result<String, WriteError> {
        let name = text_at(&self.declaration, "declarativeAgent.json", "/name")?.to_lowercase();
        let words: Vec<_> = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        Ok(words.join("-"))
    }

    pub(super) fn app_field(&self, pointer: &'static str) -> Result<&str, WriteError> {
        text_at(&self.app, "manifest.json", pointer)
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
