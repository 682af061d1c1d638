//! The address of the SharePoint page, in which a web part keeps its view.

use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::JsCast;

use crate::{Host, Surface, js};

impl Host {
    /// Copilot's frame has none that a user could open.
    pub fn page_url(self) -> Option<String> {
        js::text(&window(), "location.href").filter(|_| self.surface() == Surface::Page)
    }

    /// Changes the address without loading anything. Unless it `replaces` the last, Back undoes it.
    pub fn set_page_url(self, url: &str, replaces: bool) {
        if self.page_url().is_some_and(|current| current != url) {
            // SharePoint's own router keeps its place in the state, so that is passed on.
            let (history, method) =
                (js::global("history"), if replaces { "replaceState" } else { "pushState" });
            _ = js::call(&history, method, &[&js::get(&history, "state"), &"".into(), &url.into()]);
        }
    }

    /// Calls `moved` after Back or Forward, while the current view lasts.
    pub fn on_page_url_change(self, moved: impl Fn() + 'static) {
        let listener = Box::new(move |_| moved());
        StoredValue::new_local(Dom::add_event_listener(
            window().unchecked_ref(),
            "popstate",
            listener,
        ));
    }
}
