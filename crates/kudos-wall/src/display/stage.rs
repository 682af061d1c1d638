//! Filling the window, and making any words fit it.

use copilot_host::Host;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Each is tried in turn, from the largest. `display.css` says of what it is a share.
const SCALES: [&str; 12] =
    ["1", ".9", ".8", ".72", ".64", ".57", ".5", ".44", ".38", ".32", ".26", ".2"];

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    width: i32,
    height: i32,
}

impl Stage {
    /// The window below the page's own header, unless the web part is further down a page.
    pub fn measure(host: Host) -> Self {
        let Some(root) = host.root() else { return Self::default() };
        let window_height =
            window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let top = Some(root.get_bounding_client_rect().top())
            .filter(|top| (0.0..window_height / 2.0).contains(top));
        Self {
            width: root.client_width(),
            height: (window_height - top.unwrap_or_default()) as i32,
        }
    }

    pub fn css_height(self) -> String {
        format!("{}px", self.height)
    }
}

/// How much room 500 letters take depends on their script, so it is measured.
pub fn fit_before_painting(host: Host) {
    request_animation_frame(move || {
        // The message has whatever room the names leave.
        for selector in [".addressees", ".message"] {
            if let Some(Ok(Some(element))) = host.root().map(|root| root.query_selector(selector)) {
                shrink_to_fit(element.unchecked_ref());
            }
        }
    });
}

fn shrink_to_fit(element: &HtmlElement) {
    for scale in SCALES {
        _ = element.style().set_property("--scale", scale);
        if element.scroll_height() <= element.client_height() {
            return;
        }
    }
}
