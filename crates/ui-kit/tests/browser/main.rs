#![cfg(target_arch = "wasm32")]

mod markup;
mod page;
mod redraw;
mod styles;
mod task;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
