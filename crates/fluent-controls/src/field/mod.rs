//! Labelled inputs, which share one look.

mod select;
mod text_area;
mod text_input;

use copilot_host::{Host, effect, stylesheet, use_styles};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

pub use select::Select;
pub use text_area::TextArea;
pub use text_input::TextInput;

/// Brings the classes `field` (a label over its control) and `input` (the box), for custom inputs.
pub fn use_field_styles() {
    use_styles(stylesheet!("field.css"));
}

fn own_id(id: Option<String>) -> String {
    id.unwrap_or_else(|| Host::current().unique_id())
}

/// A directive that writes `text` to a control only where the two differ, as on a prefill or a reset.
/// Echoing what was typed, as `prop:value` does, can break an IME composition.
fn prefill(control: Element, text: RwSignal<String>) {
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
