//! The period or the dates, the team and the value.

use copilot_host::{Phrase, now, say};
use fluent_controls::{Choice, Select, TextInput};
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::ledger::Filter;
use kudos_core::period::{Days, Period};
use kudos_ui::labels::{period_choices, team_choices, value_choices};
use leptos::prelude::*;
use phrasebook::common::{PERIOD, TEAM, VALUE};
use phrasebook::insights as text;
use ui_kit::{view, when};

use crate::console::Console;

const RANGE: &str = "range";
/// A date box reports the years 2, 20 and 202 while 2026 is being typed. None may start a scan.
const EARLIEST_YEAR: i32 = 1000;

#[derive(Clone, Copy)]
pub struct Filters {
    period: RwSignal<String>,
    first: RwSignal<String>,
    last: RwSignal<String>,
    team: RwSignal<String>,
    value: RwSignal<String>,
}

impl Filters {
    pub fn new() -> Self {
        let [first, last, team, value] = [(); 4].map(|()| RwSignal::default());
        Self { period: RwSignal::new(Period::default().key().into()), first, last, team, value }
    }

    /// Reactive. `None` while the dates make no range.
    pub fn filter(self, today: Day) -> Option<Filter> {
        let days = match Period::named(&self.period.get()) {
            Some(period) => period.days(today),
            None => Some(Days { first: day(self.first)?, last: day(self.last)? })
                .filter(|days| days.first <= days.last)?,
        };
        let chosen = |key: RwSignal<String>| Some(key.get()).filter(|key| !key.is_empty());
        Some(Filter { days, team: chosen(self.team), value: chosen(self.value), person: None })
    }

    pub fn view(self, console: Console) -> AnyView {
        let mut periods = period_choices();
        periods.push(Choice::new(RANGE, say(text::DATE_RANGE)));
        let choose_period = move |key: String| {
            if let (RANGE, "", Ok(zone)) = (&*key, &*self.first.get(), console.zone()) {
                let today = zone.day(Timestamp(now()));
                self.first.set(today.month().first_day().iso());
                self.last.set(today.iso());
            }
            self.period.set(key);
        };
        let date = move |label: Phrase, value: RwSignal<String>, is_last: bool| {
            let problem = move || match day(value) {
                None => say(text::ENTER_A_DATE),
                Some(last) if is_last && day(self.first) > Some(last) => say(text::ENDS_TOO_EARLY),
                Some(_) => "",
            };
            view! { <TextInput label=say(label) kind="date" value problem /> }
        };
        let dates = move || {
            [date(text::FIRST_DAY, self.first, false), date(text::LAST_DAY, self.last, true)]
        };
        let teams = Memo::new(move |_| team_choices(&console.programme()));
        let values = Memo::new(move |_| value_choices(&console.programme()));
        view! {
            <Select label=say(PERIOD) choices=periods value=self.period on_change=choose_period />
            {when(move || self.period.get() == RANGE, dates)}
            <Select label=say(TEAM) choices=teams value=self.team on_change=move |key| self.team.set(key) />
            <Select label=say(VALUE) choices=values value=self.value on_change=move |key| self.value.set(key) />
        }
    }
}

fn day(typed: RwSignal<String>) -> Option<Day> {
    Day::parse(&typed.get()).filter(|day| day.month().year() >= EARLIEST_YEAR)
}
