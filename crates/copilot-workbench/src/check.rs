//! The `check` command.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use sppkg::{Component, Finding, Package, Severity};

const SHARED_TOOL: &str =
    "has a tool of this name too, and in one tenant only one is called; rename one";
const SHARED_ID: &str =
    "has a component with this id too, and an app catalog refuses the second; give each its own";

pub fn run(paths: &[PathBuf]) -> ExitCode {
    let (mut tool_owners, mut id_owners) = (HashMap::new(), HashMap::new());
    let mut failed = false;
    for path in paths {
        let package = match Package::open(path) {
            Ok(package) => package,
            Err(error) => {
                println!("{}: refused: {error}", path.display());
                failed = true;
                continue;
            }
        };
        let mut findings = sppkg::check(&package);
        // `check` has reported components that cannot be read.
        let components = package.components().unwrap_or_default();
        let tools = components.iter().flat_map(Component::tools).map(|tool| tool.name.clone());
        findings.extend(clashes(path, tools, &mut tool_owners, SHARED_TOOL));
        let ids = components.iter().map(|component| component.id().to_lowercase());
        findings.extend(clashes(path, ids, &mut id_owners, SHARED_ID));
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        failed |= errors > 0;
        println!(
            "{}: {}, {}",
            path.display(),
            count(errors, "error"),
            count(findings.len() - errors, "warning")
        );
        for finding in findings {
            println!("  {finding}");
        }
    }
    if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// The `names` that an earlier package has taken.
fn clashes<'a>(
    path: &'a Path,
    names: impl Iterator<Item = String>,
    owners: &mut HashMap<String, &'a Path>,
    problem: &str,
) -> Vec<Finding> {
    let clash = |name: String| {
        let owner = *owners.entry(name.clone()).or_insert(path);
        (owner != path).then(|| Finding {
            severity: Severity::Error,
            part: name,
            problem: format!("{} {problem}", owner.display()),
        })
    };
    names.filter_map(clash).collect()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
