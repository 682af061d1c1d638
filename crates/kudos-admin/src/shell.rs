//! The frame around every screen, and the choice between setting up and managing.

use copilot_host::{Host, say};
use fluent_controls::{Appearance, Button, MessageBar, Skeleton, Tone, focus, icons};
use kudos_core::store::StoreError;
use kudos_m365::admin::SetupError;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::ownership::{join_owners, require_control};
use kudos_m365::site::Site;
use kudos_ui::{BusyNotice, Connection, Handover, use_app_styles, zone_named};
use leptos::prelude::*;
use phrasebook::admin as text;
use phrasebook::common::CHECK_TENANT;
use ui_kit::{Task, keyed, stylesheet, use_styles, view};

use crate::checkup;
use crate::console::Console;
use crate::exit::Exit;
use crate::pages::pages;
use crate::parts::{TITLE_ID, loading};
use crate::problem::{Fallible, Problem};
use crate::setup::first_run;

#[derive(Clone, PartialEq)]
enum Screen {
    /// With the data site's address, or empty.
    SetUp(String),
    Manage(String, Box<Catalogue>),
    /// For an owner of the site at this address who doesn't hold its lists, with who does.
    NotOnLists(String, Vec<String>),
    Checkup,
}

pub fn shell() -> AnyView {
    use_app_styles();
    use_styles(stylesheet!("admin.css"));
    let host = Host::current();
    let (connection, exit) = (Connection::new(host), Exit::provide(host));
    let (screen, opening) = (RwSignal::new(None), Task::default());
    let open = move || {
        opening.attempt(async move {
            screen.set(Some(choose_screen(connection).await?));
            Ok::<_, Problem>(())
        });
    };
    match Handover::received(host).checks_tenant {
        true => screen.set(Some(Screen::Checkup)),
        false => open(),
    }
    // The button that led here is gone.
    focus(host, TITLE_ID);

    let title = move || match &*screen.read() {
        None => "Kudos Wall",
        Some(Screen::SetUp(_)) => say(text::SET_UP_TITLE),
        Some(Screen::Manage(..) | Screen::NotOnLists(..)) => say(text::MANAGE_TITLE),
        Some(Screen::Checkup) => say(CHECK_TENANT),
    };
    let content = move |chosen| match chosen {
        Some(Screen::SetUp(address)) => first_run(connection, address),
        Some(Screen::Manage(url, catalogue)) => {
            pages(Console::new(connection, connection.page_site().sibling(&url), *catalogue))
        }
        Some(Screen::NotOnLists(url, owners)) => {
            let joined = Callback::new(move |()| {
                screen.set(None);
                focus(host, TITLE_ID);
                open();
            });
            not_on_lists(connection.page_site().sibling(&url), owners, joined)
        }
        Some(Screen::Checkup) => checkup::page(connection),
        None => loading(opening, open, || view! { <Skeleton lines=4 /> }),
    };
    let is_narrow = move || {
        matches!(*screen.read(), Some(Screen::SetUp(_) | Screen::NotOnLists(..) | Screen::Checkup))
    };
    view! {
        <div class="admin stack" class:narrow=is_narrow>
            <div class="masthead">
                <Button label=say(text::BACK) icon=icons::ARROW_LEFT icon_only=true appearance=Appearance::Subtle on_click=move || exit.request() />
                <h1 class="subtitle" id=TITLE_ID tabindex="-1">{title}</h1>
            </div>
            {exit.notice()}
            <BusyNotice connection />
            {keyed(move || screen.get(), content)}
        </div>
    }
}

fn not_on_lists(site: Site, owners: Vec<String>, joined: Callback<()>) -> AnyView {
    let (site, joining) = (StoredValue::new_local(site), Exit::current().writer());
    let join = move || {
        joining.run(async move {
            join_owners(&site.get_value(), &joining).await?;
            joined.run(());
            Ok::<_, Problem>(())
        });
    };
    view! {
        <div class="sheet stack">
            <MessageBar tone=Tone::Warning text=Problem::from(SetupError::NotOnLists(owners)).0 />
            <div class="row">
                <Button label=say(text::JOIN_OWNERS) appearance=Appearance::Primary busy=joining.busy() on_click=join />
            </div>
            {joining.notice()}
        </div>
    }
}

async fn choose_screen(connection: Connection) -> Fallible<Screen> {
    let site = match connection.data_site().await {
        Err(StoreError::NotSetUp) => return Ok(Screen::SetUp(String::new())),
        site => site?,
    };
    let url = site.url().to_owned();
    let catalogue = match Catalogue::load(&site).await {
        Ok(catalogue) if zone_named(&catalogue.programme.settings.time_zone).is_some() => {
            Ok(catalogue)
        }
        Ok(_)
        | Err(StoreError::NotSetUp | StoreError::MissingList(_) | StoreError::DamagedSettings) => {
            return Ok(Screen::SetUp(url));
        }
        Err(StoreError::NoAccess) => Err(StoreError::NoAccess),
        Err(error) => return Err(error.into()),
    };
    match require_control(&site).await {
        Ok(()) => Ok(Screen::Manage(url, catalogue?.into())),
        Err(SetupError::NotOnLists(owners)) => Ok(Screen::NotOnLists(url, owners)),
        Err(error) => Err(error.into()),
    }
}
