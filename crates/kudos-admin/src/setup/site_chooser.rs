//! The first step of set-up: finding the site, or creating it.

use copilot_host::intl;
use copilot_host::{Host, say};
use fluent_controls::{Appearance, Button, Icon, Spinner, TextInput, focus, icons};
use kudos_m365::admin::address::locate;
use kudos_m365::admin::new_site::{self, SUGGESTED_PATH};
use kudos_ui::{Connection, Writer};
use leptos::prelude::*;
use phrasebook::setup as text;
use ui_kit::{Task, keyed, view, when};

use super::installer::{Installer, Occasion};
use crate::exit::Exit;
use crate::parts::{failure, introduction};
use crate::problem::{Fallible, Problem};

const ADDRESS_ID: &str = "address";
const SITE_ID: &str = "site";

#[derive(Clone, Copy)]
struct SiteChooser {
    host: Host,
    connection: Connection,
    address: RwSignal<String>,
    /// The site's address and title.
    chosen: RwSignal<Option<(String, String)>>,
    locating: Task,
    creating: Writer,
}

/// `known` is the address at which the cards already look, or empty.
pub fn first_run(connection: Connection, known: String) -> AnyView {
    let is_known = !known.is_empty();
    let chooser = SiteChooser {
        host: Host::current(),
        connection,
        address: RwSignal::new(known),
        chosen: RwSignal::new(None),
        locating: Task::default(),
        creating: Exit::current().writer(),
    };
    if is_known {
        chooser.find();
    }
    keyed(
        move || chooser.chosen.get(),
        move |chosen| match chosen {
            None => chooser.form(),
            Some((url, title)) => chooser.site(url, title),
        },
    )
}

impl SiteChooser {
    /// A package that was built or stamped for one site reads no other.
    fn is_fixed(self) -> bool {
        self.host.built_in_site_url().is_some()
    }

    fn find(self) {
        if !untrack(|| self.creating.is_running()) {
            self.creating.reset();
            self.locating.attempt(self.choose(self.address.get_untracked()));
        }
    }

    fn create(self) {
        if self.address.read().trim().is_empty() {
            self.address.set(SUGGESTED_PATH.into());
        }
        self.locating.cancel();
        self.creating.run(async move {
            let (home, address) = (self.connection.page_site(), self.address.get_untracked());
            let site = new_site::create(
                &home,
                &address,
                intl::preferred_language().windows_locale(),
                &self.creating,
            )
            .await?;
            // The site exists now, so a failure to open it is no failure to create it.
            self.locating.attempt(self.choose(site.url().into()));
            Ok::<_, Problem>(())
        });
    }

    async fn choose(self, address: String) -> Fallible {
        let (site, title) = locate(&self.connection.page_site(), &address).await?;
        self.chosen.set(Some((site.url().to_owned(), title)));
        focus(self.host, SITE_ID);
        Ok(())
    }

    fn form(self) -> AnyView {
        let problem = move || self.locating.problem().unwrap_or_default();
        let field = match self.is_fixed() {
            true => {
                view! { <p>{self.address.get()}</p> {failure(self.locating)} }
            }
            false => view! {
                <TextInput id=ADDRESS_ID label=say(text::ADDRESS) kind="url" placeholder=SUGGESTED_PATH value=self.address problem on_enter=move || self.find() />
                <p class="caption muted">{say(text::ADDRESS_HINT)}</p>
            },
        };
        view! {
            <div class="sheet stack">
                {introduction("where", text::WHERE, text::WHERE_HINT)}
                <div class="stack tight">{field}</div>
                <div class="row">
                    <Button label=say(text::CONTINUE) appearance=Appearance::Primary disabled=self.creating.busy() busy=self.locating.busy() on_click=move || self.find() />
                    <Button label=say(text::CREATE_SITE) icon=icons::ADD disabled=self.creating.busy() on_click=move || self.create() />
                </div>
                {when(move || self.creating.is_running(), || view! { <Spinner label=say(text::CREATING_SITE) /> })}
                {self.creating.notice()}
            </div>
        }
    }

    fn site(self, url: String, title: String) -> AnyView {
        let site = self.connection.page_site().sibling(&url);
        let exit = Exit::current();
        let disabled = Signal::derive(move || exit.is_held());
        let change = move || {
            self.chosen.set(None);
            focus(self.host, ADDRESS_ID);
        };
        view! {
            <div class="sheet summary" id=SITE_ID tabindex="-1">
                <span class="tile"><Icon glyph=icons::PEOPLE /></span>
                <div class="grow">
                    <p class="strong"><bdi>{title}</bdi></p>
                    <p class="caption muted">{url}</p>
                </div>
                {(!self.is_fixed()).then(|| view! {
                    <Button label=say(text::ANOTHER_SITE) icon=icons::EDIT icon_only=true appearance=Appearance::Subtle disabled on_click=change />
                })}
            </div>
            {Installer::open(self.connection, site, Occasion::FirstRun)}
        }
    }
}
