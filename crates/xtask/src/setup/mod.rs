//! Finds or installs the tools. Holding one of these types proves that its tools are there.

mod actionlint;
mod browser;
mod conda;
mod node;
mod wasm;

pub use actionlint::actionlint;
pub use browser::Browser;
pub use node::Node;
pub use wasm::{TARGET, WasmTools};
