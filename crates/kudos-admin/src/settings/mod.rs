//! Values, departments, boards and the time zone.

mod items;
mod saving;

use copilot_host::{Phrase, say};
use fluent_controls::{Appearance, Button, Choice, RadioCards};
use kudos_core::editing::{BoardsEdit, ItemKind, Revision};
use kudos_core::programme::Boards;
use leptos::prelude::*;
use phrasebook::admin::UNSAVED;
use phrasebook::settings as text;
use ui_kit::view;

use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{Success, introduction, time_zone_select};
use crate::problem::Problem;
use items::item_list;
use saving::save;

const BOARDS_ID: &str = "boards";
const BOARDS: [(&str, Boards, Phrase, Phrase); 3] = [
    ("named", Boards::Named, text::NAMED, text::NAMED_HINT),
    ("teams", Boards::TeamsOnly, text::TEAMS_ONLY, text::TEAMS_ONLY_HINT),
    ("off", Boards::Off, text::OFF, text::OFF_HINT),
];

pub fn page(console: Console) -> AnyView {
    [
        item_list(console, ItemKind::Value),
        boards_and_zone(console),
        item_list(console, ItemKind::Team),
    ]
    .into_any()
}

fn boards_and_zone(console: Console) -> AnyView {
    let (edit, exit) = (RwSignal::new(BoardsEdit::default()), Exit::current());
    let (saving, success) = (exit.writer(), Success::new("boards-saved"));
    let shown = move || edit.read().over(&console.programme().settings);
    exit.hold_while(Signal::derive(move || shown() != console.programme().settings), UNSAVED);
    let change = move |change: &dyn Fn(&mut BoardsEdit)| {
        success.clear();
        edit.update(|edit| {
            change(edit);
            // During a save, what is stored is about to change.
            if !saving.is_running() {
                edit.keep_changes(&console.programme().settings);
            }
        });
    };
    let submit = move || {
        let revision = Revision::Settings(shown());
        success.clear();
        saving.run(async move {
            save(console, revision, saving).await?;
            edit.update(|edit| edit.keep_changes(&console.programme().settings));
            success.tell(say(text::SAVED));
            Ok::<_, Problem>(())
        });
    };

    let choices = BOARDS.map(|(key, _, label, hint)| Choice {
        description: say(hint).into(),
        ..Choice::new(key, say(label))
    });
    let key = move || {
        BOARDS.iter().find(|option| option.1 == shown().boards).map_or("", |option| option.0)
    };
    let choose_boards = move |key: String| {
        let boards = BOARDS.iter().find(|option| option.0 == key).map(|option| option.1);
        change(&|edit| edit.boards = boards);
    };
    let choose_zone = move |zone: String| change(&|edit| edit.time_zone = Some(zone.clone()));
    view! {
        <div class="sheet stack">
            {introduction(BOARDS_ID, text::BOARDS, text::BOARDS_HINT)}
            <RadioCards labelled_by=BOARDS_ID choices=choices.into() value=key on_change=choose_boards />
            {time_zone_select(Signal::derive(move || shown().time_zone), Callback::new(choose_zone))}
            <div class="row">
                <Button label=say(text::SAVE_BOARDS) appearance=Appearance::Primary busy=saving.busy() on_click=submit />
            </div>
            {saving.notice()}
            {success.notice()}
        </div>
    }
}
