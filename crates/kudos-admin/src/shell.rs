//! The frame around every screen, and the choice between setting up and managing.

use copilot_host::{Host, effect, say, stylesheet, use_styles, view};
use fluent_controls::{Appearance, Button, Skeleton, focus, icons};
use kudos_core::store::StoreError;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::rights::require_owner;
use kudos_ui::redraw::keyed;
use kudos_ui::{BusyNotice, Connection, modules, use_app_styles, zone_named};
use leptos::prelude::*;

use crate::attempt::{Attempt, Outcome};
use crate::console::console;
use crate::setup::first_run;
use crate::text;

pub const TITLE_ID: &str = "title";

#[derive(Clone, PartialEq)]
enum Screen {
    /// With the data site's address, or empty.
    SetUp(String),
    Manage(String, Box<Catalogue>),
}

pub fn shell() -> AnyView {
    use_app_styles();
    use_styles(stylesheet!("admin.css"));
    let host = Host::current();
    let connection = Connection::new(host);
    let (screen, opening) = (RwSignal::new(None), Attempt::default());
    let open = move || {
        opening.run(async move {
            screen.set(Some(choose_screen(connection).await?));
            Ok(())
        });
    };
    open();
    // The button that led here is gone.
    focus(host, TITLE_ID);

    let first_arguments = untrack(|| host.arguments());
    effect(move || {
        if host.arguments() != first_arguments {
            leave(host);
        }
    });

    let title = move || match &*screen.read() {
        None => "Kudos Wall",
        Some(Screen::SetUp(_)) => say(text::SET_UP_TITLE),
        Some(Screen::Manage(..)) => say(text::MANAGE_TITLE),
    };
    let content = move |screen| match screen {
        Some(Screen::SetUp(address)) => first_run(connection, address),
        Some(Screen::Manage(url, catalogue)) => {
            console(connection, connection.page_site().sibling(&url), *catalogue)
        }
        None => opening.loading(open, || view! { <Skeleton lines=4 /> }),
    };
    let is_narrow = move || matches!(*screen.read(), Some(Screen::SetUp(_)));
    view! {
        <div class="admin stack" class:narrow=is_narrow>
            <div class="masthead">
                <Button label=say(text::BACK) icon=icons::ARROW_LEFT icon_only=true appearance=Appearance::Subtle on_click=move || leave(host) />
                <h1 class="subtitle" id=TITLE_ID tabindex="-1">{title}</h1>
            </div>
            <BusyNotice connection />
            {keyed(move || screen.get(), content)}
        </div>
    }
}

/// Returns to the wall, with the draft that the user had there.
pub fn leave(host: Host) {
    host.switch_to(modules::WALL, move || host.handover().unwrap_or_default());
}

async fn choose_screen(connection: Connection) -> Outcome<Screen> {
    let site = match connection.data_site().await {
        Err(StoreError::NotSetUp) => return Ok(Screen::SetUp(String::new())),
        site => site?,
    };
    match Catalogue::load(&site).await {
        Ok(catalogue) if zone_named(&catalogue.programme.settings.time_zone).is_some() => {
            require_owner(&site).await?;
            Ok(Screen::Manage(site.url().into(), catalogue.into()))
        }
        Ok(_) | Err(StoreError::NotSetUp | StoreError::DamagedSettings) => {
            Ok(Screen::SetUp(site.url().into()))
        }
        Err(error) => Err(error.into()),
    }
}
