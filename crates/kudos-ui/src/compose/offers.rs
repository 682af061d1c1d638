//! Drafts that earlier cards have left, by the names of their people.

use copilot_host::{fill, say};
use fluent_controls::{Button, MessageBar, focus};
use kudos_core::compose::{Event, Place};
use kudos_core::draft::Draft;
use leptos::prelude::*;
use phrasebook::compose as text;
use ui_kit::{keyed, view};

use super::composer::element_id;
use crate::app::{App, GIVE_ID};
use crate::naming::names;

pub(crate) fn offers(app: App) -> AnyView {
    let (composer, host) = (app.composer, app.session.host);
    let addressees = |draft: &Draft| {
        names(&mut draft.people().map(|person| &person.name).chain(&draft.unresolved))
    };
    let offer = move |(place, names): (usize, String)| {
        let accept = move || {
            composer.dispatch(Event::AcceptOffer(place));
            app.composing.set(true);
        };
        let discard = move || {
            composer.dispatch(Event::DiscardOffer(place));
            // The launcher has only the first, and the form only the second.
            focus(host, GIVE_ID);
            focus(host, element_id(Place::Heading));
        };
        view! {
            <MessageBar text=fill(text::OFFER, &[("names", &names)])>
                <Button label=say(text::ACCEPT_OFFER) small=true on_click=accept />
                <Button label=say(text::DISCARD_OFFER) small=true on_click=discard />
            </MessageBar>
        }
    };
    keyed(
        move || -> Vec<String> {
            let state = composer.state();
            state.offers.iter().filter(|_| state.is_editable()).map(addressees).collect()
        },
        move |offers| -> Vec<AnyView> { offers.into_iter().enumerate().map(offer).collect() },
    )
}
