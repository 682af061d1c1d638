//! Whose kudos are on show, and the ways to change that.

use copilot_host::say;
use fluent_controls::{Appearance, Button, Choice, RadioChips, focus, icons};
use kudos_core::keys::UserId;
use kudos_core::leavers::Listing;
use kudos_core::ledger::{Among, Role};
use kudos_core::view::{Tabs, View, Whose};
use kudos_ui::kudos_view::badges;
use kudos_ui::naming::isolate;
use kudos_ui::{VIEW_HEADING_ID, portrait};
use leptos::prelude::*;
use phrasebook::team::TITLE as MY_TEAM;
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view, when};

use crate::model::{Size, Wall};

#[component]
pub fn Heading(wall: Wall, size: Size) -> impl IntoView {
    let is_aside = move || wall.selection.tabs.with(Tabs::is_aside);
    let is_hidden = move || wall.view().among == Among::Hidden;
    let has_tabs = move || size == Size::Full && !is_aside();
    let go_back = move || {
        wall.selection.back();
        focus(wall.app.session.host, VIEW_HEADING_ID);
    };
    let back = move || {
        view! { <Button label=say(text::BACK) icon=icons::ARROW_LEFT icon_only=true appearance=Appearance::Subtle on_click=go_back /> }
    };
    let name = move || match wall.whose() {
        Whose::Everyone => say(text::EVERYONE).to_owned(),
        Whose::Mine if is_hidden() => say(text::HIDDEN_KUDOS).to_owned(),
        Whose::Mine => say(text::MINE).to_owned(),
        Whose::Reports => say(MY_TEAM).to_owned(),
        Whose::Person(user) => {
            wall.details.member(user).map_or_else(|| "…".to_owned(), |member| member.name)
        }
    };
    let colleague = move || match wall.whose() {
        Whose::Person(user) => wall.details.member(user),
        _ => None,
    };
    let face =
        move || colleague().map(|member| (member.name.clone(), member.sign_in_name().to_owned()));
    view! {
        <div class="row spread">
            <div class="masthead">
                {when(is_aside, back)}
                {maybe(face, move |(name, sign_in_name)| portrait(wall.app.session, &name, &sign_in_name, 48))}
                // Where there are tabs, they already say it.
                <div class=move || if has_tabs() { "visually-hidden" } else { "" }>
                    <div class="row tight">
                        <h2 class="subtitle" id=VIEW_HEADING_ID tabindex="-1" dir="auto">{name}</h2>
                        {maybe(colleague, move |member| badges(wall.app, &member))}
                    </div>
                    {maybe(move || particulars(wall, colleague()?.id), |line| view! { <p class="caption muted">{line}</p> })}
                </div>
                {when(has_tabs, move || tabs(wall))}
            </div>
            {keyed(move || matches!(wall.whose(), Whose::Mine | Whose::Person(_)) && !is_hidden(), move |has_roles| has_roles.then(|| roles(wall)))}
        </div>
    }
}

/// Enough to tell namesakes apart.
fn particulars(wall: Wall, user: UserId) -> Option<String> {
    let member = wall.details.member(user)?;
    let parts = match wall.people.listing(user) {
        Some(Listing::Listed(person)) => [person.title, person.department, member.email],
        _ => [String::new(), member.department, member.email],
    };
    Some(
        parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| isolate(part))
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

fn tabs(wall: Wall) -> impl IntoView {
    let tab = move |label, whose: Whose| {
        let is_current = move || (wall.whose() == whose).to_string();
        let show = move |_| {
            wall.selection.show(match whose {
                Whose::Reports => View::of(whose),
                _ => wall.selection.tabs.with(|tabs| tabs.tab(whose == Whose::Mine)),
            })
        };
        view! { <button type="button" class="tab" aria-pressed=is_current on:click=show>{say(label)}</button> }
    };
    // A link can lead there although it isn't offered.
    let has_team = move || wall.team.is_offered() || wall.whose() == Whose::Reports;
    view! {
        <div class="tabs">
            {tab(text::EVERYONE, Whose::Everyone)}
            {tab(text::MINE, Whose::Mine)}
            {when(has_team, move || tab(MY_TEAM, Whose::Reports))}
        </div>
    }
}

fn roles(wall: Wall) -> impl IntoView {
    const GIVEN: &str = "given";
    const RECEIVED: &str = "received";
    let choices =
        vec![Choice::new(RECEIVED, say(text::RECEIVED)), Choice::new(GIVEN, say(text::GIVEN))];
    let value = move || if wall.view().role == Role::Giver { GIVEN } else { RECEIVED };
    let choose = move |key: String| {
        wall.selection
            .change(|view| view.role = if key == GIVEN { Role::Giver } else { Role::Recipient })
    };
    view! { <RadioChips label=say(text::RECEIVED_OR_GIVEN) hide_label=true choices value on_change=choose /> }
}
