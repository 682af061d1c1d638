//! The `check` command.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use sppkg::{Component, Finding, Package, Severity};

use crate::output::report;
use crate::schemas::{NPM_PACKAGE, Schemas};

const SHARED_TOOL: &str =
    "has a tool of this name too, and in one tenant only one is called; rename one";
const SHARED_ID: &str =
    "has a component with this id too, and an app catalog refuses the second; give each its own";

pub fn run(paths: &[PathBuf], node_modules: Option<&Path>) -> Result<ExitCode> {
    let schemas = Schemas::find(node_modules)?;
    let (mut tool_owners, mut id_owners) = (HashMap::new(), HashMap::new());
    let mut failed = false;
    for path in paths {
        let package = match Package::open(path) {
            Ok(package) => package,
            Err(error) => {
                report!("{}: refused: {error}", path.display());
                failed = true;
                continue;
            }
        };
        let mut findings = sppkg::check(&package);
        findings.extend(sppkg::check_unlisted_scripts(&package));
        findings.extend(schemas.iter().flat_map(|schemas| schemas.check(&package)));
        // `check` has reported components that cannot be read.
        let components = package.components().unwrap_or_default();
        let tools = components.iter().flat_map(|component| {
            component.tools().iter().map(move |tool| (component, tool.name.clone()))
        });
        findings.extend(clashes(path, tools, &mut tool_owners, SHARED_TOOL));
        let ids = components.iter().map(|component| (component, component.id().to_lowercase()));
        findings.extend(clashes(path, ids, &mut id_owners, SHARED_ID));
        findings.sort();
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        failed |= errors > 0;
        report!(
            "{}: {}, {}",
            path.display(),
            count(errors, "error"),
            count(findings.len() - errors, "warning")
        );
        for finding in findings {
            report!("  {finding}");
        }
    }
    if schemas.is_none() {
        report!("To check against Microsoft's JSON schemas too, run: npm install {NPM_PACKAGE}");
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The `names` that an earlier package has taken.
fn clashes<'a, 'b>(
    path: &'a Path,
    names: impl Iterator<Item = (&'b Component, String)>,
    owners: &mut HashMap<String, &'a Path>,
    problem: &str,
) -> Vec<Finding> {
    let clash = |(component, name): (&Component, String)| {
        let owner = *owners.entry(name.clone()).or_insert(path);
        (owner != path).then(|| Finding {
            severity: Severity::Error,
            part: component.part().to_owned(),
            problem: format!("{name}: {} {problem}", owner.display()),
        })
    };
    names.filter_map(clash).collect()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
