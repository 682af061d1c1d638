//! Writing and sending a kudos.

mod composer;
mod confirmation;
mod form;
mod improve;
mod picker;
mod recipients;
mod sending;
mod text;

use copilot_host::say;
use fluent_controls::{Appearance, Button, Icon, icons};
use leptos::prelude::*;
use ui_kit::{maybe, stylesheet, use_styles, view, when};

pub use composer::Composer;
pub use picker::Picker;
pub use sending::RowChange;

use crate::trouble::ConnectionNotices;
use crate::{App, OpenWallButton};
use confirmation::Confirmation;
use form::Form;

pub(crate) const HEADING_ID: &str = "compose-heading";

#[component]
pub fn ComposeView(
    app: App,
    can_close: bool,
    /// The view around the card already shows how the connection is.
    #[prop(optional)]
    nested: bool,
) -> impl IntoView {
    use_styles(stylesheet!("compose.css"));
    let composer = app.composer;
    let close = move || {
        view! {
            <Button label=say(crate::text::CLOSE) icon=icons::DISMISS icon_only=true appearance=Appearance::Subtle on_click=move || app.stop_composing() />
        }
    };
    view! {
        <section class="sheet stack compose" aria-labelledby=HEADING_ID>
            <div class="masthead">
                <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                <h2 class="heading grow" id=HEADING_ID tabindex="-1">{say(crate::text::GIVE_KUDOS)}</h2>
                {when(move || !nested && composer.receipt.with(Option::is_none), move || view! { <OpenWallButton host=app.session.host icon_only=true /> })}
                {when(move || can_close, close)}
            </div>
            {when(move || !nested, move || view! { <ConnectionNotices app /> })}
            {when(move || composer.receipt.with(Option::is_none), move || view! { <Form composer /> })}
            {maybe(
                move || composer.receipt.get().zip(app.session.programme()),
                move |(receipt, programme)| view! { <Confirmation app receipt programme /> },
            )}
        </section>
    }
}
