//! What the filters call periods, teams and values. An empty key means all.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, now, plural, say};
use fluent_controls::Choice;
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::ledger::Ledger;
use kudos_core::offered;
use kudos_core::period::Period;
use kudos_core::policy::Retention;
use kudos_core::programme::{Programme, Team};
use kudos_core::summary::period_name;
use phrasebook::common as text;

pub fn period_label(period: Period) -> String {
    period_name(period, intl::language(), &day_label)
}

pub fn retention_note(period: Retention) -> String {
    let first = day_label(period.first_day(Timestamp(now())));
    plural(text::KEPT_FOR, period.months().into(), &[("date", &first)])
}

pub fn day_label(day: Day) -> String {
    intl::date(day.utc_midnight().0, DateStyle::Day, Some("UTC"))
}

/// The divisions, and then the teams.
pub fn team_choices(programme: &Programme, ledger: Option<&Ledger>) -> Vec<Choice> {
    let teams = offered::teams(programme, ledger);
    let mut choices = vec![Choice::new("", say(text::ALL_TEAMS))];
    for division in programme.divisions() {
        if division.teams.iter().any(|team| teams.contains(team)) {
            let label = fill(text::DIVISION_NAMED, &[("name", division.label)]);
            choices.push(Choice::new(&division.key, &label));
        }
    }
    choices.extend(teams.into_iter().map(team_choice));
    choices
}

pub fn team_choice(team: &Team) -> Choice {
    Choice { description: team.division.clone(), ..Choice::new(&team.key, &team.label) }
}

pub fn value_choices(programme: &Programme, ledger: Option<&Ledger>) -> Vec<Choice> {
    let values = offered::values(programme, ledger).into_iter();
    let values = values.map(|value| Choice::new(&value.key, value.label_in(programme.language)));
    std::iter::once(Choice::new("", say(text::ALL_VALUES))).chain(values).collect()
}
