//! Small edits to a wasm module, a section at a time.

use anyhow::Result;
use wasm_encoder::{ElementSection, ExportSection, Module, RawSection};
use wasmparser::{ElementItems, ExternalKind, Parser, Payload};

/// Copies the module. `replace` may write something else for a section, and tells whether it has.
pub fn rewrite(
    wasm: &[u8],
    mut replace: impl FnMut(&Payload, &mut Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if !replace(&payload, &mut module)?
            && let Some((id, range)) = payload.as_section()
        {
            module.section(&RawSection { id, data: bytes(wasm, range) });
        }
    }
    Ok(module.finish())
}

fn bytes(wasm: &[u8], range: std::ops::Range<u64>) -> &[u8] {
    &wasm[range.start as usize..range.end as usize]
}

/// The module's constants, one segment after another.
pub fn data(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut data = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(segments) = payload? else { continue };
        for segment in segments {
            data.extend_from_slice(segment?.data);
        }
    }
    Ok(data)
}

/// As the linker strips a module: only wasm-bindgen's own notes stay.
pub fn stripped(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite(wasm, |payload, _| {
        Ok(
            matches!(payload, Payload::CustomSection(custom) if !custom.name().starts_with("__wasm_bindgen")),
        )
    })
}

/// The splitter keeps the parts' places in the table with null references. wasm-bindgen needs
/// them, but wasm2js can't translate them, and a table starts out null anyway.
pub fn without_null_elements(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite(wasm, |payload, module| {
        let Payload::ElementSection(elements) = payload else { return Ok(false) };
        let mut section = ElementSection::new();
        for element in elements.clone() {
            let element = element?;
            if matches!(element.items, ElementItems::Functions(_)) {
                section.raw(bytes(wasm, element.range));
            }
        }
        module.section(&section);
        Ok(true)
    })
}

/// Leptos brings the splitter's marker, an export whose name is a hash of a folder of the builder's.
pub fn without_split_marker(wasm: &[u8]) -> Result<Vec<u8>> {
    rewrite(wasm, |payload, module| {
        let Payload::ExportSection(exports) = payload else { return Ok(false) };
        let mut section = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if export.kind != ExternalKind::Global
                || !export.name.starts_with("_WASM_SPLIT_MARKER_")
            {
                section.export(export.name, export.kind.into(), export.index);
            }
        }
        module.section(&section);
        Ok(true)
    })
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ConstExpr, Elements, ExportKind, HeapType, RefType};

    use super::*;

    fn module(has_splitters_traces: bool) -> Vec<u8> {
        let (mut exports, mut elements) = (ExportSection::new(), ElementSection::new());
        exports.export("stack", ExportKind::Global, 0);
        elements.active(None, &ConstExpr::i32_const(1), Elements::Functions([7].as_slice().into()));
        if has_splitters_traces {
            exports.export("_WASM_SPLIT_MARKER_12ab", ExportKind::Global, 1);
            let nulls = vec![ConstExpr::ref_null(HeapType::FUNC)];
            let nulls = Elements::Expressions(RefType::FUNCREF, nulls.into());
            elements.active(None, &ConstExpr::i32_const(2), nulls);
        }
        let mut module = Module::new();
        module.section(&exports).section(&elements);
        module.finish()
    }

    #[test]
    fn only_the_marker_and_the_null_elements_go() -> Result<()> {
        assert_eq!(without_split_marker(&without_null_elements(&module(true))?)?, module(false));
        Ok(())
    }
}
