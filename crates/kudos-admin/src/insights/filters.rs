//! The period or the dates, the team and the value.

use copilot_host::{now, say};
use fluent_controls::Select;
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::ledger::Filter;
use kudos_core::period::Period;
use kudos_ui::PeriodFilter;
use kudos_ui::labels::{team_choices, value_choices};
use leptos::prelude::*;
use phrasebook::common::{TEAM, VALUE};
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

    pub fn view(self, console: Console) -> AnyView {
        let today = console.zone().ok().map(|zone| zone.day(Timestamp(now())));
        let teams = Memo::new(move |_| team_choices(&console.programme()));
        let values = Memo::new(move |_| value_choices(&console.programme()));
        view! {
            {today.map(|today| view! { <PeriodFilter period=self.period on_change=move |period| self.period.set(period) today is_unclear=self.is_unclear /> })}
            <Select label=say(TEAM) choices=teams value=self.team on_change=move |key| self.team.set(key) />
            <Select label=say(VALUE) choices=values value=self.value on_change=move |key| self.value.set(key) />
        }
    }
}
