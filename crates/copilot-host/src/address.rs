//! Where a web part's view is spelt out: in the SharePoint page's address, or in a link into Teams.

use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::{JsCast, JsValue};

use crate::{Host, Surface, js};

impl Host {
    /// The web part is a personal app or a channel tab. Its surface is still a page.
    pub fn is_in_teams(self) -> bool {
        self.teams().is_object()
    }

    /// Neither Copilot's frame nor Teams' has one that a user could open.
    pub fn page_url(self) -> Option<String> {
        js::text(&window(), "location.href")
            .filter(|_| self.surface() == Surface::Page && !self.is_in_teams())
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

    /// The sub-entity of the link that opened Teams' tab. Only the first call gets it.
    pub fn take_sub_entity(self) -> Option<String> {
        js::call(&self.teams(), "takeSubEntity", &[]).ok()?.as_string()
    }

    /// Calls `moved` after Back or Forward, or when Teams has passed on a sub-entity, while the
    /// current view lasts.
    pub fn on_navigation(self, moved: impl Fn() + 'static) {
        let (target, event) = match self.is_in_teams() {
            true => (self.teams(), "link"),
            false => (window().into(), "popstate"),
        };
        let listener = Box::new(move |_| moved());
        StoredValue::new_local(Dom::add_event_listener(target.unchecked_ref(), event, listener));
    }

    pub(crate) fn teams(self) -> JsValue {
        self.get("teams")
    }
}
