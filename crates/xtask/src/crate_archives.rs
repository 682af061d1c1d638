//! Checks that the binaries build from what `cargo package` puts into their archives.
//!
//! Cargo's own verification compiles every dependency again for each crate, which takes minutes.
//! This builds the same archives under the workspace's profile, so only our crates are compiled.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::{self, Run, root};

pub const BINARIES: [&str; 2] = ["copilot-workbench", "product-search"];
const LIBRARIES: [&str; 3] = ["kudos-schema", "local-tenant", "sppkg"];
const FOLDER: &str = "target/unpacked-crates";

/// Leaves its own builds in `target/debug/`.
pub fn check() -> Result<()> {
    let crates = [LIBRARIES.as_slice(), &BINARIES].concat();
    shell::cargo("package")
        .args(["--quiet", "--no-verify", "--allow-dirty", "--locked"])
        .args(crates.iter().map(|name| format!("--package={name}")))
        .run()?;

    let folder = root().join(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot empty {FOLDER}"))?;
    }
    shell::write(folder.join("Cargo.toml"), workspace(&crates)?)?;
    shell::write(folder.join("Cargo.lock"), shell::read("Cargo.lock")?)?;
    for name in crates {
        // An archive's dates are fixed. Without -m, cargo would take a changed file for an old one.
        let archive = format!("target/package/{}.crate", stem(name));
        shell::command("tar").args(["-xzmf", &archive, "-C", FOLDER]).run()?;
    }
    BINARIES.iter().try_for_each(|name| {
        shell::cargo("build").args(["--package", name]).current_dir(&folder).run()
    })
}

fn stem(name: &str) -> String {
    format!("{name}-{}", env!("CARGO_PKG_VERSION"))
}

/// A manifest under which the unpacked libraries stand in for published ones.
fn workspace(crates: &[&str]) -> Result<String> {
    let members: Vec<_> = crates.iter().map(|name| stem(name)).collect();
    let patches =
        LIBRARIES.map(|name| format!("{name} = {{ path = {:?} }}\n", stem(name))).concat();
    let ours = shell::read_text("Cargo.toml")?;
    let profiles = ours.find("\n[profile.").map_or("", |start| &ours[start..]);
    Ok(format!(
        "[workspace]\nresolver = \"3\"\nmembers = {members:?}\n\n[patch.crates-io]\n{patches}{profiles}"
    ))
}
