//! Setting a site up, and checking it later.

mod announcement;
mod findings;
mod installer;
mod questions;
mod site_chooser;
mod staff;

use copilot_host::say;
use fluent_controls::{Button, MessageBar, Tone, focus};
use kudos_m365::admin::setup::check;
use kudos_m365::admin::survey::Depth;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::admin::{ACCESS_PROBLEMS, SHOW_PROBLEMS};
use ui_kit::{Task, view, when};

pub use site_chooser::first_run;

use crate::console::{Console, Page};
use crate::parts::TITLE_ID;
use installer::{Installer, Occasion};

/// The owners' page "Lists and access".
pub fn page(console: Console) -> AnyView {
    let reloading = Task::default();
    let checked = move |findings| reloading.run(record_check(console, findings));
    Installer::open(console.connection, console.site(), Occasion::Upkeep(Callback::new(checked)))
}

/// Rights drift with nobody noticing, so every visit checks them and says so on the other pages.
pub fn alert(console: Console) -> AnyView {
    // The check may write who the readers are. Nobody clicked for that, so it shows no notice.
    let watcher = Writer::new(console.host);
    Task::default().run(async move {
        // "Lists and access" says why a check fails.
        if let Ok(survey) = check(&console.site(), Depth::Lists, &watcher).await {
            record_check(console, survey.findings().len()).await;
        }
    });
    let show = move || {
        console.page.set(Page::SetUp);
        focus(console.host, TITLE_ID);
    };
    when(
        move || console.findings.get() > 0 && console.page.get() != Page::SetUp,
        move || {
            view! {
                <MessageBar tone=Tone::Warning text=say(ACCESS_PROBLEMS)>
                    <Button label=say(SHOW_PROBLEMS) small=true on_click=show />
                </MessageBar>
            }
        },
    )
}

/// A check or a repair can change the readers that the settings name.
async fn record_check(console: Console, findings: usize) {
    console.findings.set(findings);
    console.read_catalogue_again().await;
}
