//! Rust values as JSON text, which the browser reads and writes. That keeps a parser out of the wasm.

mod reader;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::reader::Reader;
use crate::js;

pub fn write(value: &impl Serialize) -> String {
    js::call_for_text(&js::global("JSON"), "stringify", &[&js::from_rust(value)])
}

/// `None` for text of any other shape.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Reader::new(js::parse(text))).ok()
}
