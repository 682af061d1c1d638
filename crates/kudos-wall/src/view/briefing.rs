//! Telling the model what is on the wall, and asking it for a summary.

use copilot_host::{FollowUp, SendState, Surface, Turn, say};
use fluent_controls::{Appearance, Button, announce, icons};
use kudos_core::briefing::{self, WallView};
use kudos_core::kudos::Card;
use kudos_core::ledger::{Board, Named, Rankings, Role, Standing};
use kudos_core::programme::Boards;
use kudos_ui::labels::period_label;
use leptos::prelude::*;
use ui_kit::{effect, view, when};

use super::text;
use crate::model::{Results, Shown, Wall, Whose};

const MOST_CARDS_TOLD: usize = 10;

pub fn keep_model_briefed(wall: Wall, results: Results) {
    let session = wall.app.session;
    // While new figures are on their way, the old ones would describe a view that has gone.
    effect(move || session.on_screen.set(describe(wall, results).unwrap_or_default()));
    on_cleanup(move || session.on_screen.set(String::new()));
}

/// Reactive. `None` until everything on screen has loaded.
fn describe(wall: Wall, results: Results) -> Option<String> {
    let (programme, tally) = (wall.programme()?, results.tally.get()?);
    let boards = match &tally.rankings {
        Rankings::People { recognised, givers } => {
            let name = |who: &Named| Some(wall.details.member(who.user)?.name);
            vec![
                ("Most recognised", named(recognised, &name)?),
                ("Top givers", named(givers, &name)?),
            ]
        }
        Rankings::Teams(teams) => vec![(
            "Most recognised teams",
            named(teams, &|key| Some(programme.team_label(key).into()))?,
        )],
        Rankings::Off | Rankings::Withheld => Vec::new(),
    };

    let mut cards: Vec<Card> = Vec::new();
    for card in results.feed.get().cards.iter().take(MOST_CARDS_TOLD) {
        match wall.details.card(&card.originals) {
            Shown::Card(card) => cards.push(card),
            Shown::Unreadable => {}
            Shown::Loading => return None,
        }
    }
    // From a page of names, the model could make the ranking that the owners have turned off.
    let mut hidden = wall
        .opt_outs
        .get()?
        .ok()
        .filter(|_| programme.settings.boards == Boards::Named || wall.whose() == Whose::Mine);
    if let (Some(hidden), Whose::Mine) = (&mut hidden, wall.whose()) {
        hidden.remove(&wall.viewer.get()?.id);
    }

    let (chosen, scope) = (wall.selection.chosen(), scope(wall));
    let view = WallView {
        period: chosen.period,
        team: chosen.team.as_deref(),
        value: chosen.value.as_deref(),
        scope: scope.as_deref(),
        unknown: &chosen.unknown,
        total: wall.may_show_total().then_some(tally.total),
        boards,
        cards: briefing::tellable(&cards, hidden.as_ref()),
    };
    Some(briefing::wall(&view, &programme))
}

fn named<Who>(board: &Board<Who>, name: &dyn Fn(&Who) -> Option<String>) -> Option<Board<String>> {
    let standing = |standing: &Standing<Who>| {
        Some(Standing { rank: standing.rank, count: standing.count, who: name(&standing.who)? })
    };
    let standings = board.standings.iter().map(standing).collect::<Option<_>>()?;
    Some(Board { standings, also_tied: board.also_tied })
}

fn scope(wall: Wall) -> Option<String> {
    let part = if wall.selection.role() == Role::Giver { "given" } else { "received" };
    match wall.whose() {
        Whose::Everyone => None,
        Whose::Mine => Some(format!("{part} by the user")),
        Whose::Colleague(colleague) if wall.may_show_total() => {
            Some(format!("{part} by {}", colleague.name))
        }
        Whose::Colleague(_) => Some(format!("{part} by one colleague")),
    }
}

#[component]
pub fn SummariseButton(wall: Wall, results: Results, summary: FollowUp) -> impl IntoView {
    let host = wall.app.session.host;
    let view = Memo::new(move |_| describe(wall, results));
    // One request for each view, so a double click asks once.
    effect(move || {
        _ = view.read();
        summary.reset();
    });
    effect(move || {
        if summary.state() == SendState::Sent {
            announce(host, say(text::SUMMARY_ASKED));
        }
    });
    let ask = move || {
        let (Some(programme), chosen) = (wall.programme(), wall.selection.chosen()) else { return };
        let parts = [
            Some(period_label(chosen.period).to_owned()),
            chosen.team.map(|key| programme.team_label(&key).to_owned()),
            chosen.value.map(|key| programme.value_label(&key).to_owned()),
            scope(wall),
        ];
        let turn = Turn::new("Kudos Wall summary")
            .quote("I am looking at", &parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        summary.send(&turn.finish("Summarise this view in a few sentences, from the figures and kudos that the wall gave you. Show no new card."));
    };
    let label = move || {
        say(if summary.state() == SendState::Sent { text::SUMMARY_ASKED } else { text::SUMMARISE })
    };
    when(
        move || host.surface() == Surface::Copilot,
        move || {
            view! {
                <Button
                    label
                    icon=icons::SPARKLE
                    appearance=Appearance::Secondary
                    disabled=Signal::derive(move || view.with(Option::is_none) || summary.state() == SendState::Sent)
                    busy=Signal::derive(move || summary.state() == SendState::Sending)
                    on_click=ask
                />
            }
        },
    )
}
