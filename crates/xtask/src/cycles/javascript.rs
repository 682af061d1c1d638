//! The imports between JavaScript files, as esbuild resolves them.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::resolve::Imports;
use crate::setup::Node;
use crate::shell::{self, Run};

const SOURCES: [&str; 2] = ["www/**/*.js", "crates/copilot-workbench/web/**/*.js"];
const FOLDER: &str = "target/import-graph";

#[derive(Deserialize)]
struct Metafile {
    inputs: BTreeMap<String, Input>,
}

#[derive(Deserialize)]
struct Input {
    imports: Vec<Import>,
}

#[derive(Deserialize)]
struct Import {
    path: String,
    original: Option<String>,
}

pub fn imports(node: &Node) -> Result<Imports> {
    let metafile = format!("{FOLDER}/metafile.json");
    node.tool("esbuild")?
        .args(SOURCES)
        .args(["--bundle", "--format=esm", "--packages=external", "--log-level=error"])
        .args([format!("--outdir={FOLDER}"), format!("--metafile={metafile}")])
        .run()?;
    let Metafile { inputs } = shell::read_json(metafile)?;
    let mut imports = Imports::new();
    for (file, input) in inputs {
        for Import { path, original } in input.imports {
            imports.entry((file.clone(), path)).or_default().extend(original);
        }
    }
    Ok(imports)
}
