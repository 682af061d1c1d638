//! The linter of GitHub workflows.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::conda;
use crate::shell::{self, Run, announce, root};

const VERSION: &str = "1.7.12";

/// From conda-forge, else whichever version is on the PATH, else built with Go.
pub fn actionlint() -> Result<Command> {
    // A folder of its own, so that a new version redoes none of the other tools.
    let folder = format!(".tools/actionlint-{VERSION}");
    let bin = root().join(&folder).join("bin");
    let ours = || which::which_in("actionlint", Some(&bin), root());
    let mut program: Option<PathBuf> = ours().ok();
    if program.is_none() {
        if let Ok(micromamba) = which::which("micromamba") {
            conda::install(&micromamba, &folder, &[format!("actionlint={VERSION}")])?;
        } else if which::which("actionlint").is_err() && which::which("go").is_ok() {
            announce(format!("Installing actionlint {VERSION} with Go into {folder}/"));
            let module = format!("github.com/rhysd/actionlint/cmd/actionlint@v{VERSION}");
            shell::command("go").args(["install", &module]).env("GOBIN", &bin).run()?;
        }
        program = ours().or_else(|_| which::which("actionlint")).ok();
    }
    program.map(shell::command).with_context(|| {
        let hint = match env::consts::OS {
            "macos" => " (brew install actionlint)",
            "windows" => " (winget install actionlint)",
            _ => "",
        };
        format!("actionlint is missing. Put it{hint}, micromamba or Go on the PATH")
    })
}
