//! Copilot keeps serving an agent until its version rises, and says nothing. So each agent's
//! version and digest are committed, and a change under the same version stops the build.

use std::cmp::Ordering;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use sppkg::write::{Solution, Version};

use crate::shell;

#[derive(Serialize, Deserialize, PartialEq)]
struct Record {
    version: String,
    digest: String,
}

/// Fails on a changed agent under an old version; otherwise brings the record up to date.
pub fn check(name: &str, solution: &Solution, unreleased: bool) -> Result<()> {
    let files = solution.teams_files()?;
    let digest = shell::digest(files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]));
    let current = Record { version: solution.version.to_string(), digest };

    let path = format!("config/{name}.agent.json");
    if !unreleased && compare(&shell::read_json(&path)?, &current)? == Verdict::Unchanged {
        return Ok(());
    }
    println!("Recorded the agent of version {} in {path}. Commit that file.", current.version);
    shell::write(&path, serde_json::to_string_pretty(&current)? + "\n")
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Unchanged,
    NewVersion,
}

fn compare(recorded: &Record, current: &Record) -> Result<Verdict> {
    let (old, new): (Version, Version) = (recorded.version.parse()?, current.version.parse()?);
    match new.cmp(&old) {
        Ordering::Greater => Ok(Verdict::NewVersion),
        Ordering::Equal if recorded.digest == current.digest => Ok(Verdict::Unchanged),
        Ordering::Equal => bail!(
            "the agent has changed but the version is still {new}, so Copilot would keep serving the old agent. \
             Raise `version` under [workspace.package] in Cargo.toml. If no tenant has {new} yet, run \
             `cargo xtask package --unreleased` instead."
        ),
        Ordering::Less => bail!(
            "version {new} is lower than {old}, which is already recorded, and Teams refuses a lower version. \
             Raise `version` under [workspace.package] in Cargo.toml."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(version: &str, digest: &str) -> Result<Verdict> {
        let record =
            |version: &str, digest: &str| Record { version: version.into(), digest: digest.into() };
        compare(&record("1.9.0", "old"), &record(version, digest))
    }

    #[test]
    fn the_same_agent_or_a_higher_version_passes() {
        assert_eq!(verdict("1.9.0", "old").unwrap(), Verdict::Unchanged);
        assert_eq!(verdict("1.10.0", "new").unwrap(), Verdict::NewVersion);
    }

    #[test]
    fn a_changed_agent_without_a_higher_version_fails_and_names_the_fix() {
        for version in ["1.9.0", "1.8.9"] {
            let message = verdict(version, "new").unwrap_err().to_string();
            assert!(message.contains("Raise `version`"), "{message}");
        }
    }
}
