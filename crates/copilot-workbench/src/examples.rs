//! Example turns: the user's, then those of this project's own agents.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Copies of each `manifests/NAME/examples.json`, since a packaged crate cannot reach outside itself.
static AGENTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/examples");

#[derive(Deserialize, Serialize)]
pub struct Example {
    prompt: String,
    tool: String,
    /// Unparsed, so that the editor shows them in their author's order.
    arguments: Box<RawValue>,
    /// Arguments to take from a card's latest message, each with the place of its quote there.
    #[serde(default)]
    quotes: BTreeMap<String, NonZeroUsize>,
}

/// The page offers those whose tool is in a loaded package.
pub fn load(files: &[PathBuf]) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for path in files {
        let read = || parse(&fs::read(path)?);
        examples.extend(
            read().with_context(|| format!("cannot read example turns from {}", path.display()))?,
        );
    }
    let given = examples.len();
    for file in AGENTS.files() {
        for example in parse(file.contents())? {
            if !examples[..given].iter().any(|own| own.tool == example.tool) {
                examples.push(example);
            }
        }
    }
    Ok(examples)
}

fn parse(json: &[u8]) -> Result<Vec<Example>> {
    serde_json::from_slice(json)
        .context(r#"expected a JSON array of {"prompt", "tool", "arguments"}"#)
}
