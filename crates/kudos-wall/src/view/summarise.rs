//! Asking Copilot for a summary of the wall.

use copilot_host::{FollowUp, SendState, Surface, intl, say};
use fluent_controls::{Appearance, Button, announce, icons};
use kudos_core::summary;
use kudos_core::view::Whose;
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{effect, view, when};

use crate::model::{Results, Wall};

#[component]
pub fn SummariseButton(wall: Wall, results: Results, summary: FollowUp) -> impl IntoView {
    let (session, host) = (wall.app.session, wall.app.session.host);
    // The filter that the user clicked on. The request waits until it is known who may be named.
    let asked_about = RwSignal::new(None);
    let ask = move || {
        results.retold.notify();
        asked_about.set(wall.scanner.filter.get());
    };
    let mut last_briefing = None;
    effect(move || {
        let briefing = results.briefing.get();
        // Each view can be asked about once.
        if briefing.is_some() && briefing != last_briefing {
            last_briefing.clone_from(&briefing);
            untrack(|| summary.reset());
        }
        let Some(filter) = asked_about.get() else { return };
        match briefing.zip(turn(wall, results)) {
            _ if wall.scanner.filter.get() != Some(filter) => {}
            Some((briefing, turn)) => untrack(|| {
                session.on_screen.set(briefing);
                session.tell_model();
                summary.send(&turn);
            }),
            None if wall.has_trouble() => {}
            None => return,
        }
        asked_about.set(None);
    });
    effect(move || {
        if summary.state() == SendState::Sent {
            announce(host, say(text::SUMMARY_ASKED));
        }
    });
    let is_sent = move || summary.state() == SendState::Sent;
    let is_busy =
        move || asked_about.with(Option::is_some) || summary.state() == SendState::Sending;
    let label = move || say(if is_sent() { text::SUMMARY_ASKED } else { text::SUMMARISE });
    when(
        move || host.surface() == Surface::Copilot && wall.whose() != Whose::Reports,
        move || {
            view! {
                <Button id="summarise" label icon=icons::SPARKLE
                    appearance=Appearance::Secondary
                    disabled=Signal::derive(move || results.briefing.with(Option::is_none) || is_sent())
                    busy=Signal::derive(is_busy)
                    on_click=ask
                />
            }
        },
    )
}

fn turn(wall: Wall, results: Results) -> Option<String> {
    let (scope, visibility, programme) =
        (wall.scope()?, results.visibility.get()?, wall.programme()?);
    Some(summary::turn(&wall.shown_view(), &scope, &visibility, &programme, intl::language()))
}
