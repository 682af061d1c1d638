//! Programs from conda-forge.

use std::path::Path;

use anyhow::Result;

use crate::shell::{self, Run, announce, root};

/// Makes `folder` anew, with just these packages.
pub fn install(micromamba: &Path, folder: &str, packages: &[String]) -> Result<()> {
    announce(format!("Installing {} from conda-forge into {folder}/", packages.join(", ")));
    shell::command(micromamba)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(root().join(folder))
        .args(packages)
        .run()
}
