//! The period, team and value. On a phone they are folded away, so that the words come first.

use copilot_host::say;
use fluent_controls::{Button, MessageBar, Tone, icons};
use kudos_core::view::View;
use kudos_ui::trouble::explain_unknown;
use kudos_ui::{EntryFilters, PeriodFilter};
use leptos::prelude::*;

use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view};

use super::search::{FoundPeople, SearchBox};
use crate::model::Wall;

#[component]
pub fn Filters(wall: Wall) -> impl IntoView {
    let selection = wall.selection;
    let filters =
        EntryFilters { programme: Signal::derive(move || wall.programme()), scanner: wall.scanner };
    let bind = move |field: fn(&mut View) -> &mut Option<String>| {
        let value = move || field(&mut selection.chosen()).take().unwrap_or_default();
        let choose = move |key: String| {
            selection.change(|view| *field(view) = Some(key).filter(|key| !key.is_empty()))
        };
        (Signal::derive(value), Callback::new(choose))
    };
    let (team, value) = (bind(|view| &mut view.team), bind(|view| &mut view.value));
    let selects = [filters.team(team.0, team.1), filters.value(value.0, value.1)];
    let period = move |today| {
        let period = Memo::new(move |_| selection.chosen().period);
        view! { <PeriodFilter period on_change=move |period| selection.change(|view| view.period = period) today /> }
    };
    let warnings = |unknown: Vec<_>| -> Vec<_> {
        unknown
            .iter()
            .map(
                |unknown| view! { <MessageBar tone=Tone::Warning text=explain_unknown(unknown) /> },
            )
            .collect()
    };

    // A filter that is set, or that needs setting, is never out of sight when a view opens.
    let is_open = RwSignal::new(false);
    let needs_showing = Memo::new(move |_| {
        let View { team, value, .. } = selection.chosen();
        team.is_some() || value.is_some() || !selection.unknown.read().is_empty()
    });
    ui_kit::effect(move || {
        if needs_showing.get() {
            is_open.set(true);
        }
    });
    view! {
        {keyed(move || selection.unknown.get(), warnings)}
        <div class="filters" data-open=move || is_open.get().then_some("") on:focusin=move |_| wall.visibility.read_ahead()>
            <SearchBox wall />
            <Button label=say(text::FILTERS) icon=icons::FILTER expanded=is_open on_click=move || is_open.update(|open| *open = !*open) />
            {maybe(move || wall.scanner.today(), period)}
            {selects}
        </div>
        <FoundPeople wall />
    }
}
