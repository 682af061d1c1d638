use kudos_core::arguments::Purpose;
use leptos::prelude::*;
use ui_kit::{keyed, view};

use crate::about::About;
use crate::compose::ComposeView;
use crate::launcher::Launcher;
use crate::{App, lazy};

/// The compose card, the launcher, or the card about the wall.
#[component]
pub fn InlineView(app: App) -> impl IntoView {
    let was_asked_for = app.purpose == Purpose::Compose;
    keyed(
        move || was_asked_for || app.composing.get(),
        move |composing| match composing {
            true => view! { <ComposeView app can_close=!was_asked_for /> },
            false if app.purpose == Purpose::About => about(app),
            false => launcher(app),
        },
    )
}

#[lazy(about)]
fn about(app: App) -> AnyView {
    view! { <About app /> }
}

#[lazy(launcher)]
fn launcher(app: App) -> AnyView {
    view! { <Launcher app /> }
}
