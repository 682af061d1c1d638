use std::cell::RefCell;

use wasm_bindgen::JsValue;

/// In bytes of UTF-8. The host blocks the user's next message when the context is over 10 KB.
pub const MODEL_CONTEXT_LIMIT: usize = 10_000;

#[derive(Default)]
pub(crate) struct ModelContext {
    pub wanted: RefCell<Option<String>>,
    /// The last text that the bridge took, unless a later one failed.
    pub told: RefCell<Option<String>>,
    pub in_flight: RefCell<Option<JsValue>>,
}

pub fn within_limit(text: &str) -> &str {
    if text.len() <= MODEL_CONTEXT_LIMIT {
        return text;
    }
    let fitting = &text[..text.floor_char_boundary(MODEL_CONTEXT_LIMIT)];
    // Half a line could state half a number.
    fitting.rsplit_once('\n').map_or(fitting, |(whole_lines, _)| whole_lines)
}
