//! Who the kudos is for, and each one's team.

use std::sync::Arc;

use copilot_host::{fill, say};
use fluent_controls::{
    Appearance, Button, Choice, MessageBar, Select, Skeleton, Tone, announce, focus, icons,
};
use kudos_core::directory::{Matches, Person};
use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use ui_kit::{keyed, maybe, view, when};

use super::picker::{Picker, person_summary};
use super::{Composer, text};
use crate::text::{TEAM, isolate};

const PICKER_ID: &str = "picker";
const GROUP_ID: &str = "recipients";

#[component]
pub fn Recipients(composer: Composer, is_locked: Signal<bool>) -> impl IntoView {
    let session = composer.session;
    let people = move || -> Vec<Person> {
        composer.parts.with(|draft| {
            draft.recipients.iter().map(|recipient| recipient.person.clone()).collect()
        })
    };
    let rows = move |people: Vec<Person>| -> Vec<AnyView> {
        people
            .iter()
            .map(|person| recipient(composer, person, people.len() == 1, is_locked))
            .collect()
    };
    let questions = move |lookups: Vec<(String, _)>| -> Vec<AnyView> {
        lookups.into_iter().map(|(name, found)| question(composer, name, found)).collect()
    };
    let has_room = move || {
        composer.parts.with(|draft| {
            !draft.superseded
                && draft.unresolved.is_empty()
                && draft.recipients.len() < MOST_RECIPIENTS
        })
    };
    let picker = move || {
        let placeholder =
            move || say(if people().is_empty() { text::SEARCH_HINT } else { text::ADD_ANOTHER });
        let add = move |person: Person| {
            if !is_locked.get() {
                composer.edit(&|draft| draft.add(person.clone(), None));
                announce(session.host, &fill(text::ADDED, &[("name", &person.name)]));
            }
        };
        view! { <Picker session id=PICKER_ID label=say(text::ADD_PERSON) placeholder on_pick=add /> }
    };
    let user = session.host.user();
    let includes_user = move || {
        people()
            .iter()
            .any(|person| person.has_address(&user.login) || person.has_address(&user.email))
    };
    view! {
        <div class="recipients stack" role="group" aria-label=say(text::TO) id=GROUP_ID tabindex="-1">
            {keyed(people, rows)}
            {when(
                move || composer.resolving.is_running() && composer.parts.with(|draft| !draft.unresolved.is_empty()),
                || view! { <Skeleton avatar=true /> },
            )}
            {keyed(move || composer.lookups.get(), questions)}
            {when(has_room, picker)}
            {when(
                move || includes_user() && composer.problem.get().is_empty(),
                || view! { <MessageBar tone=Tone::Warning text=say(text::TO_ONESELF) /> },
            )}
        </div>
    }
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
        move || composer.session.programme(),
        move |programme| team_select(composer, login, label.clone(), programme, is_locked),
    );
    let remove = move || {
        composer.edit(&|draft| {
            draft.recipients.retain(|recipient| recipient.person.login != login.get_value())
        });
        focus(host, GROUP_ID);
        focus(host, PICKER_ID);
    };
    view! {
        <div class="recipient">
            {summary}
            {team}
            <Button label=fill(text::REMOVE, &[("name", &name)]) icon=icons::DISMISS icon_only=true appearance=Appearance::Subtle disabled=is_locked on_click=remove />
        </div>
    }
}

fn team_select(
    composer: Composer,
    login: StoredValue<String>,
    label: String,
    programme: Arc<Programme>,
    is_locked: Signal<bool>,
) -> impl IntoView {
    let teams = programme
        .teams
        .iter()
        .filter(|team| !team.retired)
        .map(|team| Choice::new(&team.key, &team.label));
    let choices: Vec<_> =
        std::iter::once(Choice::new("", say(text::NO_TEAM))).chain(teams).collect();
    let value = move || {
        composer.parts.with(|draft| {
            let recipient = draft
                .recipients
                .iter()
                .find(|recipient| recipient.person.login == login.get_value());
            recipient.map_or("", |recipient| recipient.team_key(&programme)).to_owned()
        })
    };
    let choose = move |key: String| {
        composer.edit(&|draft| {
            for recipient in draft
                .recipients
                .iter_mut()
                .filter(|recipient| recipient.person.login == login.get_value())
            {
                recipient.team = Some(key.clone());
            }
        });
    };
    view! { <Select label choices value disabled=is_locked on_change=choose /> }
}

/// A name from the model that matched several people, or nobody.
fn question(composer: Composer, name: String, found: StoreResult<Matches>) -> AnyView {
    let session = composer.session;
    let name = StoredValue::new(name);
    let settle = move |person: Option<&Person>| {
        composer.settle(&name.get_value(), person);
        focus(session.host, GROUP_ID);
    };
    when(
        move || composer.parts.with(|draft| draft.unresolved.contains(&name.get_value())),
        move || {
            let isolated = isolate(&name.get_value());
            let label = fill(text::WHO_IS, &[("name", &isolated)]);
            view! {
                <div class="question">
                    <Picker session label show_label=true start=(name.get_value(), found.clone()) on_pick=move |person| settle(Some(&person)) />
                    <Button label=fill(text::REMOVE, &[("name", &isolated)]) icon=icons::DISMISS icon_only=true appearance=Appearance::Subtle on_click=move || settle(None) />
                </div>
            }
        },
    )
}
