//! Cuts a module at the seams that `#[lazy]` has left.
//!
//! Each function and constant goes into one piece: the first if that needs it, and otherwise the
//! piece for exactly those parts that do. So a part is its own piece and those that it shares.
//! A part such as `wall_team` is linked after `wall`, so it leaves out the pieces of that.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::fs;

use anyhow::{Result, anyhow, ensure};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

use crate::shell::{self, root};

pub const FIRST: &str = "first";

/// The names of each part's pieces.
pub type Parts = BTreeMap<String, Vec<String>>;

/// Writes each piece to `folder` as NAME.wasm, with a list of its functions as NAME.txt.
pub fn split(wasm: &[u8], folder: &str) -> Result<Parts> {
    let folder = root().join(folder);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let first = folder.join(FIRST).with_extension("wasm");
    let mut options = wasm_split_cli_support::Options::new(wasm);
    (options.output_dir, options.main_out_path, options.emit_dwarf) = (&folder, &first, false);
    let outcome = wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("cannot split the module: {error:#}"))?;

    check_every_seam_is_cut(&shell::read(&first)?)?;
    for piece in outcome.split_modules.iter().chain([&first]) {
        shell::write(piece.with_extension("txt"), contents(&shell::read(piece)?)?)?;
    }
    let mut parts = Parts::new();
    for (part, pieces) in &outcome.prefetch_map {
        let parent = part.split_once('_').and_then(|(name, _)| outcome.prefetch_map.get(name));
        let is_own = |piece: &&String| parent.is_none_or(|theirs| !theirs.contains(piece));
        parts.insert(part.clone(), pieces.iter().filter(is_own).cloned().collect());
    }
    parts.retain(|_, pieces| !pieces.is_empty());
    Ok(parts)
}

/// The splitter leaves a lazy function that nothing calls in the first piece, with all that it uses.
fn check_every_seam_is_cut(first: &[u8]) -> Result<()> {
    for payload in Parser::new(0).parse_all(first) {
        let Payload::ExportSection(exports) = payload? else { continue };
        for export in exports {
            let name = export?.name;
            ensure!(
                !name.starts_with("__wasm_split_00"),
                "this module never calls the lazy function in {name}. Call it, or remove its #[lazy]"
            );
        }
    }
    Ok(())
}

/// A line for each function, largest first, with its bytes before wasm-opt.
fn contents(wasm: &[u8]) -> Result<String> {
    let (mut imported, mut sizes, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => sizes.push(body.as_bytes().len()),
            Payload::CustomSection(custom) => {
                let KnownCustom::Name(subsections) = custom.as_known() else { continue };
                for subsection in subsections {
                    let Name::Function(functions) = subsection? else { continue };
                    for function in functions {
                        let function = function?;
                        names.insert(function.index, function.name);
                    }
                }
            }
            _ => {}
        }
    }
    let mut functions: Vec<_> = sizes.into_iter().zip(imported..).collect();
    functions.sort_unstable_by(|one, other| other.cmp(one));
    let mut text = String::new();
    for (size, index) in functions {
        let name = rustc_demangle::demangle(names.get(&index).unwrap_or(&"?"));
        writeln!(text, "{size:7} {name:#}")?;
    }
    Ok(text)
}
