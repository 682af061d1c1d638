//! Setting a site up, and checking it later.

mod findings;
mod installer;
mod staff;
mod text;

use copilot_host::{Host, say, view};
use fluent_controls::{Appearance, Button, Icon, TextInput, focus, icons};
use kudos_m365::admin::address::locate;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_ui::redraw::keyed;
use kudos_ui::{Connection, Job};
use leptos::prelude::*;

use crate::attempt::Attempt;
use crate::console::Console;
use crate::parts::introduction;
use installer::{Installer, Occasion};

const ADDRESS_ID: &str = "address";
const SITE_ID: &str = "site";

/// The owners' page "Lists and access".
pub fn page(console: Console) -> AnyView {
    let reloading = Job::default();
    let reload = move |()| {
        reloading.run(async move {
            // Should this fail, the next save meets a newer version and reads it then.
            if let Ok(latest) = Catalogue::load(&console.site()).await {
                console.catalogue.set(latest);
            }
        });
    };
    Installer::open(console.connection, console.site(), Occasion::Upkeep(Callback::new(reload)))
}

/// `known` is the address that the tenant property or the package already gives, or empty.
pub fn first_run(connection: Connection, known: String) -> AnyView {
    let host = Host::current();
    let is_known = !known.is_empty();
    let (address, locating) = (RwSignal::new(known), Attempt::default());
    let located = RwSignal::new(None);
    let find = move || {
        locating.run(async move {
            let (site, title) = locate(&connection.page_site(), &address.get_untracked()).await?;
            located.set(Some((site.url().to_owned(), title)));
            focus(host, SITE_ID);
            Ok(())
        });
    };
    if is_known {
        find();
    }
    let change = move || {
        located.set(None);
        focus(host, ADDRESS_ID);
    };
    // A package that was built for one site reads no other.
    let is_fixed = host.built_in_site_url().is_some();

    let draw = move |located: Option<(String, String)>| match located {
        None => {
            let problem = move || locating.problem().unwrap_or_default();
            let field = match is_fixed {
                true => view! { <p>{address.get()}</p> {locating.notice()} },
                false => view! {
                    <TextInput id=ADDRESS_ID label=say(text::ADDRESS) kind="url" value=address problem on_enter=find />
                    <p class="caption muted">{say(text::ADDRESS_HINT)}</p>
                },
            };
            view! {
                <div class="card stack">
                    {introduction("where", text::WHERE, text::WHERE_HINT)}
                    <div class="stack tight">{field}</div>
                    <div class="row">
                        <Button label=say(text::CONTINUE) appearance=Appearance::Primary busy=locating.busy() on_click=find />
                    </div>
                </div>
            }
        }
        Some((url, title)) => {
            let site = connection.page_site().sibling(&url);
            view! {
                <div class="card summary" id=SITE_ID tabindex="-1">
                    <span class="tile"><Icon glyph=icons::PEOPLE /></span>
                    <div class="grow">
                        <p class="strong"><bdi>{title}</bdi></p>
                        <p class="caption muted">{url}</p>
                    </div>
                    {(!is_fixed).then(|| view! {
                        <Button label=say(text::ANOTHER_SITE) icon=icons::EDIT icon_only=true appearance=Appearance::Subtle on_click=change />
                    })}
                </div>
                {Installer::open(connection, site, Occasion::FirstRun)}
            }
        }
    };
    keyed(move || located.get(), draw)
}
