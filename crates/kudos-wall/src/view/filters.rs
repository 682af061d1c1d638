//! The period, team and value.

use copilot_host::now;
use copilot_host::say;
use fluent_controls::{Appearance, Button, Choice, MessageBar, Select, Tone, icons};
use kudos_core::arguments::Question;
use kudos_core::calendar::Timestamp;
use kudos_ui::PeriodFilter;
use kudos_ui::labels::{team_choices, value_choices};
use kudos_ui::trouble::explain_unknown;
use leptos::prelude::*;
use phrasebook::common::{REFRESH, TEAM, VALUE};
use ui_kit::{keyed, view};

use crate::model::Wall;

#[component]
pub fn Filters(wall: Wall) -> impl IntoView {
    let selection = wall.selection;
    let select = move |label,
                       choices: Vec<Choice>,
                       read: fn(Question) -> Option<String>,
                       write: fn(&mut Question, Option<String>)| {
        let value = move || read(selection.chosen()).unwrap_or_default();
        let choose = move |key: String| {
            selection.choose(|chosen| write(chosen, Some(key).filter(|key| !key.is_empty())))
        };
        view! { <Select label=say(label) choices value on_change=choose /> }
    };
    let selects = wall.programme().map(|programme| {
        [
            view! { <PeriodFilter period=Signal::derive(move || selection.chosen().period) on_change=move |period| selection.choose(|chosen| chosen.period = period) today=Timestamp(now()).utc_day() /> },
            select(
                TEAM,
                team_choices(&programme),
                |chosen| chosen.team,
                |chosen, key| chosen.team = key,
            ),
            select(
                VALUE,
                value_choices(&programme),
                |chosen| chosen.value,
                |chosen, key| chosen.value = key,
            ),
        ]
    });
    let warnings = |unknown: Vec<_>| -> Vec<_> {
        unknown
            .iter()
            .map(|unknown| {
                view! { <MessageBar tone=Tone::Warning text=explain_unknown(unknown) /> }
            })
            .collect()
    };
    view! {
        {keyed(move || selection.chosen().unknown, warnings)}
        <div class="filters" on:focusin=move |_| wall.visibility.read_ahead()>
            {selects}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle on_click=move || wall.refresh() />
        </div>
    }
}
