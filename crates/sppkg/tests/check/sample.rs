//! A sound package, and ways to spoil it.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub type Files = BTreeMap<String, Vec<u8>>;

pub const ID: &str = "5b0c2f6e-7d14-4a39-8e57-c1a2d3e4f506";

/// The JSON documents stay open to change until [`Sample::parts`] packs them.
pub struct Sample {
    pub component: Value,
    pub teams: Value,
    pub agent: Value,
    pub plugin: Value,
}

impl Sample {
    pub fn new() -> Self {
        let schema = json!({ "type": "object", "properties": { "name": { "type": "string" } } });
        Self {
            component: json!({
                "id": ID,
                "componentType": "CopilotComponent",
                "capabilities": { "availableDisplayModes": ["inline"] },
                "tools": [{ "name": "Greet", "description": { "default": "Greets." }, "propertiesSchema": schema }],
                "loaderConfig": {
                    "internalModuleBaseUrls": ["HTTPS://SPCLIENTSIDEASSETLIBRARY/"],
                    "entryModuleId": "main",
                    "scriptResources": { "main": { "type": "path", "path": "main.js" } },
                },
            }),
            teams: teams_manifest(json!({
                "copilotAgents": { "declarativeAgents": [{ "file": "declarativeAgent.json" }] },
            })),
            agent: json!({
                "version": "v1.8",
                "name": "Greeter",
                "description": "Greets.",
                "instructions": "Greet.",
                "actions": [{ "file": "ai-plugin.json" }],
            }),
            plugin: json!({
                "schema_version": "v2.4",
                "name_for_human": "Greeter",
                "description_for_human": "Greets.",
                "namespace": "greeter",
                "functions": [{ "name": "Greet", "description": "Greets.", "parameters": schema }],
                "runtimes": [{
                    "type": "RemoteMCPServer",
                    "run_for_functions": ["Greet"],
                    "spec": {
                        "url": "{{TENANT_MCP_URL}}",
                        "mcp_tool_description": {
                            "tools": [{ "name": "Greet", "description": "Greets.", "inputSchema": schema }],
                        },
                    },
                }],
            }),
        }
    }

    pub fn parts(&self) -> Files {
        let agent = files([
            ("manifest.json", self.teams.to_string().into()),
            ("declarativeAgent.json", self.agent.to_string().into()),
            ("ai-plugin.json", self.plugin.to_string().into()),
            ("instruction.txt", "x".repeat(8001).into()),
            ("color.png", png_header(192)),
            ("outline.png", png_header(32)),
        ]);
        let manifest = self.component.to_string().replace('"', "&quot;");
        let element = format!(r#"<ClientSideComponent Id="{ID}" ComponentManifest="{manifest}"/>"#);
        let app = format!(
            r#"<App ProductID="{ID}" Version="1.0.0.0" IsClientSideSolution="true" SkipFeatureDeployment="true"/>"#
        );
        let types = ["xml", "rels", "js", "zip", "png"]
            .map(|kind| format!(r#"<Default Extension="{kind}"/>"#));
        files([
            ("[Content_Types].xml", format!("<Types>{}</Types>", types.concat()).into()),
            ("_rels/.rels", links(&[("package-manifest", "AppManifest.xml")])),
            ("AppManifest.xml", app.into()),
            (
                "_rels/AppManifest.xml.rels",
                links(&[
                    ("manifest-feature", "feature.xml"),
                    ("manifest-clientsideasset", "assets.xml"),
                ]),
            ),
            ("feature.xml", "<Feature/>".into()),
            ("_rels/feature.xml.rels", links(&[("feature-elementmanifest", "component.xml")])),
            ("component.xml", format!("<Elements>{element}</Elements>").into()),
            ("assets.xml", "<Feature/>".into()),
            (
                "_rels/assets.xml.rels",
                links(&[
                    ("clientsideasset", "ClientSideAssets/main.js"),
                    ("clientsideasset", "ClientSideAssets/agent.zip"),
                ]),
            ),
            ("ClientSideAssets/main.js", "define([], {})".into()),
            ("ClientSideAssets/agent.zip", zip(&agent)),
        ])
    }
}

/// `fields`, and those that every Teams app needs.
pub fn teams_manifest(mut fields: Value) -> Value {
    let site = "https://example.com/";
    fields["manifestVersion"] = json!("1.29");
    fields["version"] = json!("1.0.0");
    fields["id"] = json!(ID);
    fields["name"] = json!({ "short": "Greeter" });
    fields["description"] = json!({ "short": "Greets.", "full": "It greets." });
    fields["developer"] =
        json!({ "name": "Us", "websiteUrl": site, "privacyUrl": site, "termsOfUseUrl": site });
    fields["icons"] = json!({ "color": "color.png", "outline": "outline.png" });
    fields["accentColor"] = json!("#FFFFFF");
    fields
}

pub fn files<const N: usize>(entries: [(&str, Vec<u8>); N]) -> Files {
    entries.map(|(name, content)| (name.to_owned(), content)).into()
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(name, SimpleFileOptions::default()).expect("a new name");
        writer.write_all(content).expect("memory");
    }
    writer.finish().expect("memory").into_inner()
}

pub fn links(targets: &[(&str, &str)]) -> Vec<u8> {
    let prefix = "http://schemas.microsoft.com/sharepoint/2012/app/relationships";
    let links: Vec<_> = (0..)
        .zip(targets)
        .map(|(id, (kind, target))| {
            format!(r#"<Relationship Id="r{id}" Type="{prefix}/{kind}" Target="/{target}"/>"#)
        })
        .collect();
    format!("<Relationships>{}</Relationships>", links.concat()).into()
}

pub fn png_header(side: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &side.to_be_bytes(), &side.to_be_bytes()].concat()
}
