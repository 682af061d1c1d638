//! A component's manifest, and the part that carries it.

use serde_json::{Value, json};

use super::parts::element;
use super::{Document, Version, WriteError, extended, text_at};

/// A tool that Copilot can call to show a component.
#[derive(Debug, Clone)]
pub struct Tool {
    pub name: String,
    /// A draft-07 schema of the arguments. Its root `description` is the tool's description.
    pub schema: Document,
}

impl Tool {
    pub(super) fn description(&self) -> Result<&str, WriteError> {
        text_at(&self.schema, &format!("The schema of {}", self.name), "/description")
    }

    /// The schema without the given root keywords, nor those that describe the tool itself.
    pub(super) fn schema_without(&self, keywords: &[&str]) -> Document {
        let mut schema = self.schema.clone();
        schema.retain(|key, _| {
            key != "title" && key != "description" && !keywords.contains(&key.as_str())
        });
        schema
    }
}

/// A framework library that the host loads for a component.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub enum Library {
    #[serde(rename = "@microsoft/sp-copilot-component")]
    CopilotComponent,
    #[serde(rename = "@microsoft/sp-webpart-base")]
    WebPartBase,
    #[serde(rename = "@microsoft/sp-http")]
    Http,
    #[serde(rename = "@microsoft/sp-loader")]
    Loader,
}

impl Library {
    /// The AMD dependency by which a bundle asks for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::CopilotComponent => "@microsoft/sp-copilot-component",
            Self::WebPartBase => "@microsoft/sp-webpart-base",
            Self::Http => "@microsoft/sp-http",
            Self::Loader => "@microsoft/sp-loader",
        }
    }

    /// The loader accepts a newer version, so each is one that Microsoft is known to have shipped.
    fn resource(self) -> Value {
        let (id, version) = match self {
            Self::CopilotComponent => ("e1793060-eada-4fcd-9f1c-cd6f0ccd2b96", "1.24.0"),
            Self::WebPartBase => ("974a7777-0990-4136-8fa6-95d80114c2e0", "1.23.2"),
            Self::Http => ("c07208f0-ea3b-4c1a-9965-ac1b825211a6", "1.24.0"),
            Self::Loader => ("1c6c9123-7aac-41f3-a376-3caea41ed83f", "1.23.2"),
        };
        json!({ "type": "component", "id": id, "version": version })
    }
}

/// A Copilot component or a web part.
#[derive(Debug, Clone)]
pub struct Component {
    pub alias: String,
    /// The manifest without `alias`, `version`, `tools` and `loaderConfig`.
    pub manifest: Document,
    pub tools: Vec<Tool>,
    pub libraries: Vec<Library>,
    /// The name of its bundle among the solution's assets.
    pub bundle: String,
}

impl Component {
    /// The name under which the bundle must define its AMD module.
    pub fn module_id(&self, version: Version) -> Result<String, WriteError> {
        Ok(format!("{}_{version}", self.field("/id")?))
    }

    pub fn is_web_part(&self) -> bool {
        self.manifest.get("componentType").is_some_and(|kind| kind == "WebPart")
    }

    pub fn runs_in_teams(&self) -> bool {
        let hosts = self.manifest.get("supportedHosts").and_then(Value::as_array);
        hosts.into_iter().flatten().filter_map(Value::as_str).any(|host| host.starts_with("Teams"))
    }

    fn field(&self, pointer: &'static str) -> Result<&str, WriteError> {
        text_at(&self.manifest, &format!("The manifest of {}", self.alias), pointer)
    }

    /// The part's file name and its root element.
    pub(super) fn part(&self, version: Version) -> Result<(String, String), WriteError> {
        let (id, kind) = (self.field("/id")?, self.field("/componentType")?);
        let manifest = self.full_manifest(version)?.to_string();
        let attributes = [
            ("Name", self.alias.as_str()),
            ("Id", id),
            ("ComponentManifest", &manifest),
            ("Type", kind),
        ];
        let mut content = element("ClientSideComponent", &attributes, "");
        if self.is_web_part() {
            content += &element(
                "Module",
                &[("Name", &self.alias), ("Url", "_catalogs/wp"), ("List", "113")],
                "",
            );
        }
        let root =
            element("Elements", &[("xmlns", "http://schemas.microsoft.com/sharepoint/")], &content);
        Ok((format!("{kind}_{id}.xml"), root))
    }

    fn full_manifest(&self, version: Version) -> Result<Value, WriteError> {
        let mut resources = json!({ "main": { "type": "path", "path": self.bundle } });
        for library in &self.libraries {
            resources[library.name()] = library.resource();
        }
        let mut derived = json!({
            "alias": self.alias,
            "version": version.to_string(),
            "loaderConfig": {
                "internalModuleBaseUrls": ["HTTPS://SPCLIENTSIDEASSETLIBRARY/"],
                "entryModuleId": "main",
                "scriptResources": resources,
            },
        });
        if !self.is_web_part() {
            let tools = self.tools.iter().map(|tool| {
                Ok(json!({
                    "name": tool.name,
                    "description": { "default": tool.description()? },
                    "propertiesSchema": tool.schema_without(&[]),
                }))
            });
            derived["tools"] = tools.collect::<Result<Value, WriteError>>()?;
        }
        Ok(extended(&self.manifest, derived))
    }
}
