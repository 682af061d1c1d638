mod choices;
mod kept_flow;
mod next_action;
mod relay;
#[cfg(test)]
mod tests;

use copilot_host::{Host, Link, Mounted};
use leptos::prelude::*;
use ui_kit::stylesheet;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::tools::{SHOW_CHOICES, ShowChoices, ShowNextAction};

#[wasm_bindgen]
pub fn mount(root: HtmlElement, link: Link) -> Mounted {
    let styles = [fluent_controls::BASE_STYLES, stylesheet!("cards.css")];
    copilot_host::mount(root, link, &styles, || {
        let host = Host::current();
        // Other arguments make a new card, with nothing chosen and nothing sent.
        move || card(host)
    })
}

/// The host does not say which tool fired, so each tool has a component of its own, named after it.
fn card(host: Host) -> AnyView {
    let arguments = host.arguments();
    let text = |name| arguments.text(name).unwrap_or_default();
    let relay = relay::Relay::new(host, &arguments);
    if host.alias() == SHOW_CHOICES {
        let options = arguments.texts("options");
        choices::card(relay, &ShowChoices { question: text("question"), options })
    } else {
        let current = ShowNextAction {
            selected_option: text("selectedOption"),
            next_action: text("nextAction"),
            explanation: text("explanation"),
        };
        next_action::card(relay, current)
    }
}
