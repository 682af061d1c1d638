//! Moving focus and speaking to screen readers. Both are safe to call from handlers and tasks.

use std::time::Duration;

use copilot_host::Host;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Screen readers miss a change to a live region that they have not yet noticed.
const NOTICE_DELAY_MS: u32 = 150;

/// Focuses the element with this id once pending changes are drawn, so it need not exist yet.
/// An element that is no control needs `tabindex="-1"`.
pub fn focus(host: Host, id: &str) {
    let selector = ["[id='", id, "']"].concat();
    let focus_now = move || {
        if let Some(element) = find(host, &selector) {
            _ = element.unchecked_into::<HtmlElement>().focus();
        }
    };
    set_timeout(focus_now, Duration::ZERO);
}

/// Has screen readers say `message` when they are next idle, even if it repeats the last one.
pub fn announce(host: Host, message: &str) {
    let Some(region) = find(host, "[data-announcer]").or_else(|| add_live_region(host)) else {
        return;
    };
    region.set_text_content(None);
    let message = message.to_owned();
    host.task().run(async move {
        host.sleep(NOTICE_DELAY_MS).await;
        region.set_text_content(Some(&message));
    });
}

fn find(host: Host, selector: &str) -> Option<Element> {
    host.root()?.query_selector(selector).ok()?
}

fn add_live_region(host: Host) -> Option<Element> {
    let region = document().create_element("div").ok()?;
    for (name, value) in
        [("data-announcer", ""), ("aria-live", "polite"), ("class", "visually-hidden")]
    {
        region.set_attribute(name, value).ok()?;
    }
    host.root()?.prepend_with_node_1(&region).ok()?;
    Some(region)
}
