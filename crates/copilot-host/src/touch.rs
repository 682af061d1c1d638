//! Fingers, and the keyboard on the screen.

use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::JsCast;

use crate::{Host, js};

impl Host {
    /// Whether the main way to point is a finger.
    pub fn is_touch(self) -> bool {
        let query = js::call(&window(), "matchMedia", &[&"(pointer: coarse)".into()]);
        query.is_ok_and(|query| js::get(&query, "matches").is_truthy())
    }

    /// How many pixels at the foot of the window can't be seen. iOS, and Android in some apps, lay
    /// the keyboard over the page without telling its layout.
    pub fn covered_height(self) -> f64 {
        let number = |path| js::global(path).as_f64().unwrap_or_default();
        let seen = number("visualViewport.offsetTop") + number("visualViewport.height");
        if seen > 0.0 { (number("innerHeight") - seen).max(0.0) } else { 0.0 }
    }

    /// Calls `changed` on each `resize` or `scroll` of what can be seen, while the current view lasts.
    pub fn on_viewport(self, event: &str, changed: impl Fn() + 'static) {
        let viewport = js::global("visualViewport");
        if viewport.is_object() {
            let listener = Box::new(move |_| changed());
            StoredValue::new_local(Dom::add_event_listener(
                viewport.unchecked_ref(),
                event,
                listener,
            ));
        }
    }
}
