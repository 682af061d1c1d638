//! Requests to the Copilot host that have no state of their own.

use wasm_bindgen::JsValue;

use crate::{Host, Surface, js};

impl Host {
    /// Asks for fullscreen. The host decides: [`Host::display_mode`] changes when it agrees.
    pub fn request_fullscreen(self) {
        self.task().run(async move {
            let (instance, mode) = (self.get("instance"), "fullscreen".into());
            // A denial and a failure both leave the card as it is.
            _ = self.ask(&instance, "requestDisplayModeAsync", &[&mode]).await;
        });
    }

    /// Opens an `https` or `http` address in a new tab, and says whether that worked.
    pub async fn open_link(self, url: &str) -> bool {
        if !url.starts_with("https://") && !url.starts_with("http://") {
            return false;
        }
        let url = url.into();
        if self.surface() == Surface::Page {
            if self.is_in_teams() {
                let taken = self.ask(&self.teams(), "openLink", &[&url]).await;
                if taken.is_ok_and(|taken| taken.is_truthy()) {
                    return true;
                }
            }
            // With `noopener` there is no telling whether a window opened, so cut the tie by hand.
            let tab = js::call(&leptos::prelude::window(), "open", &[&url, &"_blank".into()]);
            let tab = tab.unwrap_or(JsValue::NULL);
            js::set(&tab, "opener", &JsValue::NULL);
            return !tab.is_null();
        }
        let answer = self.ask(&self.bridge(), "openLinkAsync", &[&url]).await;
        answer.is_ok_and(|answer| !is_error(&answer))
    }

    pub(crate) fn bridge(self) -> JsValue {
        self.get("instance.context.copilotBridge")
    }

    /// `text` as the list of content blocks that the bridge takes.
    pub(crate) fn content(self, text: &str) -> Result<JsValue, JsValue> {
        let library = self.get("libraries.copilot");
        let block = js::call(&library, "createCopilotTextContent", &[&text.into()])?;
        Ok(js::array(&[&block]).into())
    }
}

pub fn is_error(answer: &JsValue) -> bool {
    js::get(answer, "isError").is_truthy()
}
