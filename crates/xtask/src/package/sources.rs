//! Reads config/NAME.json and manifests/NAME/.

use std::collections::BTreeMap;
use std::env::{self, VarError};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sppkg::stamp::Site;
use sppkg::write::{Agent, Component, Library, Solution, TeamsApp, Tool};

use super::words;
use crate::shell::{read, read_json, read_text};

pub const NAMES: [&str; 2] = ["kudos-wall", "choice-relay"];
/// What building them writes.
pub const PACKAGES: [&str; 3] = ["kudos-wall", "kudos-wall-teams", "choice-relay"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Config {
    solution_id: String,
    feature_id: String,
    #[serde(default)]
    graph_scopes: Vec<String>,
    /// The environment variable that stamps the data site at build time. Only a package that has
    /// one gets slots for a site.
    site_url_variable: Option<String>,
    /// The modules that a release cuts into parts. Each has a cargo feature `split`.
    #[serde(default)]
    pub split_modules: Vec<String>,
    pub components: Vec<ComponentConfig>,
    teams_package: Option<TeamsPackage>,
}

/// A second package, NAME-teams, with the same modules, scopes and site. A Teams host in the first
/// would stop its agent from syncing.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct TeamsPackage {
    solution_id: String,
    feature_id: String,
    components: Vec<ComponentConfig>,
}

/// A package that is still without bundles and assets.
pub struct Plan<'a> {
    pub name: String,
    pub solution: Solution,
    pub components: &'a [ComponentConfig],
}

/// How a part arrives before its module asks for it.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Early {
    /// In the bundle.
    Embedded,
    /// Requested as soon as the bundle runs.
    Preloaded,
    /// Requested as soon as the host says that the card is in fullscreen.
    PreloadedInFullscreen,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ComponentConfig {
    pub alias: String,
    #[serde(default)]
    tools: Vec<String>,
    /// The wasm modules that it can mount. The first is embedded in its bundle.
    pub modules: Vec<String>,
    /// Parts of the first module.
    #[serde(default)]
    pub early_parts: BTreeMap<String, Early>,
    /// What it needs besides the library of its base class.
    #[serde(default)]
    libraries: Vec<Library>,
    /// The most that its bundle may weigh, gzipped.
    pub budget_bytes: usize,
    /// The same for some parts of its first module.
    #[serde(default)]
    pub part_budgets: BTreeMap<String, usize>,
}

impl Config {
    /// The package with the agent, and then the one for Teams, if there is one.
    pub fn plans(&self, name: &str) -> Result<Vec<Plan<'_>>> {
        let folder = format!("manifests/{name}");
        let path = |file| format!("{folder}/{file}");
        let components = |configs: &[ComponentConfig]| {
            configs.iter().map(|config| config.component(&folder)).collect::<Result<_>>()
        };
        let solution = Solution {
            id: self.solution_id.clone(),
            feature_id: self.feature_id.clone(),
            version: env!("CARGO_PKG_VERSION").parse()?,
            graph_scopes: self.graph_scopes.clone(),
            icon: read(path("icons/catalog.png"))?,
            app: TeamsApp {
                manifest: read_json(path("manifest.json"))?,
                color_icon: read(path("icons/color.png"))?,
                outline_icon: read(path("icons/outline.png"))?,
            },
            agent: Some(Agent {
                declaration: read_json(path("declarativeAgent.json"))?,
                plugin: read_json(path("ai-plugin.json"))?,
                instructions: words::with_turn_headings(&read_text(path("instructions.md"))?),
            }),
            components: components(&self.components)?,
            assets: BTreeMap::new(),
        };
        let mut plans = Vec::new();
        if let Some(teams) = &self.teams_package {
            let solution = Solution {
                id: teams.solution_id.clone(),
                feature_id: teams.feature_id.clone(),
                app: TeamsApp {
                    manifest: read_json(path("teams-manifest.json"))?,
                    ..solution.app.clone()
                },
                agent: None,
                components: components(&teams.components)?,
                ..solution.clone()
            };
            plans.push(Plan {
                name: format!("{name}-teams"),
                solution,
                components: &teams.components,
            });
        }
        plans.insert(0, Plan { name: name.to_owned(), solution, components: &self.components });
        Ok(plans)
    }

    pub fn takes_site(&self) -> bool {
        self.site_url_variable.is_some()
    }

    pub fn site(&self) -> Result<Option<Site>> {
        let Some(variable) = &self.site_url_variable else {
            return Ok(None);
        };
        let text = match env::var(variable) {
            Err(VarError::NotPresent) => return Ok(None),
            other => other.with_context(|| variable.clone())?,
        };
        let site = text.parse().with_context(|| format!("{variable} is {text:?}"))?;
        println!("The data site is fixed at {site} ({variable}).");
        Ok(Some(site))
    }
}

impl ComponentConfig {
    fn component(&self, folder: &str) -> Result<Component> {
        let tool = |name: &String| {
            let schema = read_json(format!("{folder}/tools/{name}.schema.json"))?;
            Ok(Tool { name: name.clone(), schema })
        };
        let mut component = Component {
            alias: self.alias.clone(),
            manifest: read_json(format!("{folder}/components/{}.json", self.alias))?,
            tools: self.tools.iter().map(tool).collect::<Result<_>>()?,
            libraries: self.libraries.clone(),
            bundle: String::new(),
        };
        if component.is_web_part() {
            words::describe_web_part(&mut component.manifest);
        }
        // The shim takes the base class from its first dependency.
        let base =
            if component.is_web_part() { Library::WebPartBase } else { Library::CopilotComponent };
        component.libraries.insert(0, base);
        Ok(component)
    }
}
