//! Moving focus, speaking to screen readers, and knowing what has been seen.

use std::time::Duration;

use copilot_host::Host;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, IntersectionObserver, IntersectionObserverEntry};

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

/// A directive that calls `seen` whenever the element comes into view. One in a background tab, or
/// far up a conversation, is drawn without anybody seeing it.
pub fn on_sight(element: Element, seen: Callback<()>) {
    let on_change = Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(
        move |changes: Vec<IntersectionObserverEntry>| {
            if changes.iter().any(IntersectionObserverEntry::is_intersecting) {
                seen.try_run(());
            }
        },
    );
    if let Ok(observer) = IntersectionObserver::new(on_change.as_ref().unchecked_ref()) {
        observer.observe(&element);
        let watching = StoredValue::new_local((observer, on_change));
        on_cleanup(move || _ = watching.try_with_value(|(observer, _)| observer.disconnect()));
    }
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
