//! Who the kudos is for, and each one's team.

use copilot_host::{fill, say};
use fluent_controls::{Appearance, Button, Choice, Select, Skeleton, Tone, announce, focus, icons};
use kudos_core::addressing::{Addressee, Candidate, Found};
use kudos_core::compose::{Compose, Edit, Stage};
use kudos_core::directory::Person;
use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use phrasebook::common::TEAM;
use phrasebook::compose as text;
use ui_kit::{keyed, maybe, view, when};

use super::candidate::{candidate_name, person_summary, summary};
use super::composer::{Composer, PICKER_ID};
use super::picker::Picker;
use super::problem::notice;
use crate::labels::team_choice;
use crate::naming::{isolate, names};
use crate::type_ahead::{LONGEST_PLAIN_LIST, TypeAhead};

const GROUP_ID: &str = "recipients";

#[component]
pub fn Recipients(composer: Composer, is_locked: Signal<bool>) -> impl IntoView {
    let session = composer.session;
    let addressees = move || composer.state().draft.addressees();
    let rows = move |addressees: Vec<Addressee>| -> Vec<AnyView> {
        let is_alone = addressees.len() == 1;
        addressees.into_iter().map(|one| recipient(composer, one, is_alone, is_locked)).collect()
    };
    let questions = move |lookups: Vec<(String, _)>| -> Vec<AnyView> {
        lookups
            .into_iter()
            .map(|(name, found)| question(composer, name, found, is_locked))
            .collect()
    };
    let has_room = move || {
        let Compose { draft, stage, .. } = &*composer.state();
        *stage != Stage::Superseded && draft.unresolved.is_empty() && draft.size() < MOST_RECIPIENTS
    };
    let picker = move || {
        let placeholder = move || {
            say(if addressees().is_empty() { text::SEARCH_HINT } else { text::ADD_ANOTHER })
        };
        let add = move |candidate: Candidate| {
            if !is_locked.get() {
                announce(
                    session.host,
                    &fill(text::ADDED, &[("name", &candidate_name(&candidate))]),
                );
                composer.edit(Edit::Add(candidate));
                // The picker makes way while names are looked up.
                if !has_room() {
                    focus(session.host, GROUP_ID);
                }
                composer.focus_missing_words();
            }
        };
        view! { <Picker finder=composer.finder id=PICKER_ID label=say(text::ADD_PERSON) placeholder typed=composer.typed_name disabled=is_locked on_pick=add /> }
    };
    // Once Send has been pressed, the same is said beside it.
    let warning = move || {
        let state = composer.state();
        let is_private_to_team = state.draft.is_private && !state.draft.teams.is_empty();
        let phrase = (state.is_to_oneself().then_some(text::TO_ONESELF))
            .or(is_private_to_team.then_some(text::PRIVATE_TO_TEAM));
        phrase.filter(|_| state.known.problem.is_none()).map(|phrase| say(phrase).to_owned())
    };
    view! {
        <div class="recipients stack" role="group" aria-label=say(text::TO) id=GROUP_ID tabindex="-1">
            {keyed(addressees, rows)}
            {when(move || composer.state().is_looking_up_names(), || view! { <Skeleton avatar=true /> })}
            {keyed(move || composer.state().known.lookups.clone(), questions)}
            {notice(Tone::Warning, move || unknown_departments(&composer.state()))}
            {when(has_room, picker)}
            {notice(Tone::Warning, warning)}
        </div>
    }
}

fn unknown_departments(state: &Compose) -> Option<String> {
    let people = state.draft.without_known_team(state.known.programme.as_ref()?);
    let names = names(&mut people.iter().map(|person| &person.name));
    (!people.is_empty() && !state.draft.is_private)
        .then(|| fill(text::UNKNOWN_DEPARTMENT, &[("names", &names)]))
}

