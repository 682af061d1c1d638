//! Takes the place of `wasm-streams`, through `[patch]` in the root `Cargo.toml`.
//!
//! Leptos always depends on that crate, for streaming server functions, and we have no server. It
//! exports three classes to JavaScript, so the linker would keep them in every module. This has the
//! four methods that `server_fn` needs to compile, and exports nothing.

use futures::stream::{Empty, Stream};
use wasm_bindgen::JsValue;

/// Has no values: nothing can make one.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        refuse()
    }

    pub fn from_stream(_: impl Stream<Item = Result<JsValue, JsValue>>) -> Self {
        refuse()
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}

fn refuse() -> ! {
    panic!("streaming needs the real wasm-streams. Remove its patch from the root Cargo.toml")
}
