//! Whose kudos are on show, and the ways to change that.

use copilot_host::say;
use fluent_controls::{Appearance, Button, Choice, RadioChips, icons};
use kudos_core::ledger::Role;
use kudos_ui::{VIEW_HEADING_ID, portrait};
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{keyed, view, when};

use crate::model::{Size, Wall, Whose};

#[component]
pub fn Heading(wall: Wall, size: Size) -> impl IntoView {
    let app = wall.app;
    let colleague = move || match wall.whose() {
        Whose::Colleague(subject) => Some(subject),
        _ => None,
    };
    // Inline, a name clicked on the launcher is the only reason that the wall is showing.
    let can_go_back = move || {
        colleague().is_some() || (size == Size::Compact && app.colleague.with(Option::is_some))
    };
    let back = move || {
        view! { <Button label=say(text::BACK) icon=icons::ARROW_LEFT icon_only=true appearance=Appearance::Subtle on_click=move || app.look_at(None) /> }
    };
    let title = move |whose: Whose| {
        let (face, name) = match &whose {
            Whose::Everyone => (None, say(text::EVERYONE).to_owned()),
            Whose::Mine => (None, say(text::MINE).to_owned()),
            Whose::Colleague(subject) => (
                Some(portrait(app.session, &subject.name, &subject.sign_in_name, 32)),
                subject.name.clone(),
            ),
        };
        // On the full wall the tabs already say it.
        let class =
            if size == Size::Full && face.is_none() { "visually-hidden" } else { "heading" };
        view! { {face} <h2 class=class id=VIEW_HEADING_ID tabindex="-1" dir="auto">{name}</h2> }
    };
    view! {
        <div class="row spread">
            <div class="masthead">
                {when(can_go_back, back)}
                {keyed(move || wall.whose(), title)}
                {when(move || size == Size::Full && colleague().is_none(), move || tabs(wall))}
            </div>
            {when(move || wall.whose() != Whose::Everyone, move || roles(wall))}
        </div>
    }
}

fn tabs(wall: Wall) -> impl IntoView {
    let tab = move |label, mine: bool| {
        let is_current = move || ((wall.whose() == Whose::Mine) == mine).to_string();
        view! {
            <button type="button" class="tab" aria-pressed=is_current on:click=move |_| wall.selection.show_mine(mine)>{say(label)}</button>
        }
    };
    view! { <div class="tabs">{tab(text::EVERYONE, false)} {tab(text::MINE, true)}</div> }
}

fn roles(wall: Wall) -> impl IntoView {
    const GIVEN: &str = "given";
    const RECEIVED: &str = "received";
    let choices =
        vec![Choice::new(RECEIVED, say(text::RECEIVED)), Choice::new(GIVEN, say(text::GIVEN))];
    let value = move || if wall.selection.role() == Role::Giver { GIVEN } else { RECEIVED };
    let choose = move |key: String| {
        wall.selection.choose(|chosen| {
            chosen.mine = Some(if key == GIVEN { Role::Giver } else { Role::Recipient })
        });
    };
    view! { <RadioChips label=say(text::RECEIVED_OR_GIVEN) hide_label=true choices value on_change=choose /> }
}
