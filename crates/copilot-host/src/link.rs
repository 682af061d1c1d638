use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What the shim hands to a module: the SPFx component, its libraries and the shim's callbacks.
    #[derive(Clone)]
    pub type Link;
}
