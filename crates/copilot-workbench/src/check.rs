//! The `check` command.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use sppkg::{Component, Finding, Package, Severity};

pub fn run(paths: &[PathBuf]) -> ExitCode {
    let mut tool_owners = HashMap::new();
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
        findings.extend(shared_tool_names(
            path,
            &package.components().unwrap_or_default(),
            &mut tool_owners,
        ));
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

fn shared_tool_names<'a>(
    path: &'a Path,
    components: &[Component],
    owners: &mut HashMap<String, &'a Path>,
) -> Vec<Finding> {
    let clash = |name: &String| {
        let owner = *owners.entry(name.clone()).or_insert(path);
        (owner != path).then(|| Finding {
            severity: Severity::Error,
            part: name.clone(),
            problem: format!(
                "{} has a tool of this name too, and in one tenant only one is called; rename one",
                owner.display()
            ),
        })
    };
    components.iter().flat_map(Component::tools).map(|tool| &tool.name).filter_map(clash).collect()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
