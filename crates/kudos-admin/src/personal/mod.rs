//! Exporting or erasing everything about one person.

mod person_view;

use std::rc::Rc;

use copilot_host::{plural, say};
use fluent_controls::{Avatar, Button, announce, focus};
use js_sys::JsString;
use kudos_core::directory::MOST_CANDIDATES;
use kudos_core::kudos::Member;
use kudos_m365::admin::personal::SiteUsers;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::MATCHES;
use phrasebook::personal as text;
use ui_kit::{keyed, maybe, view};

use crate::console::Console;
use crate::parts::{introduction, search_box};
use person_view::address;

const SEARCH_ID: &str = "person-name";

pub fn page(console: Console) -> AnyView {
    let host = console.host;
    let (typed, found, chosen) = (RwSignal::default(), RwSignal::new(None), RwSignal::new(None));
    let users = StoredValue::new_local(None::<Rc<SiteUsers>>);
    let search = move |query| async move {
        let known = match users.get_value() {
            Some(known) => known,
            None => Rc::new(SiteUsers::load(&console.site(), decompose).await?),
        };
        let matches = known.matching(&query);
        // Somebody who is missing may have only just come to the site.
        users.set_value((!matches.is_empty()).then_some(known));
        announce(host, &plural(MATCHES, matches.len(), &[]));
        found.set(Some(matches));
        Ok(())
    };
    let choose = move |person: Option<Member>| {
        focus(host, if person.is_some() { person_view::HEADING_ID } else { SEARCH_ID });
        chosen.set(person);
    };
    let draw = move |chosen: Option<Member>| match chosen {
        Some(person) => person_view::open(console, person, Callback::new(move |()| choose(None))),
        None => view! {
            <div class="sheet stack tight-stack">
                {search_box(SEARCH_ID, text::NAME_OR_EMAIL, typed, search)}
                {maybe(move || found.get(), move |matches| candidates(matches, Callback::new(move |person| choose(Some(person)))))}
            </div>
        },
    };
    [introduction("personal", text::TITLE, text::HINT), keyed(move || chosen.get(), draw)]
        .into_any()
}

fn decompose(text: &str) -> String {
    JsString::from(text).normalize("NFD").into()
}

fn candidates(matches: Vec<Member>, on_choose: Callback<Member>) -> AnyView {
    let summary = match matches.len() {
        0 => say(text::NOBODY).to_owned(),
        count @ 1..=MOST_CANDIDATES => plural(MATCHES, count, &[]),
        count => plural(text::TOO_MANY, count, &[]),
    };
    let row = |person: Member| {
        let who = format!("{} ({})", isolate(&person.name), address(&person));
        let (name, address) = (person.name.clone(), address(&person));
        view! {
            <div role="group" aria-label=who>
                <div class="summary">
                    <Avatar name=name.clone() />
                    <div class="grow">
                        <p class="strong"><bdi>{name}</bdi></p>
                        <p class="caption muted">{address}</p>
                    </div>
                    <Button label=say(text::CHOOSE) small=true on_click=move || on_choose.run(person.clone()) />
                </div>
            </div>
        }
    };
    let rows: Vec<_> = matches.into_iter().take(MOST_CANDIDATES).map(row).collect();
    view! { <p class="caption muted">{summary}</p> <div class="rows">{rows}</div> }
}
