//! Work that other cards have left unfinished, by the names of its people.

use copilot_host::{fill, say};
use fluent_controls::{Button, MessageBar, focus};
use kudos_core::compose::{Event, Offer, Place};
use leptos::prelude::*;
use phrasebook::compose as text;
use ui_kit::{keyed, view};

use super::composer::element_id;
use crate::app::{App, GIVE_ID};
use crate::naming::names;

pub(crate) fn offers(app: App) -> AnyView {
    let (composer, host) = (app.composer, app.session.host);
    let offer = move |Offer { slot, names: people }| {
        let text = match people.is_empty() {
            true => say(text::OFFER_TO_NOBODY).to_owned(),
            false => fill(text::OFFER, &[("names", &names(&mut people.iter()))]),
        };
        let accept = move || {
            composer.dispatch(Event::AcceptOffer(slot));
            app.composing.set(true);
        };
        let discard = move || {
            composer.dispatch(Event::DiscardOffer(slot));
            // The launcher has only the first, and the form only the second.
            focus(host, GIVE_ID);
            focus(host, element_id(Place::Heading));
        };
        view! {
            <MessageBar text>
                <Button label=say(text::ACCEPT_OFFER) small=true on_click=accept />
                <Button label=say(text::DISCARD_OFFER) small=true on_click=discard />
            </MessageBar>
        }
    };
    keyed(
        move || {
            let state = composer.state();
            if state.is_editable() { state.known.offers.clone() } else { Vec::new() }
        },
        move |offers| -> Vec<AnyView> { offers.into_iter().map(offer).collect() },
    )
}
