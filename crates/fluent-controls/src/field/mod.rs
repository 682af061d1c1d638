//! Labelled inputs, which share one look.

mod select;
mod text_area;
mod text_input;

use copilot_host::Host;
use leptos::prelude::*;
use ui_kit::{effect, stylesheet, use_styles};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

pub use select::Select;
pub use text_area::TextArea;
pub use text_input::TextInput;

/// Brings the classes `field` (a label over its control) and `input` (the box), for custom inputs.
pub fn use_field_styles() {
    use_styles(stylesheet!("field.css"));
}

/// Whether this key belongs to an IME composition, and so must not pick or send anything.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    // Safari ends a composition before it reports the Enter that did so, with this key code.
    const IME_KEY_CODE: u32 = 229;
    event.is_composing() || event.key_code() == IME_KEY_CODE
}

fn own_id(id: Option<String>) -> String {
    id.unwrap_or_else(|| Host::current().unique_id())
}

/// A directive that writes `text` to a control only where the two differ, as on a prefill or a reset.
/// Echoing what was typed, as `prop:value` does, can break an IME composition.
pub fn prefill(control: Element, text: RwSignal<String>) {
    let control: HtmlInputElement = control.unchecked_into();
    effect(move || {
        let wanted = text.get();
        if control.value() != wanted {
            control.set_value(&wanted);
            // The DOM normalises line breaks, and the signal must hold what the user sees.
            if control.value() != wanted {
                text.set(control.value());
            }
        }
    });
}
