//! One kudos, as the launcher, the confirmation and the feed show it.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{Phrase, now, say};
use fluent_controls::{Glyph, Icon, icons};
use kudos_core::kudos::{Card, Member};
use kudos_core::programme::Programme;
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{stylesheet, use_styles, view};

use crate::{App, Colleague, portrait};

/// The icons that an owner can give a company value, by their name in the settings.
pub const VALUE_ICONS: [(&str, Glyph); 11] = [
    ("star", icons::STAR),
    ("people", icons::PEOPLE),
    ("target", icons::TARGET_ARROW),
    ("lightbulb", icons::LIGHTBULB),
    ("rocket", icons::ROCKET),
    ("heart", icons::HEART),
    ("trophy", icons::TROPHY),
    ("handshake", icons::HANDSHAKE),
    ("shield", icons::SHIELD),
    ("leaf", icons::LEAF_ONE),
    ("book", icons::BOOK),
];
/// How many `data-tint` rules `kudos_view.css` has.
const TINTS: usize = 4;
const MOST_PORTRAITS: usize = 3;

pub fn value_icon(name: &str) -> Glyph {
    VALUE_ICONS.iter().find(|(known, _)| *known == name).unwrap_or(&VALUE_ICONS[0]).1
}

/// `actions` stand beside the giver.
pub fn kudos_view(
    app: App,
    programme: &Programme,
    card: &Card,
    actions: Option<AnyView>,
) -> AnyView {
    use_styles(stylesheet!("kudos_view.css"));
    let kudos = card.first();
    let face = |member: &Member| portrait(app.session, &member.name, member.sign_in_name(), 40);
    let faces: Vec<_> = card.recipients().take(MOST_PORTRAITS).map(face).collect();
    let recipients: Vec<_> = card.recipients().map(|member| person_link(app, member)).collect();

    let mut teams: Vec<&str> = Vec::new();
    for team in card.rows().iter().map(|row| programme.team_label(&row.team)) {
        if !team.is_empty() && !teams.contains(&team) {
            teams.push(team);
        }
    }
    let (teams, message) = (teams.join(" · "), kudos.message.clone());
    let (value, giver) = (value_badge(programme, &kudos.value), person_link(app, &kudos.giver));
    let date =
        intl::date(kudos.created.0, DateStyle::DayAndTime, Some(&programme.settings.time_zone));
    let age = intl::relative_time(kudos.created.0, now());
    view! {
        <article class="kudos">
            <div class="kudos-head">
                <div class="faces">{faces}</div>
                <div class="grow">
                    <div class="names strong">{recipients}</div>
                    <div class="caption muted">{teams}</div>
                </div>
                {value}
            </div>
            <p class="verbatim" dir="auto">{message}</p>
            <div class="row spread">
                <div class="caption muted">{say(text::FROM)} " " {giver} " · " <span title=date>{age}</span></div>
                {actions}
            </div>
        </article>
    }
}

/// A name that opens the person's kudos.
pub fn person_link(app: App, member: &Member) -> AnyView {
    let (colleague, name) = (Colleague::from(member), member.name.clone());
    let guest = member.is_guest().then(guest_badge);
    view! {
        <span>
            <button type="button" class="person" dir="auto" on:click=move |_| app.look_at(Some(colleague.clone()))>{name}</button>
            {guest}
        </span>
    }
}

/// What stands where there are no cards to show.
pub fn nothing_here(title: Phrase, next_step: Phrase) -> AnyView {
    view! {
        <div class="empty stack">
            <Icon glyph=icons::HEART />
            <p class="heading">{say(title)}</p>
            <p class="muted">{say(next_step)}</p>
        </div>
    }
}

pub(crate) fn guest_badge() -> AnyView {
    view! { <span class="guest caption">{say(text::GUEST)}</span> }
}

fn value_badge(programme: &Programme, key: &str) -> Option<AnyView> {
    let mut values = programme.settings.values.iter().enumerate();
    let (place, value) = values.find(|(_, value)| value.key == key)?;
    let (tint, glyph, label) =
        ((place % TINTS).to_string(), value_icon(&value.icon), value.label.clone());
    Some(
        view! { <span class="value caption strong" data-tint=tint><Icon glyph /><bdi>{label}</bdi></span> },
    )
}