fn recipient(
    composer: Composer,
    addressee: Addressee,
    is_alone: bool,
    is_locked: Signal<bool>,
) -> AnyView {
    let (session, name) = (composer.session, isolate(addressee.name()));
    let host = session.host;
    let (summary, team, removal) = match addressee {
        Addressee::Person(person) => (
            person_summary(session, &person, 40),
            Some(team_of(composer, &person, is_alone, is_locked)),
            Edit::Remove { login: person.login },
        ),
        Addressee::Team(team) => {
            let removal = Edit::RemoveTeam { key: team.key.clone() };
            (summary(session, &Candidate::Team(team), 40), None, removal)
        }
    };
    let remove = move || {
        composer.edit(removal.clone());
        // The picker where there is one, and otherwise the group.
        focus(host, GROUP_ID);
        focus(host, PICKER_ID);
    };
    view! {
        <div class="recipient">
            {summary}
            {team}
            <Button
                label=fill(text::REMOVE, &[("name", &name)])
                icon=icons::DISMISS
                icon_only=true
                appearance=Appearance::Subtle
                disabled=is_locked
                on_click=remove
            />
        </div>
    }
}

/// Private thanks are filed nowhere, so they have none.
fn team_of(
    composer: Composer,
    person: &Person,
    is_alone: bool,
    is_locked: Signal<bool>,
) -> AnyView {
    let (login, name) = (StoredValue::new(person.login.clone()), isolate(&person.name));
    let label =
        if is_alone { say(TEAM).to_owned() } else { fill(text::TEAM_FOR, &[("name", &name)]) };
    maybe(
        move || {
            let Compose { draft, known, .. } = &*composer.state();
            known.programme.clone().filter(|_| !draft.is_private)
        },
        move |programme| team_select(composer, login, label.clone(), &programme, is_locked),
    )
}

fn team_select(
    composer: Composer,
    login: StoredValue<String>,
    label: String,
    programme: &Programme,
    is_locked: Signal<bool>,
) -> AnyView {
    let teams = programme.teams.iter().filter(|team| !team.retired).map(team_choice);
    let choices: Vec<_> =
        std::iter::once(Choice::new("", say(text::NO_TEAM))).chain(teams).collect();
    let value = move || {
        let Compose { draft, known, .. } = &*composer.state();
        let recipient =
            draft.recipients.iter().find(|recipient| recipient.person.login == login.get_value());
        let team = recipient
            .zip(known.programme.as_ref())
            .map(|(recipient, programme)| draft.team_key(recipient, programme));
        team.unwrap_or_default().to_owned()
    };
    let choose = move |key| composer.edit(Edit::Team { login: login.get_value(), key });
    let (value, on_change) = (TextProp::from(value), Callback::new(choose));
    if choices.len() > LONGEST_PLAIN_LIST {
        return view! { <TeamAmongMany label choices value is_locked on_change /> };
    }
    view! { <Select label choices value disabled=is_locked on_change /> }
}

#[crate::lazy(choices)]
#[component]
fn TeamAmongMany(
    label: String,
    choices: Vec<Choice>,
    value: TextProp,
    is_locked: Signal<bool>,
    on_change: Callback<String>,
) -> impl IntoView {
    view! { <TypeAhead label choices value disabled=is_locked on_change /> }
}

/// A name that is not certain to be one person or team.
fn question(
    composer: Composer,
    name: String,
    found: StoreResult<Found>,
    is_locked: Signal<bool>,
) -> AnyView {
    let session = composer.session;
    let name = StoredValue::new(name);
    let identify = move |meant: Option<Candidate>| {
        composer.edit(Edit::Identify(name.get_value(), meant));
        focus(session.host, GROUP_ID);
        composer.focus_missing_words();
    };
    when(
        move || composer.state().draft.unresolved.contains(&name.get_value()),
        move || {
            let isolated = isolate(&name.get_value());
            let (label, typed) =
                (fill(text::WHO_IS, &[("name", &isolated)]), RwSignal::new(name.get_value()));
            view! {
                <div class="question">
                    <Picker finder=composer.finder label show_label=true typed disabled=is_locked found=found.clone() on_pick=move |meant| identify(Some(meant)) />
                    <Button
                        label=fill(text::REMOVE, &[("name", &isolated)])
                        icon=icons::DISMISS
                        icon_only=true
                        appearance=Appearance::Subtle disabled=is_locked on_click=move || identify(None)
                    />
                </div>
            }
        },
    )
}
