//! Finds or installs the tools. Holding one of these types proves that its tools are there.

mod browser;
mod node;
mod wasm;

pub use browser::Browser;
pub use node::Node;
pub use wasm::{TARGET, WasmTools};
