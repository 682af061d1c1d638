//! One box, which finds words in the kudos and people in the directory.

use copilot_host::{intl, say};
use fluent_controls::{Icon, MessageBar, TextInput, Tone, focus, icons};
use kudos_core::directory::{NameQuery, Person, distinction};
use kudos_core::search::LONGEST_SEARCH;
use kudos_core::view::{View, Whose};
use kudos_ui::trouble::explain;
use kudos_ui::{VIEW_HEADING_ID, portrait};
use leptos::prelude::*;
use phrasebook::common::TOO_LONG;
use phrasebook::wall as text;
use ui_kit::{Task, effect, keyed, maybe, view};

use crate::model::Wall;

/// A search reads many rows, and the whole tenant shares a quota for people.
const TYPING_PAUSE_MS: u32 = 350;

#[component]
pub fn SearchBox(wall: Wall) -> impl IntoView {
    let (selection, host) = (wall.selection, wall.app.session.host);
    let (typed, pausing) = (RwSignal::new(String::new()), Task::default());
    let searched = Memo::new(move |_| (selection.chosen().whose, selection.chosen().words));
    effect(move || {
        let (_, words) = searched.get();
        if typed.get_untracked().trim() != words {
            typed.set(words);
        }
    });
    let is_too_long = move || typed.read().chars().count() > LONGEST_SEARCH;
    let search = move || {
        let words = typed.get().trim().to_owned();
        if words != selection.chosen().words && !is_too_long() {
            selection.change(|view| view.words = words);
        }
    };
    effect(move || {
        typed.track();
        pausing.run(async move {
            host.sleep(TYPING_PAUSE_MS).await;
            search();
        });
    });
    let problem = move || match is_too_long() {
        true => copilot_host::fill(TOO_LONG, &[("limit", &intl::number(LONGEST_SEARCH))]),
        false => String::new(),
    };
    view! {
        <div class="search" role="search">
            <TextInput label=say(text::SEARCH) hide_label=true placeholder=say(text::SEARCH) kind="search" value=typed problem on_enter=search />
            <Icon glyph=icons::SEARCH />
        </div>
    }
}

/// Each opens that person's kudos, in the same period.
#[component]
pub fn FoundPeople(wall: Wall) -> impl IntoView {
    let session = wall.app.session;
    let (people, finding, opening) = (RwSignal::new(Vec::new()), Task::default(), Task::default());
    let query = Memo::new(move |_| {
        wall.programme()?.settings.policy.opens_pages.then_some(())?;
        NameQuery::parse(&intl::nfc(&wall.selection.chosen().words))
    });
    effect(move || {
        people.set(Vec::new());
        opening.cancel();
        let Some(query) = query.get() else { return finding.cancel() };
        // The kudos are searched for names too, so a directory that fails costs little.
        finding.run(async move {
            people.set(session.directory().await.search(&query).await.unwrap_or_default().people)
        });
    });
    let open = move |login: String| {
        let Some(archive) = wall.archive() else { return };
        opening.attempt(async move {
            let member = archive.member(&login).await.map_err(|error| explain(&error))?;
            let view = View {
                period: wall.selection.chosen().period,
                ..View::of(Whose::Person(member.id))
            };
            wall.details.keep_member(member);
            focus(session.host, VIEW_HEADING_ID);
            wall.selection.show(view);
            Ok::<_, String>(())
        });
    };
    let buttons = move |people: Vec<Person>| {
        let list: Vec<_> =
            people.iter().map(|person| (&*person.name, &*person.department)).collect();
        let button = |person: &Person| {
            let face = portrait(session, &person.name, person.sign_in_name(), 32);
            let detail =
                distinction((&person.name, &person.department), person.address(), &list).to_owned();
            let (name, login) = (person.name.clone(), person.login.clone());
            view! {
                <button type="button" class="found" on:click=move |_| open(login.clone())>
                    {face}
                    <span><bdi class="strong">{name}</bdi> " " <bdi class="caption muted">{detail}</bdi></span>
                </button>
            }
        };
        let buttons: Vec<_> = people.iter().map(button).collect();
        (!buttons.is_empty()).then(
            || view! { <div class="row" role="group" aria-label=say(text::PEOPLE)>{buttons}</div> },
        )
    };
    view! {
        {keyed(move || people.get(), buttons)}
        {maybe(move || opening.problem(), |text| view! { <MessageBar tone=Tone::Error text /> })}
    }
}
