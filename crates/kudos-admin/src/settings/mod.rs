//! Values, departments, boards and the time zone.

mod items;
mod saving;
mod text;

use copilot_host::{Phrase, say};
use fluent_controls::{Appearance, Button, Choice, RadioCards};
use kudos_core::programme::Boards;
use kudos_m365::admin::catalogue::Change;
use leptos::prelude::*;
use ui_kit::{Task, view};

use crate::console::Console;
use crate::parts::{Success, failure, introduction, time_zone_select};
use crate::problem::Problem;
use items::{Kind, item_list};
use saving::save;

const BOARDS_ID: &str = "boards";
const BOARDS: [(&str, Boards, Phrase, Phrase); 3] = [
    ("named", Boards::Named, text::NAMED, text::NAMED_HINT),
    ("teams", Boards::TeamsOnly, text::TEAMS_ONLY, text::TEAMS_ONLY_HINT),
    ("off", Boards::Off, text::OFF, text::OFF_HINT),
];

pub fn page(console: Console) -> AnyView {
    [item_list(console, Kind::Values), boards_and_zone(console), item_list(console, Kind::Teams)]
        .into_any()
}

fn boards_and_zone(console: Console) -> AnyView {
    // Only what the owner has changed, so that saving after a conflict undoes nothing else.
    let (new_boards, new_zone) = (RwSignal::new(None), RwSignal::new(None));
    let (saving, success) = (Task::default(), Success::new("boards-saved"));
    let boards =
        move || new_boards.get().unwrap_or(console.catalogue.read().programme.settings.boards);
    let time_zone = move || new_zone.get().unwrap_or_else(|| console.time_zone());
    let submit = move || {
        let mut settings = console.programme().settings;
        (settings.boards, settings.time_zone) = (boards(), time_zone());
        success.clear();
        saving.attempt(async move {
            let (saved_boards, saved_zone) = (settings.boards, settings.time_zone.clone());
            save(console, Change::Settings(settings)).await?;
            new_boards.update(|new| _ = new.take_if(|new| *new == saved_boards));
            new_zone.update(|new| _ = new.take_if(|new| *new == saved_zone));
            success.tell(say(text::SAVED));
            Ok::<_, Problem>(())
        });
    };

    let choices = BOARDS.map(|(key, _, label, hint)| Choice {
        description: say(hint).into(),
        ..Choice::new(key, say(label))
    });
    let key =
        move || BOARDS.iter().find(|option| option.1 == boards()).map_or("", |option| option.0);
    let choose_boards = move |key: String| {
        success.clear();
        new_boards.set(BOARDS.iter().find(|option| option.0 == key).map(|option| option.1));
    };
    let choose_zone = move |zone| {
        success.clear();
        new_zone.set(Some(zone));
    };
    view! {
        <div class="sheet stack">
            {introduction(BOARDS_ID, text::BOARDS, text::BOARDS_HINT)}
            <RadioCards labelled_by=BOARDS_ID choices=choices.into() value=key on_change=choose_boards />
            {time_zone_select(Signal::derive(time_zone), Callback::new(choose_zone))}
            <div class="row">
                <Button label=say(text::SAVE_BOARDS) appearance=Appearance::Primary busy=saving.busy() on_click=submit />
            </div>
            {failure(saving)}
            {success.notice()}
        </div>
    }
}
