//! The boards, and the rules behind them.

use std::collections::HashSet;

use copilot_host::{Phrase, fill, intl, plural, say};
use fluent_controls::{Button, Disclosure, Icon, MessageBar, Skeleton, Tone, focus, icons};
use kudos_core::directory::distinction;
use kudos_core::keys::{Role, UserId};
use kudos_core::ledger::{Board, Named, Rankings};
use kudos_core::view::{View, Whose};
use kudos_core::visibility::{Ranked, Visibility};
use kudos_ui::kudos_view::person_button;
use kudos_ui::{VIEW_HEADING_ID, portrait};
use leptos::prelude::*;
use phrasebook::common::TRY_AGAIN;
use phrasebook::wall as text;
use ui_kit::{keyed, view, when};

use crate::model::{Results, Wall};

#[component]
pub fn Boards(wall: Wall, results: Results) -> impl IntoView {
    // Until it is known, the boards' place is kept for them.
    let has_boards = move || {
        let has_none = |visibility: Visibility| visibility.ranked(None) == Ranked::Nobody;
        wall.whose() == Whose::Everyone
            && !wall.search.is_on()
            && !wall.visibility.last_known().is_some_and(has_none)
    };
    let state =
        move || (results.figures.get().map(|figures| figures.tally.rankings), wall.has_trouble());
    let draw = move |state| match state {
        (None, true) | (Some(Rankings::Off), _) => Vec::new(),
        (None, false) => {
            vec![view! { <div class="board sheet"><Skeleton lines=5 /></div> }]
        }
        (Some(Rankings::Withheld), _) => vec![withheld(wall)],
        (Some(Rankings::Teams(teams)), _) => {
            vec![board(text::TOP_TEAMS, &teams, &|key| team(wall, key.clone()))]
        }
        (Some(Rankings::People { recognised, givers }), _) => {
            let everyone: HashSet<_> = recognised
                .standings
                .iter()
                .chain(&givers.standings)
                .map(|standing| standing.who.user)
                .collect();
            let people = |title, standings, role| {
                board(title, standings, &|who: &Named| {
                    person(wall, who.user, role, everyone.clone())
                })
            };
            vec![
                people(text::MOST_RECOGNISED, &recognised, Role::Recipient),
                people(text::TOP_GIVERS, &givers, Role::Giver),
            ]
        }
    };
    let zone =
        wall.programme().map(|programme| programme.settings.time_zone.clone()).unwrap_or_default();
    let rules = fill(text::RULES, &[("zone", &zone)]);
    view! {
        {when(has_boards, move || view! { <div class="boards">{keyed(state, draw)}</div> })}
        <Disclosure label=say(text::RULES_TITLE)><p class="caption muted">{rules}</p></Disclosure>
    }
}

fn board<Who>(title: Phrase, board: &Board<Who>, who: &dyn Fn(&Who) -> AnyView) -> AnyView {
    let row = |rank: usize, who: AnyView, count: usize| {
        view! {
            <li>
                <span class="rank caption strong" data-rank=rank.to_string()>{intl::number(rank)}</span>
                {who}
                <span class="count strong">{intl::number(count)}</span>
                <span class="visually-hidden">" kudos"</span>
            </li>
        }
    };
    let rows: Vec<_> = board
        .standings
        .iter()
        .map(|standing| row(standing.rank, who(&standing.who), standing.count))
        .collect();
    let note = match board.also_tied {
        _ if rows.is_empty() => say(text::NOBODY_YET).into(),
        0 => String::new(),
        more => plural(text::ALSO_TIED, more, &[]),
    };
    let glyph = if title == text::TOP_GIVERS { icons::HEART } else { icons::TROPHY };
    view! {
        <div class="board sheet" role="group" aria-label=say(title)>
            <h3 class="strong row"><Icon glyph />{say(title)}</h3>
            <ol aria-label=say(title)>{rows}</ol>
            <p class="caption muted">{note}</p>
        </div>
    }
}

/// The count is there at once. The name follows when its row has been fetched.
fn person(wall: Wall, user: UserId, role: Role, everyone: HashSet<UserId>) -> AnyView {
    let described = move || {
        let member = wall.details.member(user)?;
        let members: Vec<_> =
            everyone.iter().filter_map(|user| wall.details.member(*user)).collect();
        let list: Vec<_> =
            members.iter().map(|member| (&*member.name, &*member.department)).collect();
        Some((
            distinction((&member.name, &member.department), &member.email, &list).to_owned(),
            member,
        ))
    };
    keyed(described, move |described| match described {
        Some((detail, member)) => {
            let face = portrait(wall.app.session, &member.name, member.sign_in_name(), 32);
            let name = person_button(wall.app, &member, move || {
                open(wall, wall.shown_view().behind_figure(role, user))
            });
            view! { {face} <div class="grow">{name} <bdi class="caption muted">{detail}</bdi></div> }
        }
        None => view! { <span class="grow muted">"…"</span> },
    })
}

fn team(wall: Wall, key: String) -> AnyView {
    let label = wall.programme().map(|programme| programme.team_label(&key).to_owned());
    let on_click = move |_| open(wall, wall.shown_view().behind_team_figure(&key));
    view! { <span class="grow"><button type="button" class="person" dir="auto" on:click=on_click>{label}</button></span> }
}

fn open(wall: Wall, view: View) {
    focus(wall.app.session.host, VIEW_HEADING_ID);
    wall.selection.show(view);
}

fn withheld(wall: Wall) -> AnyView {
    view! {
        <MessageBar tone=Tone::Warning text=say(text::WITHHELD)>
            <Button label=say(TRY_AGAIN) small=true on_click=move || wall.visibility.forget() />
        </MessageBar>
    }
}
