//! `cargo xtask cycles`: finds files that import each other in a circle.

mod javascript;
mod modules;
mod paths;
mod resolve;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use crate::setup::Node;
use crate::shell::{self, announce, root};
use resolve::Imports;

/// Circles that are true mutual recursion. List all the files of each, under a comment that says why.
const ALLOWED: &[&[&str]] = &[];

pub fn check(node: &Node) -> Result<()> {
    announce("Looking for files that import each other in a circle");
    let mut imports = javascript::imports(node)?;
    for entry in root().join("crates").read_dir()? {
        let sources = PathBuf::from("crates").join(entry?.file_name()).join("src");
        for file in ["lib.rs", "main.rs"].map(|name| sources.join(name)) {
            if root().join(&file).exists() {
                let modules = modules::load(&file, &|file| shell::read_text(file))?;
                imports.extend(resolve::imports(&modules));
            }
        }
    }
    refuse_circles(&imports, ALLOWED)
}

fn refuse_circles(imports: &Imports, allowed: &[&[&str]]) -> Result<()> {
    let graph: DiGraphMap<&str, ()> =
        imports.keys().map(|(from, to)| (from.as_str(), to.as_str())).collect();
    let circles: BTreeSet<BTreeSet<&str>> = (tarjan_scc(&graph).into_iter())
        .filter(|files| files.len() > 1)
        .map(BTreeSet::from_iter)
        .collect();
    let allowed: BTreeSet<BTreeSet<&str>> =
        allowed.iter().map(|files| files.iter().copied().collect()).collect();

    let mut problems = Vec::new();
    for circle in circles.difference(&allowed) {
        problems.push(format!("{} files import each other in a circle:", circle.len()));
        for ((from, to), names) in imports {
            if circle.contains(from.as_str()) && circle.contains(to.as_str()) {
                let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
                problems.push(format!("  {from} -> {to} ({names})"));
            }
        }
    }
    for files in allowed.difference(&circles) {
        problems.push(format!("ALLOWED lists {files:?}, which is not a whole circle."));
    }
    ensure!(
        problems.is_empty(),
        "{}\nMove what the files share into a file of its own.",
        problems.join("\n")
    );
    Ok(())
}
