use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use super::{own_id, use_field_styles};
use crate::{Choice, Choices, Icon, icons};

/// The browser's own select, whose list can open beyond the edge of a card's frame.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    #[prop(into)] choices: Choices,
    /// The key of the chosen option.
    #[prop(into)]
    value: TextProp,
    #[prop(into)] on_change: Callback<String>,
    /// Leaves the label to screen readers.
    #[prop(optional)]
    hide_label: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    use_field_styles();
    use_styles(stylesheet!("select.css"));
    let id = own_id(id);
    let option = move |Choice { key, label, .. }| {
        let value = value.clone();
        view! { <option value=key.clone() prop:selected=move || *value.get() == *key>{label}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone() class=if hide_label { "visually-hidden" } else { "" }>{label}</label>
            <div class="input select">
                <select
                    id=id
                    disabled=move || disabled.get().then_some("")
                    on:change=move |event| on_change.run(event_target_value(&event))
                >
                    {move || choices.get().into_iter().map(&option).collect_view()}
                </select>
                <Icon glyph=icons::CHEVRON_DOWN />
            </div>
        </div>
    }
}
