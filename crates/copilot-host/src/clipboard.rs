//! Copying text, in whichever way the frame allows.

use leptos::prelude::document;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::{JsCast, JsValue};

use crate::{Host, js};

impl Host {
    /// Says whether it worked. Browsers allow it only for a few seconds after a click.
    pub async fn copy_to_clipboard(self, text: &str) -> bool {
        let clipboard = js::global("navigator.clipboard");
        self.ask(&clipboard, "writeText", &[&text.into()]).await.is_ok()
            || copy_as_a_key_would(text.into())
    }
}

/// A frame that is denied the clipboard's API may still run the Copy command.
fn copy_as_a_key_would(text: JsValue) -> bool {
    let was_set = std::rc::Rc::new(std::cell::Cell::new(false));
    let outcome = was_set.clone();
    let on_copy = Box::new(move |event: JsValue| {
        let data = js::get(&event, "clipboardData");
        outcome.set(js::call(&data, "setData", &[&"text/plain".into(), &text]).is_ok());
        _ = js::call(&event, "preventDefault", &[]);
    });
    let _listening = Dom::add_event_listener(document().unchecked_ref(), "copy", on_copy);
    js::call(&document(), "execCommand", &[&"copy".into()]).is_ok_and(|ran| ran.is_truthy())
        && was_set.get()
}
