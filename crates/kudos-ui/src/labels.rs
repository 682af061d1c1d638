//! The choices of the period, team and value filters. An empty key means all.

use copilot_host::say;
use fluent_controls::Choice;
use kudos_core::period::Period;
use kudos_core::programme::Programme;
use kudos_core::summary::period_name;
use phrasebook::common as text;

pub fn period_label(period: Period) -> &'static str {
    say(period_name(period))
}

pub fn period_choices() -> Vec<Choice> {
    Period::ALL.map(|period| Choice::new(period.key(), period_label(period))).into()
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
