//! What the strip and the display say of the team or value that they are set to.

use copilot_host::fill;
use kudos_core::arguments::Unknown;
use kudos_core::programme::Programme;
use kudos_core::view::View;
use kudos_ui::naming::isolate;
use phrasebook::screen as text;

/// "Newest kudos · Finance · Teamwork"
pub fn heading(title: &str, view: &View, programme: &Programme) -> String {
    let team = view.team.as_ref().map(|key| isolate(programme.unit_label(key)));
    let value = view.value.as_ref().map(|key| isolate(programme.value_label(key)));
    [title.to_owned()].into_iter().chain(team).chain(value).collect::<Vec<_>>().join(" · ")
}

pub fn explain_unknown(unknown: &Unknown) -> String {
    let is_team = matches!(unknown, Unknown::Team(_));
    fill(
        if is_team { text::UNKNOWN_TEAM } else { text::UNKNOWN_VALUE },
        &[("name", &isolate(unknown.name()))],
    )
}
