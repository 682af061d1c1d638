//! A person or a team, as the picker offers them and the draft shows them.

use copilot_host::{fill, plural, say};
use fluent_controls::{Glyph, Icon, icons};
use kudos_core::addressing::Candidate;
use kudos_core::directory::Person;
use leptos::prelude::*;
use phrasebook::compose as text;
use ui_kit::view;

use crate::kudos_view::guest_badge;
use crate::naming::{isolate, names};
use crate::{Session, portrait};

pub(super) fn candidate_name(candidate: &Candidate) -> String {
    match candidate {
        Candidate::Person(person) => person.name.clone(),
        Candidate::Team(team) => team.label.clone(),
        Candidate::Listed(listed) => names(&mut listed.iter()),
        Candidate::Reports(reports) => plural(text::YOUR_REPORTS, reports.len(), &[]),
    }
}

pub fn summary(session: Session, candidate: &Candidate, size: u32) -> AnyView {
    let (glyph, caption) = match candidate {
        Candidate::Person(person) => return person_summary(session, person, size),
        Candidate::Team(_) => (icons::PEOPLE, say(text::WHOLE_TEAM).to_owned()),
        Candidate::Listed(listed) => {
            let count = copilot_host::intl::number(listed.len());
            (icons::ADD, fill(text::ADD_ALL, &[("number", &count)]))
        }
        Candidate::Reports(_) => (icons::ADD, say(text::EACH_BY_NAME).to_owned()),
    };
    layout(emblem(glyph, size), candidate_name(candidate), None, [caption, String::new()])
}

/// Enough to tell namesakes apart.
pub(super) fn person_summary(session: Session, person: &Person, size: u32) -> AnyView {
    let role: Vec<_> = [&person.title, &person.department]
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(|part| isolate(part))
        .collect();
    layout(
        portrait(session, &person.name, person.sign_in_name(), size),
        person.name.clone(),
        person.is_guest.then(guest_badge),
        [role.join(" · "), person.address().to_owned()],
    )
}

fn emblem(glyph: Glyph, size: u32) -> AnyView {
    view! { <span class="emblem" style:font-size=format!("{size}px")><Icon glyph /></span> }
}

fn layout(
    face: AnyView,
    name: String,
    badge: Option<AnyView>,
    [first, second]: [String; 2],
) -> AnyView {
    view! {
        <div class="summary">
            {face}
            <div class="grow">
                <bdi class="strong">{name}</bdi>
                {badge}
                <div class="caption muted">{first}</div>
                <div class="caption muted">{second}</div>
            </div>
        </div>
    }
}
