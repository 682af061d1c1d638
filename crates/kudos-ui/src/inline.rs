use kudos_core::arguments::Purpose;
use leptos::prelude::*;
use ui_kit::{keyed, view};

use crate::App;
use crate::compose::ComposeView;
use crate::launcher::Launcher;

/// The compose card or the launcher.
#[component]
pub fn InlineView(app: App) -> impl IntoView {
    let was_asked_for = app.purpose == Purpose::Compose;
    keyed(
        move || was_asked_for || app.composing.get(),
        move |composing| match composing {
            true => view! { <ComposeView app can_close=!was_asked_for /> },
            false => view! { <Launcher app /> },
        },
    )
}
