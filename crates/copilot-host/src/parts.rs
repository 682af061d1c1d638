//! The parts of this module that the shim loads on request. A module that is whole lacks none.

use wasm_bindgen::JsValue;

use crate::js;
use crate::mount::current_link;

fn ask(method: &str, part: &str) -> Result<JsValue, JsValue> {
    js::call(&current_link(), method, &[&part.into()])
}

/// Whether this instance can run the part's code. After unmounting, it can run none.
pub fn is_loaded(part: &str) -> bool {
    ask("hasPart", part).is_ok_and(|answer| answer.is_truthy())
}

/// Starts to load the part. A failure goes unreported, and the next request tries again.
pub fn preload(part: &str) {
    _ = ask("loadPart", part);
}

/// Tells whether the part could be loaded.
pub async fn load(part: &str) -> bool {
    if !is_loaded(part) {
        _ = js::settle(ask("loadPart", part)).await;
    }
    is_loaded(part)
}
