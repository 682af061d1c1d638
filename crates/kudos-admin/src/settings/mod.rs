//! Values, departments, notices, boards and the time zone.

mod departments;
mod editor;
mod form;
mod look;
mod notices;
mod saving;
mod teams_links;
mod values;

use copilot_host::{Phrase, say};
use fluent_controls::{Checkbox, Choice, RadioCards};
use kudos_core::editing::SettingsEdit;
use kudos_core::policy::Policy;
use kudos_core::programme::Boards;
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{stylesheet, use_styles, view};

use crate::console::Console;
use crate::parts::{introduction, time_zone_select};
pub use form::Form;

use notices::notices_and_links;

const BOARDS_ID: &str = "boards";
const BOARDS: [(&str, Boards, Phrase, Phrase); 3] = [
    ("named", Boards::Named, text::NAMED, text::NAMED_HINT),
    ("teams", Boards::TeamsOnly, text::TEAMS_ONLY, text::TEAMS_ONLY_HINT),
    ("off", Boards::Off, text::OFF, text::OFF_HINT),
];

pub fn page(console: Console) -> AnyView {
    use_styles(stylesheet!("settings.css"));
    saving::watch_retired(console);
    [
        values::sheet(console),
        notices_and_links(console),
        boards_and_zone(console),
        departments::sheet(console),
    ]
    .into_any()
}

fn boards_and_zone(console: Console) -> AnyView {
    let form = Form::new(console, "boards-saved");
    let choices = BOARDS.map(|(key, _, label, hint)| Choice {
        description: say(hint).into(),
        ..Choice::new(key, say(label))
    });
    let key = move || {
        BOARDS.iter().find(|option| option.1 == form.shown().boards).map_or("", |option| option.0)
    };
    let choose_boards = move |key: String| {
        let boards = BOARDS.iter().find(|option| option.0 == key).map(|option| option.1);
        form.change(|edit| edit.boards = boards);
    };
    let switch = move |label: Phrase,
                       hint: Phrase,
                       is_on: fn(Policy) -> bool,
                       set: fn(&mut SettingsEdit, bool)| {
        let checked = Signal::derive(move || is_on(form.shown().policy));
        view! {
            <div class="stack tight">
                <Checkbox label=say(label) checked on_change=move |on| form.change(|edit| set(edit, on)) />
                <p class="caption muted">{say(hint)}</p>
            </div>
        }
    };
    let pages = switch(
        text::PAGES,
        text::PAGES_HINT,
        |policy| policy.opens_pages,
        |edit, on| edit.opens_pages = Some(on),
    );
    let my_team = switch(
        text::MY_TEAM,
        text::MY_TEAM_HINT,
        |policy| policy.offers_my_team,
        |edit, on| edit.offers_my_team = Some(on),
    );
    let choose_zone = move |zone: String| form.change(|edit| edit.time_zone = Some(zone));
    view! {
        <div class="sheet stack">
            {introduction(BOARDS_ID, text::BOARDS, text::BOARDS_HINT)}
            <RadioCards labelled_by=BOARDS_ID choices=choices.into() value=key on_change=choose_boards />
            {pages}
            {my_team}
            {time_zone_select(Signal::derive(move || form.shown().time_zone), Callback::new(choose_zone))}
            {form.footer(text::SAVE_BOARDS, Callback::new(move |()| form.submit()))}
        </div>
    }
}
