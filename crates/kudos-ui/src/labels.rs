//! What the filters call periods, teams and values. An empty key means all.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{now, plural, say};
use fluent_controls::Choice;
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::period::Period;
use kudos_core::policy::Retention;
use kudos_core::programme::Programme;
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

/// Retired teams still have their history, so they are offered too.
pub fn team_choices(programme: &Programme) -> Vec<Choice> {
    let teams = programme.teams.iter().map(|team| Choice::new(&team.key, &team.label));
    std::iter::once(Choice::new("", say(text::ALL_TEAMS))).chain(teams).collect()
}

pub fn value_choices(programme: &Programme) -> Vec<Choice> {
    let values =
        programme.settings.values.iter().map(|value| Choice::new(&value.key, &value.label));
    std::iter::once(Choice::new("", say(text::ALL_VALUES))).chain(values).collect()
}
