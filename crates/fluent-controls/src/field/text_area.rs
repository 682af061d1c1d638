use copilot_host::fill;
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::view;

use super::{own_id, prefill, use_field_styles};
use crate::base::live;

/// Grows with its text. Past its limit it says so, and never cuts the text.
#[component]
pub fn TextArea(
    label: &'static str,
    value: RwSignal<String>,
    /// In Unicode code points.
    limit: usize,
    #[prop(optional)] placeholder: &'static str,
    /// A line under the box.
    #[prop(optional)]
    hint: &'static str,
    #[prop(optional, into)] read_only: Signal<bool>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    use_field_styles();
    let (id, notes_id) = (own_id(id), own_id(None));
    let length = move || value.get().chars().count();
    let counter = TextProp::from(move || format!("{}/{limit}", length()));
    let problem = TextProp::from(move || match length() > limit {
        true => fill(text::TOO_LONG, &[("limit", &limit.to_string())]),
        false => String::new(),
    });
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <div class="input growing" data-text=move || value.get()>
                <textarea
                    id=id
                    dir="auto"
                    placeholder=placeholder
                    readonly=move || read_only.get().then_some("")
                    aria-invalid=move || (length() > limit).then_some("true")
                    aria-describedby=notes_id.clone()
                    on:input=move |event| value.set(event_target_value(&event))
                    use:prefill=value
                />
            </div>
            <div class="notes caption muted" id=notes_id>
                <div class="grow">
                    <div>{hint}</div>
                    <div class="problem" aria-live="polite">{live(problem)}</div>
                </div>
                <div class="counter">{live(counter)}</div>
            </div>
        </div>
    }
}
