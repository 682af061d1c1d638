//! The ways to the compose card and to the wall.

use copilot_host::{DisplayMode, Host, say};
use fluent_controls::{Appearance, Button, Icon, icons};
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{view, when};

use crate::app::{App, GIVE_ID};

/// An inline card's title with both ways. They come first, so that what loads later can't move them
/// from under the pointer.
pub fn top_row(app: App, title: AnyView) -> AnyView {
    view! {
        <div class="row spread">
            <div class="masthead">
                <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                {title}
            </div>
            <div class="row">
                <GiveButton app />
                <OpenWallButton host=app.session.host />
            </div>
        </div>
    }
}

#[component]
pub fn GiveButton(app: App) -> impl IntoView {
    view! {
        <Button id=GIVE_ID label=say(text::GIVE_KUDOS) icon=icons::HEART appearance=Appearance::Primary on_click=move || app.start_composing() />
    }
}

/// There only while the card is inline and the host lists fullscreen.
#[component]
pub fn OpenWallButton(host: Host, #[prop(optional)] icon_only: bool) -> impl IntoView {
    let appearance = if icon_only { Appearance::Subtle } else { Appearance::Secondary };
    when(
        move || host.offers_fullscreen() && host.display_mode() == DisplayMode::Inline,
        move || {
            view! { <Button label=say(text::OPEN_WALL) icon=icons::ARROW_EXPAND icon_only appearance on_click=move || host.request_fullscreen() /> }
        },
    )
}
