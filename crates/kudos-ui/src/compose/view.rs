//! The compose card's frame, around the form or the confirmation.

use copilot_host::say;
use fluent_controls::{Appearance, Button, Icon, icons};
use kudos_core::compose::{Place, Stage};
use leptos::prelude::*;
use phrasebook::common::{CLOSE, GIVE_KUDOS};
use ui_kit::{keyed, stylesheet, use_styles, view, when};

use super::composer::element_id;
use super::confirmation::{Confirmation, awaited_confirmation};
use super::form::Form;
use super::offers::offers;
use super::private::private_receipt;

use crate::App;
use crate::buttons::OpenWallButton;
use crate::trouble::ConnectionNotices;

#[component]
pub fn ComposeView(
    app: App,
    can_close: bool,
    /// The view around this one already shows how the connection is.
    #[prop(optional)]
    nested: bool,
) -> impl IntoView {
    use_styles(stylesheet!("compose.css"));
    crate::parts::preload("services");
    let (composer, heading_id) = (app.composer, element_id(Place::Heading));
    let shows_receipt = move || composer.state().shows_receipt();
    let is_private = move || composer.state().stage == Stage::Private;
    let close = move || {
        view! { <Button label=say(CLOSE) icon=icons::DISMISS icon_only=true appearance=Appearance::Subtle on_click=move || app.stop_composing() /> }
    };
    let confirmation = move || {
        keyed(
            move || {
                let known = &composer.state().known;
                known.receipt.clone().zip(known.programme.clone())
            },
            move |known| match known {
                Some((receipt, programme)) => view! { <Confirmation app receipt programme /> },
                None => awaited_confirmation(composer),
            },
        )
    };
    view! {
        <section class="sheet stack compose" aria-labelledby=heading_id
            on:pointerover=move |_| composer.note_attention()
            on:focusin=move |_| composer.note_attention()
            on:input=move |_| composer.note_attention()
        >
            <div class="masthead">
                <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                <h2 class="heading grow" id=heading_id tabindex="-1">{say(GIVE_KUDOS)}</h2>
                {when(move || !nested && !shows_receipt(), move || view! { <OpenWallButton host=app.session.host icon_only=true /> })}
                {when(move || can_close, close)}
            </div>
            {when(move || !nested, move || view! { <ConnectionNotices app /> })}
            {offers(app)}
            {when(move || !shows_receipt(), move || view! { <Form composer /> })}
            {when(move || shows_receipt() && !is_private(), confirmation)}
            {when(is_private, move || private_receipt(composer))}
        </section>
    }
}
