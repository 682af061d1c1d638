use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use ui_kit::view;

use super::{is_composing, own_id, prefill, use_field_styles};
use crate::base::live;

#[component]
pub fn TextInput(
    label: &'static str,
    value: RwSignal<String>,
    /// The input's `type`, such as `date` or `search`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(optional)] placeholder: &'static str,
    /// Leaves the label to screen readers.
    #[prop(optional)]
    hide_label: bool,
    /// What is wrong with the value; empty while nothing is.
    #[prop(optional, into)]
    problem: TextProp,
    /// Not called for the Enter that ends an IME composition.
    #[prop(optional, into)]
    on_enter: Option<Callback<()>>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    use_field_styles();
    let (id, problem_id) = (own_id(id), own_id(None));
    let invalid = {
        let problem = problem.clone();
        move || (!problem.get().is_empty()).then_some("true")
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !is_composing(&event) {
            // A SharePoint page may have a form around the component.
            event.prevent_default();
            if let Some(on_enter) = on_enter {
                on_enter.run(());
            }
        }
    };
    view! {
        <div class="field">
            <label for=id.clone() class=if hide_label { "visually-hidden" } else { "" }>{label}</label>
            <div class="input">
                <input
                    id=id
                    type=kind
                    dir="auto"
                    autocomplete="off"
                    placeholder=placeholder
                    aria-invalid=invalid
                    aria-describedby=problem_id.clone()
                    on:input=move |event| value.set(event_target_value(&event))
                    on:keydown=on_keydown
                    use:prefill=value
                />
            </div>
            <div class="problem caption" id=problem_id aria-live="polite">{live(problem)}</div>
        </div>
    }
}
