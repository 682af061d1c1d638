//! Node, and the packages of package.json.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::shell::{self, Run, announce, root};

const OLDEST_NODE: u32 = 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Wanted {
    dev_dependencies: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Installed {
    version: String,
}

pub struct Node(());

impl Node {
    pub fn set_up() -> Result<Self> {
        let advice = format!("Install Node {OLDEST_NODE} or later, with npm, and run this again");
        let version =
            shell::command("node").arg("--version").text().with_context(|| advice.clone())?;
        let major =
            version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
        ensure!(major >= Some(OLDEST_NODE), "Node is at {}. {advice}.", version.trim());

        let node = Self(());
        let wanted: Wanted = shell::read_json("package.json")?;
        let is_installed = |(name, version): (&String, &String)| {
            shell::read_json(format!("node_modules/{name}/package.json"))
                .is_ok_and(|installed: Installed| installed.version == *version)
        };
        if !wanted.dev_dependencies.iter().all(is_installed) {
            announce("Installing the npm packages into node_modules/");
            node.npm()?.arg("ci").run()?;
        }
        Ok(node)
    }

    /// Runs no package's install script: none of ours needs one.
    pub fn npm(&self) -> Result<Command> {
        let mut npm =
            shell::command(which::which("npm").context("npm is missing. Install it with Node")?);
        npm.args(["--ignore-scripts", "--no-audit", "--no-fund"]);
        Ok(npm)
    }

    /// A program from node_modules.
    pub fn tool(&self, name: &str) -> Result<Command> {
        let program = which::which_in(name, Some(root().join("node_modules/.bin")), root())
            .with_context(|| format!("{name} is not in node_modules/. Run `npm ci`"))?;
        Ok(shell::command(program))
    }
}
