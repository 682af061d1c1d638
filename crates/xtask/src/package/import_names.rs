//! Renames a module's imports. wasm-bindgen ends each name in a hash, which gzip cannot shrink.
//!
//! wasm-opt's `--minify-imports` passes over these, as they do not come from `env`. Its wider pass
//! also renames the exports, and the shim looks for `memory` by name.

use anyhow::{Result, bail, ensure};
use wasm_encoder::{EntityType, ImportSection};
use wasmparser::{ImportSectionReader, Payload, TypeRef};

use super::sections;

/// The module with short names for its imports, which `glue` then defines instead of the long ones.
pub fn shorten(wasm: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    sections::rewrite(wasm, |payload, module| {
        let Payload::ImportSection(imports) = payload else { return Ok(false) };
        module.section(&renamed(imports.clone(), glue)?);
        Ok(true)
    })
}

fn renamed(imports: ImportSectionReader, glue: &mut String) -> Result<ImportSection> {
    let mut section = ImportSection::new();
    for import in imports.into_imports() {
        let import = import?;
        let (old, new) = (import.name, format!("_{}", section.len()));
        let TypeRef::Func(signature) = import.ty else {
            bail!("the import {old} is not a function");
        };
        let key = format!(" {old}: ");
        ensure!(
            glue.matches(&key).count() == 1,
            "the glue does not define the import {old} exactly once"
        );
        *glue = glue.replace(&key, &format!(" {new}: "));
        section.import(import.module, &new, EntityType::Function(signature));
    }
    Ok(section)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, ImportSection, Module};

    use super::shorten;

    const GLUE: &str = "{ __wbg_new_12: g, __wbg_new_1: f }";

    fn importing(names: &[&str]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        for (signature, name) in (0..).zip(names) {
            imports.import("./card_bg.js", name, EntityType::Function(signature));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.section(ExportSection::new().export("memory", ExportKind::Memory, 0));
        module.finish()
    }

    #[test]
    fn the_module_and_its_glue_get_the_same_short_names() {
        let mut glue = GLUE.to_owned();
        let wasm = shorten(&importing(&["__wbg_new_1", "__wbg_new_12"]), &mut glue);
        assert_eq!(wasm.expect("both are defined"), importing(&["_0", "_1"]));
        assert_eq!(glue, "{ _1: g, _0: f }");
    }

    #[test]
    fn an_import_that_the_glue_lacks_stops_the_build() {
        let outcome = shorten(&importing(&["__wbg_get_3"]), &mut GLUE.to_owned());
        assert!(outcome.expect_err("it is not defined").to_string().contains("__wbg_get_3"));
    }
}
