//! The last step of set-up: telling everyone's cards where the site is.

use copilot_host::{Host, fill, say};
use fluent_controls::{Appearance, Button, Disclosure, MessageBar, Tone};
use kudos_m365::admin::announce::{Pointing, by_any_route, property_command};
use kudos_m365::site::Site;
use kudos_ui::naming::isolate;
use kudos_ui::{Connection, Writer};
use leptos::prelude::*;
use phrasebook::setup as text;
use ui_kit::{Task, view};

use crate::parts::introduction;
use crate::problem::Problem;

/// `announced` runs once the cards should find the site. `announcing` outlives this view, which
/// each check draws anew.
pub fn last_step(
    connection: Connection,
    site: Site,
    pointing: &Pointing,
    announcing: Writer,
    disabled: Signal<bool>,
    announced: Callback<()>,
) -> AnyView {
    let host = Host::current();
    let url = site.url().to_owned();
    let site = StoredValue::new_local(site);
    let announce = move || {
        announcing.run(async move {
            by_any_route(&connection.locator(), &site.get_value(), &host.tenant_id(), &announcing)
                .await?;
            announced.run(());
            Ok::<_, Problem>(())
        });
    };
    let warning = match pointing {
        Pointing::Elsewhere(other, _) => {
            let text = fill(text::POINTS_ELSEWHERE, &[("address", &isolate(other))]);
            Some(view! { <MessageBar tone=Tone::Warning text /> })
        }
        Pointing::Here | Pointing::Nowhere => None,
    };
    view! {
        <div class="sheet stack">
            {introduction("last-step", text::LAST_STEP, text::LAST_STEP_HINT)}
            {warning}
            <div class="row">
                <Button label=say(text::ANNOUNCE) appearance=Appearance::Primary disabled busy=announcing.busy() on_click=announce />
            </div>
            {announcing.notice()}
            {other_ways(connection, url)}
        </div>
    }
}

fn other_ways(connection: Connection, url: String) -> AnyView {
    let package = if Host::current().is_in_teams() { "kudos-wall-teams" } else { "kudos-wall" };
    let stamp = format!("copilot-workbench stamp {package}.sppkg --site {url}");
    let catalog = RwSignal::new(say(text::APP_CATALOG).to_owned());
    Task::default().run(async move {
        if let Ok(found) = connection.locator().app_catalog().await {
            catalog.set(found.url().into());
        }
    });
    view! {
        <Disclosure label=say(text::OTHER_WAYS)>
            <div class="stack tight-stack">
                <p>{say(text::BY_STAMP)}</p>
                <code class="command caption" translate="no">{stamp}</code>
                <p>{say(text::BY_SHELL)}</p>
                <code class="command caption" translate="no">{move || property_command(&catalog.read(), &url)}</code>
            </div>
        </Disclosure>
    }
}
