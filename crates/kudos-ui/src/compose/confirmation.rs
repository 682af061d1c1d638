//! The compose card after it is sent.

use std::sync::Arc;

use copilot_host::{fill, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Skeleton, Tone, icons};
use kudos_core::addressing::Addressee;
use kudos_core::compose::{Event, Place, Receipt, Stage};
use kudos_core::kudos::Card;
use kudos_core::programme::Programme;

use leptos::prelude::*;
use phrasebook::common::TRY_AGAIN;
use phrasebook::compose as text;
use ui_kit::{view, when};

use super::composer::{Composer, element_id};
use super::problem::problem_notice;
use super::told::telling;
use crate::App;
use crate::buttons::OpenWallButton;
use crate::kudos_view::kudos_view;
use crate::naming::{addressees, names};

#[component]
pub fn Confirmation(app: App, receipt: Receipt, programme: Arc<Programme>) -> impl IntoView {
    let (composer, host) = (app.composer, app.session.host);
    let Receipt { card, missing, differs } = receipt;
    let is_writing = Signal::derive(move || composer.state().is_writing());
    let heading = sent_to(&addressees(&card, &programme));

    let difference = move || {
        view! {
            <MessageBar tone=Tone::Warning text=say(text::SENT_EARLIER)>
                <Button label=say(text::BACK_TO_DRAFT) small=true on_click=move || composer.dispatch(Event::TakeBack) />
            </MessageBar>
        }
    };
    let missing = move || {
        (!missing.is_empty()).then(|| {
        let text = fill(text::MISSING, &[("names", &names(&mut missing.iter().map(Addressee::name)))]);
        view! {
            <MessageBar tone=Tone::Warning text>
                <Button label=say(TRY_AGAIN) small=true busy=is_writing on_click=move || composer.send() />
            </MessageBar>
        }
    })
    };

    view! {
        {heading}
        {when(move || differs, difference)}
        {when(move || !composer.state().known.is_unconfirmed, missing)}
        {problem_notice(composer)}
        {sent_card(app, programme, card)}
        <div class="row ways">
            <OpenWallButton host />
            <Button label=say(text::ANOTHER) icon=icons::ADD appearance=Appearance::Subtle disabled=is_writing on_click=move || composer.dispatch(Event::StartAnother) />
            <Button label=say(text::UNDO) icon=icons::ARROW_UNDO appearance=Appearance::Subtle busy=is_writing on_click=move || composer.dispatch(Event::Undo) />
        </div>
    }
}

/// The news that the kudos was sent, and Undo, wait for no download.
#[crate::lazy(receipt)]
fn sent_card(app: App, programme: Arc<Programme>, card: Card) -> AnyView {
    view! {
        {kudos_view(app, &programme, &card)}
        {telling(app.composer, &card)}
    }
}

/// In place of the confirmation, while its rows are being read again.
pub fn awaited_confirmation(composer: Composer) -> AnyView {
    let state = untrack(|| composer.state());
    let heading = (state.stage == Stage::Sent && state.draft.is_begun)
        .then(|| sent_to(&names(&mut state.draft.names())));
    drop(state);
    view! { {heading} <Skeleton avatar=true lines=3 /> {problem_notice(composer)} }
}

fn sent_to(names: &str) -> AnyView {
    view! {
        <div class="sent">
            <span class="burst"><Icon glyph=icons::CHECKMARK /></span>
            <h3 class="heading" id=element_id(Place::Receipt) tabindex="-1">{fill(text::SENT, &[("names", names)])}</h3>
        </div>
    }
}
