//! Choosing a period by its name, or by its first and last day.

use copilot_host::{Phrase, say};
use fluent_controls::{Choice, Select, TextInput};
use kudos_core::calendar::Day;
use kudos_core::period::{Days, Period};
use leptos::prelude::*;
use phrasebook::common::PERIOD;
use phrasebook::period as text;
use ui_kit::{effect, view, when};

use crate::labels::period_label;

const RANGE: &str = "range";

/// Dates that make no range are marked, and leave the period as it was.
#[component]
pub fn PeriodFilter(
    #[prop(into)] period: Signal<Period>,
    #[prop(into)] on_change: Callback<Period>,
    /// A new range starts as this month so far.
    today: Day,
    /// Set while the dates make no range, for a view that must then show no figures.
    #[prop(optional)]
    is_unclear: RwSignal<bool>,
) -> impl IntoView {
    let range = move || match period.get() {
        Period::Between(days) => Some(days),
        _ => None,
    };
    let named = Period::NAMED.map(|(key, period)| Choice::new(key, &period_label(period)));
    let choices = [&named[..], &[Choice::new(RANGE, say(text::DATE_RANGE))]].concat();
    let value = move || range().map_or_else(|| period.get().key(), |_| RANGE.to_owned());
    let choose = move |key: String| {
        is_unclear.set(false);
        let so_far = Days { first: today.month().first_day(), last: today };
        on_change.run(Period::named(&key).unwrap_or(Period::Between(so_far)));
    };
    view! {
        <Select label=say(PERIOD) choices value on_change=choose />
        {when(move || range().is_some(), move || dates(range, on_change, is_unclear))}
    }
}

fn dates(
    range: impl Fn() -> Option<Days> + Copy + 'static,
    on_change: Callback<Period>,
    is_unclear: RwSignal<bool>,
) -> [AnyView; 2] {
    let [first, last] = [(); 2].map(|()| RwSignal::<String>::default());
    let day = |typed: RwSignal<String>| Days::parse_day(&typed.get());
    effect(move || {
        if let Some(days) = range() {
            first.set(days.first.iso());
            last.set(days.last.iso());
        }
    });
    effect(move || {
        let typed = day(first).zip(day(last)).map(|(first, last)| Days { first, last });
        let typed = typed.filter(|days| days.first <= days.last);
        if is_unclear.get_untracked() != typed.is_none() {
            is_unclear.set(typed.is_none());
        }
        if let Some(days) = typed.filter(|days| untrack(range).is_some_and(|shown| shown != *days))
        {
            untrack(|| on_change.run(Period::Between(days)));
        }
    });
    let date = move |label: Phrase, value: RwSignal<String>| {
        let problem = move || match day(value) {
            None => say(text::ENTER_A_DATE),
            Some(typed) if day(first) > Some(typed) => say(text::ENDS_TOO_EARLY),
            Some(_) => "",
        };
        view! { <TextInput label=say(label) kind="date" value problem /> }
    };
    [date(text::FIRST_DAY, first), date(text::LAST_DAY, last)]
}
