//! A choice from a list that may be short or long.

use fluent_controls::{Choice, Select};
use leptos::prelude::*;
use ui_kit::{keyed, view};

use crate::type_ahead::{LONGEST_PLAIN_LIST, TypeAhead};

/// The browser's select for a short list, and a box to type in for a long one. `choices` is reactive.
pub fn choice_among(
    label: &'static str,
    choices: impl Fn() -> Vec<Choice> + Send + Sync + 'static,
    value: Signal<String>,
    on_change: Callback<String>,
) -> AnyView {
    let choices = Memo::new(move |_| choices());
    // A short list changes in place, and keeps the focus.
    let long_list = move || Some(choices.get()).filter(|all| all.len() > LONGEST_PLAIN_LIST);
    keyed(long_list, move |long_list| match long_list {
        Some(choices) => view! { <TypeAhead label choices value on_change /> }.into_any(),
        None => view! { <Select label choices value on_change /> }.into_any(),
    })
}
