//! The list of departments, and the ways to change many at once.

mod clearing;
mod fields;
mod listing;
mod merging;
mod preview;

use copilot_host::{Phrase, fill, intl, pasted_text, plural, say};
use fluent_controls::{Button, Choice, Select, TextInput};
use kudos_core::departments::{Browse, Order};
use kudos_core::editing::MOST_TEAMS;
use kudos_core::programme::Team;
use kudos_ui::choice_among;
use leptos::prelude::*;
use phrasebook::departments as text;
use phrasebook::settings::{ADD_TEAM, TEAMS, TEAMS_HINT, TEAMS_LIMIT};
use ui_kit::{keyed, view};

use super::editor::{Editor, Fields, name_line};
use crate::console::Console;
use crate::parts::introduction;
use clearing::Clearing;
use fields::TeamFields;
use listing::Listing;
use preview::details;

const ORDERS: [(&str, Order, Phrase); 3] = [
    ("name", Order::Name, text::BY_NAME),
    ("division", Order::Division, text::BY_DIVISION),
    ("headcount", Order::Headcount, text::BY_HEADCOUNT),
];
/// In the filter, where the empty key means all. No division's key is like it.
const NO_DIVISION: &str = "none";

pub fn sheet(console: Console) -> AnyView {
    let (editor, listing) = (Editor::new(console, TeamFields::default()), Listing::new(console));
    let [words, division, order] = [(); 3].map(|()| RwSignal::<String>::default());
    let browse = Memo::new(move |_| Browse {
        words: words.get(),
        division: match division.get() {
            key if key == NO_DIVISION => Some(String::new()),
            // Its last team may have left it.
            key => console.catalogue.read().programme.unit(&key).filter(|_| !key.is_empty()),
        },
        order: ORDERS.iter().find(|(key, ..)| *key == *order.read()).map_or(Order::Name, |it| it.1),
    });
    let shown = Memo::new(move |_| {
        let (mut teams, browse) = (editor.entries(), browse.get());
        teams.retain(|team| browse.has(team) || editor.is_open(&team.key));
        browse.sort(&mut teams);
        teams
    });
    let clearing = Clearing::new(console);
    // A row's ids follow its place among all teams.
    let rows = move |(teams, _): (Vec<Team>, Vec<Team>)| {
        view! { <ul class="rows">{teams.into_iter().map(|team| row(editor, team)).collect::<Vec<_>>()}</ul> }
    };
    let count = move || {
        let all = intl::number(editor.entries().len());
        plural(text::SHOWN, shown.read().len(), &[("all", &all)])
    };
    // Several lines pasted as one name are a list.
    let take_list = move |event: leptos::ev::ClipboardEvent| {
        let pasted = pasted_text(&event);
        if editor.is_open("") && pasted.trim().contains(['\n', '\r', '\t']) {
            event.prevent_default();
            editor.close_onto("");
            listing.paste(pasted);
        }
    };
    let orders = ORDERS.map(|(key, _, label)| Choice::new(key, say(label))).to_vec();
    let chosen_division = Signal::derive(move || match browse.get().division {
        Some(key) if key.is_empty() => NO_DIVISION.into(),
        key => key.unwrap_or_default(),
    });
    view! {
        <div class="sheet stack tight-stack" role="group" aria-labelledby=TeamFields::ID>
            {introduction(TeamFields::ID, TEAMS, TEAMS_HINT)}
            <div class="row">
                {editor.adder(ADD_TEAM, Team::default)}
                {listing.openers()}
                <span class="caption muted">{fill(TEAMS_LIMIT, &[("limit", &intl::number(MOST_TEAMS))])}</span>
            </div>
            <div class="unboxed" on:paste=take_list>{editor.addition()}</div>
            {listing.view()}
            <div class="browse">
                <TextInput label=say(text::SEARCH) kind="search" value=words />
                {choice_among(say(text::IN_DIVISION), move || divisions(console), chosen_division, Callback::new(move |key| division.set(key)))}
                <Select label=say(text::ORDER) choices=orders value=order on_change=move |key| order.set(key) />
            </div>
            <div class="row spread">
                <p class="caption muted" role="status">{count}</p>
                <Button id=clearing::OPENER_ID label=say(text::DELETE_UNUSED) small=true disabled=Signal::derive(move || shown.read().is_empty()) busy=clearing.busy() on_click=move || if editor.may_leave() { clearing.look_among(shown.get()) } />
            </div>
            {clearing.view()}
            {keyed(move || (shown.get(), editor.entries()), rows)}
        </div>
    }
}

/// Reactive.
fn divisions(console: Console) -> Vec<Choice> {
    let programme = console.programme();
    let named = programme.divisions().into_iter().map(|it| Choice::new(&it.key, it.label));
    let [all, none] = [("", text::ALL_DIVISIONS), (NO_DIVISION, text::NO_DIVISION)]
        .map(|(key, label)| Choice::new(key, say(label)));
    [all].into_iter().chain(named).chain([none]).collect()
}

fn row(editor: Editor<TeamFields>, team: Team) -> AnyView {
    let absorbed: Vec<_> = team.absorbed.iter().map(|old| old.label.as_str()).collect();
    let absorbed =
        (!absorbed.is_empty()).then(|| fill(text::INCLUDES, &[("names", &intl::list(&absorbed))]));
    let summary = view! {
        <div class="grow">
            {name_line(team.label.clone(), team.retired, false)}
            <p class="caption muted">{details(&team)}</p>
            <p class="caption muted">{absorbed}</p>
        </div>
    };
    editor.row(team, summary)
}
