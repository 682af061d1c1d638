//! Who the kudos is for, and each one's team.

use copilot_host::{fill, say};
use fluent_controls::{
    Appearance, Button, Choice, MessageBar, Select, Skeleton, Tone, announce, focus, icons,
};
use kudos_core::compose::{Compose, Edit, Stage};
use kudos_core::directory::{Matches, Person};
use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use phrasebook::common::TEAM;
use phrasebook::compose as text;
use ui_kit::{keyed, maybe, view, when};

use super::composer::Composer;
use super::picker::{Picker, person_summary};
use super::problem::notice;
use crate::naming::{isolate, names};

const PICKER_ID: &str = "picker";
const GROUP_ID: &str = "recipients";

#[component]
pub fn Recipients(composer: Composer, is_locked: Signal<bool>) -> impl IntoView {
    let session = composer.session;
    let people = move || -> Vec<Person> { composer.state().draft.people().cloned().collect() };
    let rows = move |people: Vec<Person>| -> Vec<AnyView> {
        people
            .iter()
            .map(|person| recipient(composer, person, people.len() == 1, is_locked))
            .collect()
    };
    let questions = move |lookups: Vec<(String, _)>| -> Vec<AnyView> {
        lookups
            .into_iter()
            .map(|(name, found)| question(composer, name, found, is_locked))
            .collect()
    };
    let has_room = move || {
        let Compose { draft, stage, .. } = &*composer.state();
        *stage != Stage::Superseded
            && draft.unresolved.is_empty()
            && draft.recipients.len() < MOST_RECIPIENTS
    };
    let picker = move || {
        let placeholder =
            move || say(if people().is_empty() { text::SEARCH_HINT } else { text::ADD_ANOTHER });
        let add = move |person: Person| {
            if !is_locked.get() {
                announce(session.host, &fill(text::ADDED, &[("name", &person.name)]));
                composer.edit(Edit::Add(person));
            }
        };
        view! { <Picker session id=PICKER_ID label=say(text::ADD_PERSON) placeholder typed=composer.typed_name disabled=is_locked on_pick=add /> }
    };
    let user = session.host.user();
    let warns_of_oneself = move || {
        let is_user =
            |person: &Person| person.has_address(&user.login) || person.has_address(&user.email);
        people().iter().any(is_user) && composer.state().known.problem.is_none()
    };
    view! {
        <div class="recipients stack" role="group" aria-label=say(text::TO) id=GROUP_ID tabindex="-1">
            {keyed(people, rows)}
            {when(move || composer.state().is_looking_up_names(), || view! { <Skeleton avatar=true /> })}
            {keyed(move || composer.state().known.lookups.clone(), questions)}
            {notice(Tone::Warning, move || unknown_departments(&composer.state()))}
            {when(has_room, picker)}
            {when(warns_of_oneself, || view! { <MessageBar tone=Tone::Warning text=say(text::TO_ONESELF) /> })}
        </div>
    }
}

fn unknown_departments(state: &Compose) -> Option<String> {
    let people = state.draft.without_known_team(state.known.programme.as_ref()?);
    let names = names(&mut people.iter().map(|person| &person.name));
    (!people.is_empty()).then(|| fill(text::UNKNOWN_DEPARTMENT, &[("names", &names)]))
}

fn recipient(
    composer: Composer,
    person: &Person,
    is_alone: bool,
    is_locked: Signal<bool>,
) -> AnyView {
    let host = composer.session.host;
    let summary = person_summary(composer.session, person, 40);
    let (login, name) = (StoredValue::new(person.login.clone()), isolate(&person.name));
    let label =
        if is_alone { say(TEAM).to_owned() } else { fill(text::TEAM_FOR, &[("name", &name)]) };
    let team = maybe(
        move || composer.state().known.programme.clone(),
        move |programme| team_select(composer, login, label.clone(), &programme, is_locked),
    );
    let remove = move || {
        composer.edit(Edit::Remove { login: login.get_value() });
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

fn team_select(
    composer: Composer,
    login: StoredValue<String>,
    label: String,
    programme: &Programme,
    is_locked: Signal<bool>,
) -> AnyView {
    let teams = programme
        .teams
        .iter()
        .filter(|team| !team.retired)
        .map(|team| Choice::new(&team.key, &team.label));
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
    view! { <Select label choices value disabled=is_locked on_change=choose /> }
}

/// A name from the model that matched several people, or nobody.
fn question(
    composer: Composer,
    name: String,
    found: StoreResult<Matches>,
    is_locked: Signal<bool>,
) -> AnyView {
    let session = composer.session;
    let name = StoredValue::new(name);
    let identify = move |person: Option<Person>| {
        composer.edit(Edit::Identify(name.get_value(), person));
        focus(session.host, GROUP_ID);
    };
    when(
        move || composer.state().draft.unresolved.contains(&name.get_value()),
        move || {
            let isolated = isolate(&name.get_value());
            let (label, typed) =
                (fill(text::WHO_IS, &[("name", &isolated)]), RwSignal::new(name.get_value()));
            view! {
                <div class="question">
                    <Picker session label show_label=true typed disabled=is_locked found=found.clone() on_pick=move |person| identify(Some(person)) />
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
