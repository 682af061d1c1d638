//! Radio groups in two looks. The inputs are native, so the arrow keys work as everywhere.

use copilot_host::Host;
use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::{Choice, Choices, Icon};

/// One full-width card for each choice.
#[component]
pub fn RadioCards(
    /// The id of the element, usually a heading, that names the group.
    labelled_by: &'static str,
    choices: Vec<Choice>,
    /// The key of the chosen option; empty for none.
    #[prop(into)]
    value: TextProp,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    use_styles(stylesheet!("cards.css"));
    let group = Group::new(value, on_change, disabled);
    let card = |choice: Choice| {
        view! {
            <label class="radio-card">
                {group.input(choice.key)}
                <span class="grow verbatim" dir="auto">
                    {choice.label}
                    <span class="caption muted">{choice.description}</span>
                </span>
            </label>
        }
    };
    view! {
        <div class="radio-cards" role="radiogroup" aria-labelledby=labelled_by>
            {choices.into_iter().map(card).collect_view()}
        </div>
    }
}

/// A wrapping row of compact chips, each with its icon.
#[component]
pub fn RadioChips(
    label: &'static str,
    #[prop(into)] choices: Choices,
    /// The key of the chosen option; empty for none.
    #[prop(into)]
    value: TextProp,
    #[prop(into)] on_change: Callback<String>,
    /// Leaves the label to screen readers.
    #[prop(optional)]
    hide_label: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    use_styles(stylesheet!("chips.css"));
    let group = Group::new(value, on_change, disabled);
    let chip = move |choice: Choice| {
        view! {
            <label class="radio-chip" title=choice.description>
                {group.input(choice.key)}
                {choice.icon.map(|glyph| view! { <Icon glyph /> })}
                <bdi>{choice.label}</bdi>
            </label>
        }
    };
    view! {
        <fieldset class="radio-chips" role="radiogroup">
            <legend class=if hide_label { "visually-hidden" } else { "strong" }>{label}</legend>
            <div class="row">{move || choices.get().into_iter().map(&chip).collect_view()}</div>
        </fieldset>
    }
}

struct Group {
    name: String,
    value: TextProp,
    on_change: Callback<String>,
    disabled: Signal<bool>,
}

impl Group {
    fn new(value: TextProp, on_change: Callback<String>, disabled: Signal<bool>) -> Self {
        let name = Host::current().unique_id();
        Self { name, value, on_change, disabled }
    }

    fn input(&self, key: String) -> impl IntoView + use<> {
        let (value, on_change, disabled) = (self.value.clone(), self.on_change, self.disabled);
        view! {
            <input
                type="radio"
                name=self.name.clone()
                value=key.clone()
                prop:checked=move || *value.get() == *key
                disabled=move || disabled.get().then_some("")
                on:change=move |event| on_change.run(event_target_value(&event))
            />
        }
    }
}
