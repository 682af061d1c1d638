//! Keeping Send above a keyboard on the screen. `touch.css` pins it there.

use copilot_host::Host;
use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use ui_kit::{stylesheet, use_styles};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

const BEING_TYPED_IN: &str = ":is(.compose, .panel) .field:has(input:focus, textarea:focus)";

pub fn keep_send_in_sight(host: Host) {
    use_styles(stylesheet!("touch.css"));
    let Some(root) = host.root().filter(|_| host.is_touch()) else { return };
    // The host's own properties are on the root, and are replaced whole.
    let follow = move || {
        if let Some(Ok(Some(screen))) =
            host.root().map(|root| root.query_selector(".screen, .strip"))
        {
            let covered = format!("{}px", host.covered_height());
            _ = screen.unchecked_ref::<HtmlElement>().style().set_property("--covered", &covered);
        }
    };
    // A browser shows only the line that is being typed, and Send or the matches would cover it or be cut off.
    let make_room = move || {
        follow();
        if let Some(Ok(Some(field))) = host.root().map(|root| root.query_selector(BEING_TYPED_IN)) {
            field.scroll_into_view();
        }
    };
    host.on_viewport("scroll", follow);
    host.on_viewport("resize", make_room);
    StoredValue::new_local(Dom::add_event_listener(
        &root,
        "focusin",
        Box::new(move |_| make_room()),
    ));
}
