//! The period or the dates, the team and the value.

use copilot_host::now;
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::ledger::Filter;
use kudos_core::period::Period;
use kudos_ui::{EntryFilters, PeriodFilter, Scanner};
use leptos::prelude::*;

use ui_kit::view;

use crate::console::Console;

#[derive(Clone, Copy)]
pub struct Filters {
    period: RwSignal<Period>,
    is_unclear: RwSignal<bool>,
    team: RwSignal<String>,
    value: RwSignal<String>,
}

impl Filters {
    pub fn new() -> Self {
        Self {
            period: RwSignal::default(),
            is_unclear: RwSignal::default(),
            team: RwSignal::default(),
            value: RwSignal::default(),
        }
    }

    /// Reactive. `None` while the dates make no range.
    pub fn filter(self, today: Day) -> Option<Filter> {
        let days = (!self.is_unclear.get()).then(|| self.period.get().days(today))?;
        let chosen = |key: RwSignal<String>| Some(key.get()).filter(|key| !key.is_empty());
        Some(Filter { team: chosen(self.team), value: chosen(self.value), ..Filter::on(days) })
    }

    pub fn view(self, console: Console, scanner: Scanner) -> AnyView {
        let today = console.zone().ok().map(|zone| zone.day(Timestamp(now())));
        let programme = Signal::derive(move || Some(console.programme().into()));
        let entries = EntryFilters { programme, scanner };
        view! {
            {today.map(|today| view! { <PeriodFilter period=self.period on_change=move |period| self.period.set(period) today is_unclear=self.is_unclear /> })}
            {entries.team(self.team.into(), Callback::new(move |key| self.team.set(key)))}
            {entries.value(self.value.into(), Callback::new(move |key| self.value.set(key)))}
        }
    }
}
