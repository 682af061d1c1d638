//! A client-side component and its manifest.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::PartError;
use crate::archive::Archive;

#[derive(Debug)]
pub struct Component {
    /// The whole manifest, as a host receives it.
    pub json: Value,
    pub(crate) part: String,
    /// The id in the XML around the manifest, which ought to be the manifest's own.
    pub(crate) element_id: String,
    pub(crate) element_type: Option<String>,
    pub(crate) manifest: Manifest,
}

impl Component {
    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    /// The file in the package that declares it.
    pub fn part(&self) -> &str {
        &self.part
    }

    pub fn kind(&self) -> ComponentKind {
        self.manifest.component_type
    }

    pub(crate) fn runs_in_teams(&self) -> bool {
        self.manifest.supported_hosts.iter().any(|host| host.starts_with("Teams"))
    }

    pub fn tools(&self) -> &[Tool] {
        &self.manifest.tools
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ComponentKind {
    CopilotComponent,
    WebPart,
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tool {
    pub name: String,
    #[serde(default)]
    pub(crate) description: Localised,
    #[serde(default)]
    pub(crate) properties_schema: Value,
}

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Localised {
    pub default: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Manifest {
    pub id: String,
    component_type: ComponentKind,
    pub loader_config: LoaderConfig,
    #[serde(default)]
    pub capabilities: Capabilities,
    #[serde(default)]
    pub supported_hosts: Vec<String>,
    #[serde(default)]
    tools: Vec<Tool>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Capabilities {
    #[serde(default)]
    pub available_display_modes: Vec<String>,
    pub default_display_mode: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LoaderConfig {
    pub internal_module_base_urls: Vec<String>,
    pub entry_module_id: String,
    pub script_resources: BTreeMap<String, ScriptResource>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum ScriptResource {
    Path {
        path: ScriptPath,
    },
    LocalizedPath {
        default_path: ScriptPath,
        #[serde(default)]
        paths: BTreeMap<String, ScriptPath>,
    },
    Component {},
}

impl ScriptResource {
    pub fn paths(&self) -> Vec<&str> {
        match self {
            Self::Path { path } => vec![path.as_str()],
            Self::LocalizedPath { default_path, paths } => {
                paths.values().chain([default_path]).map(ScriptPath::as_str).collect()
            }
            Self::Component {} => Vec::new(),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum ScriptPath {
    Plain(String),
    WithIntegrity { path: String },
}

impl ScriptPath {
    fn as_str(&self) -> &str {
        let (Self::Plain(path) | Self::WithIntegrity { path }) = self;
        path
    }
}

#[derive(Deserialize)]
struct Elements {
    #[serde(rename = "ClientSideComponent", default)]
    components: Vec<Element>,
}

#[derive(Deserialize)]
struct Element {
    #[serde(rename = "@Id")]
    id: String,
    #[serde(rename = "@Type")]
    kind: Option<String>,
    #[serde(rename = "@ComponentManifest")]
    manifest: String,
}

/// The components in one element manifest. Those that provision lists or fields hold none.
pub(crate) fn read(archive: &Archive, part: &str) -> Result<Vec<Component>, PartError> {
    let malformed =
        |error| PartError::malformed(part, format!("its ComponentManifest is not valid ({error})"));
    let parse = |element: Element| {
        let json: Value = serde_json::from_str(&element.manifest).map_err(malformed)?;
        let manifest = Manifest::deserialize(&json).map_err(malformed)?;
        // Serde also reads a struct from an array, which no host does.
        let tools = json["tools"].as_array().into_iter().flatten();
        if !tools.chain([&json["loaderConfig"]]).all(Value::is_object) {
            let reason =
                "its ComponentManifest, its loaderConfig and each tool must be JSON objects";
            return Err(PartError::malformed(part, reason));
        }
        let (element_id, element_type) = (element.id, element.kind);
        Ok(Component { json, part: part.to_owned(), element_id, element_type, manifest })
    };
    archive.xml::<Elements>(part)?.components.into_iter().map(parse).collect()
}
