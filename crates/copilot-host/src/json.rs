//! Rust values as JSON text, which the browser reads and writes. That keeps a parser out of the wasm.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;

use crate::js;

pub fn write(value: &impl Serialize) -> String {
    let value = value.serialize(&Serializer::json_compatible()).unwrap_or_default();
    js::call_for_text(&js::global("JSON"), "stringify", &[&value])
}

/// `None` for text of any other shape.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(js::parse(text)).ok()
}
