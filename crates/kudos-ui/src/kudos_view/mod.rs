//! One kudos, wherever it is shown.

mod words;

use copilot_host::intl::{self, DateStyle};
use copilot_host::{Phrase, now, say};
use fluent_controls::{Glyph, Icon, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::kudos::{Card, Kudos, Member};
use kudos_core::programme::Programme;
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{stylesheet, use_styles, view, when};

use crate::artwork::{Look, artwork};
use crate::{Album, App, portrait};
pub use words::words;

/// The icons that stand for a value's artwork where there is no room for it, by their name in the settings.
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
const MOST_PORTRAITS: usize = 3;
/// Up to this many code points are set larger.
const SHORT_MESSAGE: usize = 100;

pub fn value_icon(name: &str) -> Glyph {
    VALUE_ICONS.iter().find(|(known, _)| *known == name).unwrap_or(&VALUE_ICONS[0]).1
}

/// Where a card is, which decides how much of it responds.
#[derive(Clone, Copy)]
pub enum Setting {
    /// A name opens that person's kudos.
    Wall,
    /// There is no wall here for a name to open.
    Strip,
    /// Nobody can touch it, and nothing on it depends on who is signed in.
    Display(Album),
}

pub fn kudos_view(app: App, programme: &Programme, card: &Card) -> AnyView {
    kudos_in(Setting::Wall, app, programme, card)
}

/// Those whose faces are on the card.
pub fn pictured(card: &Card) -> impl Iterator<Item = &Member> {
    let recipients =
        card.rows().iter().take(MOST_PORTRAITS).filter_map(|row| row.recipient.as_ref());
    recipients.chain([&card.first().giver])
}

pub fn kudos_in(setting: Setting, app: App, programme: &Programme, card: &Card) -> AnyView {
    use_styles(stylesheet!("kudos_view.css"));
    let (kudos, rows) = (card.first(), card.row_ids());
    let look = Look::of(programme, &kudos.value);
    let (colour, picture) = (look.colour.to_owned(), artwork(look));
    let value = programme.value(&kudos.value).map(|value| {
        let label = value.label_in(programme.language).to_owned();
        view! { <bdi class="value caption strong">{label}</bdi> }
    });
    let is_new = move || {
        matches!(setting, Setting::Wall)
            && app.new_rows.with(|new| rows.iter().any(|row| new.contains(row)))
    };
    let faces: Vec<_> =
        card.rows().iter().take(MOST_PORTRAITS).map(|row| face(setting, app, row)).collect();
    let names: Vec<_> =
        card.rows().iter().map(|row| addressee(setting, app, programme, row)).collect();
    let teams = teams(programme, card);

    let size =
        if kudos.message.chars().count() <= SHORT_MESSAGE { "message short" } else { "message" };
    let message = match setting {
        Setting::Display(_) => words::running_text(&kudos.message),
        _ => words(app.session.host, &kudos.message),
    };
    let giver_face = setting.portrait(app, &kudos.giver, 28);
    let (giver, age) = (setting.name(app, &kudos.giver), age(kudos.created, programme));
    view! {
        <article class="kudos" data-colour=colour>
            <div class="kudos-head washed">
                <div class="grow">
                    <div class="row labels">
                        {value}
                        {when(is_new, || view! { <span class="new caption strong">{say(text::NEW)}</span> })}
                    </div>
                    <div class="addressees">
                        <div class="faces">{faces}</div>
                        <div class="grow">
                            <div class="names heading">{names}</div>
                            <div class="caption teams">{teams}</div>
                        </div>
                    </div>
                </div>
                {picture}
            </div>
            <div class=size>{message}</div>
            <div class="giver">
                {giver_face}
                <div class="muted">{say(text::FROM)} " " {giver} " · " {age}</div>
            </div>
        </article>
    }
}

/// "3 hours ago", with the date as its tooltip.
pub fn age(created: Timestamp, programme: &Programme) -> AnyView {
    let date = intl::date(created.0, DateStyle::DayAndTime, Some(&programme.settings.time_zone));
    view! { <span class="age" title=date>{intl::relative_time(created.0, now())}</span> }
}

/// A name that opens the person's kudos.
pub fn person_link(app: App, member: &Member) -> AnyView {
    let user = member.id;
    person_button(app, member, move || app.look_at(user))
}

/// It is only a name where the owners have closed colleagues' pages.
pub fn person_button(app: App, member: &Member, on_click: impl Fn() + 'static) -> AnyView {
    let (name, badges) = (member.name.clone(), badges(app, member));
    if untrack(|| app.session.programme())
        .is_some_and(|programme| !programme.settings.policy.opens_pages)
    {
        return view! { <span><bdi>{name}</bdi> {badges}</span> };
    }
    view! {
        <span>
            <button type="button" class="person" dir="auto" on:click=move |_| on_click()>{name}</button>
            {badges}
        </span>
    }
}

/// Says that somebody is a guest, or has left.
pub fn badges(app: App, member: &Member) -> AnyView {
    let user = member.id;
    view! {
        {member.is_guest().then(guest_badge)}
        {when(move || app.leavers.read().contains(&user), || view! { <span class="guest caption">{say(text::HAS_LEFT)}</span> })}
    }
}

/// What stands where there are no cards to show.
pub fn nothing_here(title: Phrase, next_step: Phrase) -> AnyView {
    let picture = artwork(Look { drawing: "heart", colour: "pink" });
    view! {
        <div class="empty stack">
            {picture}
            <p class="heading">{say(title)}</p>
            <p class="muted">{say(next_step)}</p>
        </div>
    }
}

pub(crate) fn guest_badge() -> AnyView {
    view! { <span class="guest caption">{say(text::GUEST)}</span> }
}

impl Setting {
    fn portrait(self, app: App, person: &Member, size: u32) -> AnyView {
        match self {
            Self::Display(album) => album.portrait(person, size),
            _ => portrait(app.session, &person.name, person.sign_in_name(), size),
        }
    }

    fn name(self, app: App, person: &Member) -> AnyView {
        if let Self::Wall = self {
            return person_link(app, person);
        }
        let (name, badge) = (person.name.clone(), person.is_guest().then(guest_badge));
        view! { <span><bdi class="strong">{name}</bdi>{badge}</span> }
    }
}

fn face(setting: Setting, app: App, row: &Kudos) -> AnyView {
    match &row.recipient {
        Some(person) => setting.portrait(app, person, 48),
        None => view! { <span class="team-face"><Icon glyph=icons::PEOPLE /></span> },
    }
}

fn addressee(setting: Setting, app: App, programme: &Programme, row: &Kudos) -> AnyView {
    if let Some(person) = &row.recipient {
        return setting.name(app, person);
    }
    let name = programme.team(&row.team).map_or(say(text::A_TEAM), |team| &team.label).to_owned();
    view! { <bdi>{name}</bdi> }
}

fn teams(programme: &Programme, card: &Card) -> String {
    let mut teams: Vec<&str> = Vec::new();
    for row in card.rows() {
        let team = if row.recipient.is_some() {
            programme.team_label(&row.team)
        } else {
            say(text::TO_WHOLE_TEAM)
        };
        if !team.is_empty() && !teams.contains(&team) {
            teams.push(team);
        }
    }
    teams.join(" · ")
}
