//! The agent in a package, as a model is given it, and the JSON documents that describe it.

use serde_json::{Value, json};

use crate::archive::Archive;
use crate::package::{ASSET_FOLDER, TEAMS_MANIFEST, TEAMS_ZIP};
use crate::{Package, PartError};

#[derive(Debug)]
pub struct Agent {
    pub name: String,
    pub instructions: String,
    /// The text of each conversation starter.
    pub starters: Vec<String>,
    /// Those that a component shows. The agent's other actions are left out.
    pub tools: Vec<AgentTool>,
}

#[derive(Debug)]
pub struct AgentTool {
    pub name: String,
    pub description: String,
    /// A JSON Schema, which may be as faulty as the package.
    pub parameters: Value,
}

/// A JSON file of the package's Teams app.
#[derive(Debug)]
pub struct AppDocument {
    pub part: String,
    pub kind: DocumentKind,
    pub json: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    TeamsManifest,
    DeclarativeAgent,
    Plugin,
}

impl Package {
    pub fn agent(&self) -> Result<Agent, PartError> {
        let lacking = |problem: &str| PartError {
            part: ASSET_FOLDER.to_owned(),
            problem: problem.to_owned(),
        };
        let app = self.only_app().ok_or_else(|| lacking("it must hold exactly one agent zip"))?;
        let documents = documents(&app);
        let of_kind = |kind| documents.iter().filter(move |document| document.kind == kind);
        let declaration = of_kind(DocumentKind::DeclarativeAgent)
            .next()
            .ok_or_else(|| lacking("its zip holds no declarative agent that can be read"))?;
        let functions: Vec<_> = of_kind(DocumentKind::Plugin)
            .flat_map(|plugin| each(&plugin.json["functions"]))
            .collect();

        let mut tools = Vec::new();
        for tool in self.components()?.iter().flat_map(|component| component.tools()) {
            // Under dynamic discovery the plugin lists nothing, and the tenant reads the component.
            let (description, parameters) =
                match functions.iter().find(|function| function["name"] == tool.name) {
                    Some(listed) => (text(&listed["description"]), listed["parameters"].clone()),
                    None => (&*tool.description.default, as_published(&tool.properties_schema)),
                };
            tools.push(AgentTool {
                name: tool.name.clone(),
                description: description.to_owned(),
                parameters: Some(parameters)
                    .filter(Value::is_object)
                    .unwrap_or_else(|| json!({ "type": "object", "properties": {} })),
            });
        }
        let starters = each(&declaration.json["conversation_starters"]);
        Ok(Agent {
            name: text(&declaration.json["name"]).to_owned(),
            instructions: instructions(&app, text(&declaration.json["instructions"])),
            starters: starters.filter_map(|one| one["text"].as_str().map(str::to_owned)).collect(),
            tools,
        })
    }

    /// The Teams manifest, and the agent and plugins that it leads to, as far as they can be read.
    pub fn app_documents(&self) -> Vec<AppDocument> {
        self.only_app().map(|app| documents(&app)).unwrap_or_default()
    }

    /// Every zip among the assets, with its part's name.
    pub(crate) fn zips(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.archive.files.iter().map(|(name, bytes)| (&**name, &**bytes));
        files.filter(|(name, _)| name.starts_with(ASSET_FOLDER) && name.ends_with(".zip"))
    }

    fn only_app(&self) -> Option<Archive> {
        let mut apps = self.zips().filter(|(name, bytes)| {
            name.ends_with(TEAMS_ZIP) || Archive::list(bytes).is_ok_and(|files| is_agent(&files))
        });
        let (_, bytes) = apps.next().filter(|_| apps.next().is_none())?;
        Archive::unpack(bytes).ok()
    }
}

/// Whether a zip with these files is one that Add to Teams would take for the agent.
pub(crate) fn is_agent(files: &[String]) -> bool {
    files.iter().any(|file| file == TEAMS_MANIFEST || file == "ai-plugin.json")
}

/// Preview toolchains leave `$[file('instruction.txt')]` for SharePoint to resolve.
pub(crate) fn instructions(agent: &Archive, text: &str) -> String {
    match text.strip_prefix("$[file('").and_then(|rest| rest.strip_suffix("')]")) {
        Some(file) => String::from_utf8_lossy(agent.file(file).unwrap_or_default()).into_owned(),
        None => text.to_owned(),
    }
}

/// A component's schema as Microsoft's build copies it into the plugin.
pub(crate) fn as_published(schema: &Value) -> Value {
    let mut schema = schema.clone();
    if let Some(root) = schema.as_object_mut() {
        root.remove("$schema");
        root.remove("additionalProperties");
    }
    schema
}

fn documents(app: &Archive) -> Vec<AppDocument> {
    let read = |part: &str, kind| {
        Some(AppDocument { part: part.to_owned(), kind, json: app.json(part).ok()? })
    };
    let named_in = |list: &Value, kind| -> Vec<_> {
        each(list).filter_map(|entry| read(entry["file"].as_str()?, kind)).collect()
    };
    let Some(manifest) = read(TEAMS_MANIFEST, DocumentKind::TeamsManifest) else {
        return Vec::new();
    };
    let listed = &manifest.json["copilotAgents"]["declarativeAgents"];
    let agents = named_in(listed, DocumentKind::DeclarativeAgent);
    let plugins: Vec<_> = agents
        .iter()
        .flat_map(|agent| named_in(&agent.json["actions"], DocumentKind::Plugin))
        .collect();
    [manifest].into_iter().chain(agents).chain(plugins).collect()
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
