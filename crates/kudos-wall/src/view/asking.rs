//! What the card asks when the tool's arguments could mean several things, or nothing.

use copilot_host::{fill, say};
use fluent_controls::{Button, MessageBar, Skeleton, focus};
use kudos_core::addressing::{Candidate, Fit, Found};
use kudos_core::arguments::Unknown;
use kudos_core::programme::Programme;
use kudos_core::question::{Doubt, Pick};
use kudos_core::store::StoreError;
use kudos_ui::VIEW_HEADING_ID;
use kudos_ui::compose::candidate_summary;
use kudos_ui::naming::isolate;
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::asking as text;
use phrasebook::common::COULD_NOT_LOAD;
use ui_kit::{Task, keyed, view};

use crate::model::Wall;

/// More would be a list to search, which the wall's own filters are.
const MOST_OFFERED: usize = 12;

pub fn asking(wall: Wall, doubt: Doubt, programme: &Programme) -> AnyView {
    let button = move |label: &str, pick: Pick| {
        view! { <Button label=label.to_owned() on_click=move || settle(wall, pick.clone()) /> }
    };
    let (phrase, name, buttons): (_, _, Vec<_>) = match doubt {
        Doubt::Person(name) | Doubt::OwnTeam(name) => return person(wall, name),
        Doubt::People(names) => {
            let buttons = names.iter().map(|name| button(name, Pick::Names(vec![name.clone()])));
            (text::ONE_AT_A_TIME, String::new(), buttons.collect())
        }
        Doubt::NotInMyTeam => (text::NOT_IN_MY_TEAM, String::new(), Vec::new()),
        Doubt::GivenByGroup => (text::GIVEN_BY_GROUP, String::new(), Vec::new()),
        Doubt::HiddenByOthers => (text::HIDDEN_BY_OTHERS, String::new(), Vec::new()),
        Doubt::Filter(Unknown::Value(name), keys) if keys.is_empty() => {
            let current = programme.settings.values.iter().filter(|value| !value.retired);
            let buttons = current.map(|value| {
                button(programme.value_label(&value.key), Pick::Value(value.key.clone()))
            });
            (text::NO_VALUE, name, buttons.collect())
        }
        Doubt::Filter(Unknown::Value(name), keys) => {
            let buttons =
                keys.iter().map(|key| button(programme.value_label(key), Pick::Value(key.clone())));
            (text::WHICH, name, buttons.collect())
        }
        Doubt::Filter(Unknown::Team(name), keys) => {
            let phrase = match keys.len() {
                0 => text::NO_TEAM,
                1..=MOST_OFFERED => text::WHICH,
                _ => text::WHICH_OF_MANY,
            };
            let buttons = keys
                .iter()
                .take(MOST_OFFERED)
                .map(|key| button(programme.unit_label(key), Pick::Unit(key.clone())));
            (phrase, name, buttons.collect())
        }
        Doubt::Period(name) => (text::NO_PERIOD, name, Vec::new()),
        Doubt::Show(name) => (text::NO_VIEW, name, Vec::new()),
    };
    prompt(
        wall,
        fill(phrase, &[("name", &isolate(&name))]),
        view! { <div class="row">{buttons}</div> },
    )
}

fn prompt(wall: Wall, sentence: String, options: AnyView) -> AnyView {
    view! {
        <div class="asking stack" role="group" aria-labelledby=VIEW_HEADING_ID>
            <h2 class="heading" id=VIEW_HEADING_ID tabindex="-1">{sentence}</h2>
            {options}
            <div class="row">
                <Button label=say(text::DO_WITHOUT) on_click=move || settle(wall, Pick::Nothing) />
            </div>
        </div>
    }
}

fn settle(wall: Wall, pick: Pick) {
    wall.selection.settle(pick);
    focus(wall.app.session.host, VIEW_HEADING_ID);
}

/// A name that fits one person settles itself.
fn person(wall: Wall, name: String) -> AnyView {
    let (app, name) = (wall.app, StoredValue::new(name));
    let (found, error, working) =
        (RwSignal::new(None::<Found>), RwSignal::new(None), Task::default());
    let pick = async move |candidate| {
        Pick::of(candidate, &*app.session.store().ok_or(StoreError::NotSetUp)?).await
    };
    let look_up = move || {
        error.set(None);
        working.run(async move {
            let looking = async {
                let matches = app.composer.find(&name.get_value()).await?;
                match matches.certain() {
                    Some(only) => wall.selection.settle(pick(only.clone()).await?),
                    None => found.set(Some(matches)),
                }
                Ok(())
            };
            _ = looking.await.map_err(|failure| error.set(Some(failure)));
        });
    };
    look_up();
    let option = move |candidate: &Candidate| {
        let (summary, candidate) =
            (candidate_summary(app.session, candidate, 32), candidate.clone());
        let choose = move |_| {
            let candidate = candidate.clone();
            working.run(async move {
                match pick(candidate).await {
                    Ok(pick) => settle(wall, pick),
                    Err(failure) => error.set(Some(failure)),
                }
            });
        };
        view! { <button type="button" class="found" on:click=choose>{summary}</button> }
    };
    let draw = move |(found, has_failed): (Option<Found>, bool)| {
        let Some(found) = found else {
            return (!has_failed).then(|| view! { <Skeleton avatar=true lines=2 /> });
        };
        let phrase = match found.fit {
            _ if found.shown().is_empty() => text::NOBODY,
            Fit::Near => text::NOBODY_BUT_NEAR,
            _ => text::WHICH,
        };
        let options: Vec<_> = found.shown().iter().map(option).collect();
        let more = found.has_more().then(|| view! { <MessageBar text=say(text::MORE_PEOPLE) /> });
        let sentence = fill(phrase, &[("name", &isolate(&name.read_value()))]);
        Some(prompt(wall, sentence, view! { <div class="row">{options}</div> {more} }))
    };
    view! {
        {keyed(move || (found.get(), error.read().is_some()), draw)}
        <Trouble title=COULD_NOT_LOAD error on_retry=look_up />
    }
}
