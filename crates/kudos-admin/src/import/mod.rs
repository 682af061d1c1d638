//! Bringing in another tool's kudos, and taking an import back.

mod columns;
mod history;
mod lists;
mod mapping;
mod preview;
mod running;
mod source;
mod wizard;
mod words;

use copilot_host::{now, say};
use fluent_controls::MessageBar;
use kudos_core::calendar::Timestamp;
use kudos_m365::admin::import::export_everything;
use leptos::prelude::*;
use phrasebook::import as text;
use ui_kit::{keyed, stylesheet, use_styles, view};

use crate::console::Console;
use crate::download::{Columns, Download};
use crate::parts::introduction;
use wizard::{Stage, Wizard};

pub fn page(console: Console) -> AnyView {
    use_styles(stylesheet!("import.css"));
    let content = move |is_upgraded| match is_upgraded {
        true => steps(Wizard::new(console)),
        false => view! { <MessageBar text=say(text::NEEDS_UPGRADE) /> },
    };
    view! {
        {introduction("import", text::TITLE, text::HINT)}
        {keyed(move || console.catalogue.read().programme.is_upgraded, content)}
        {moving_out(console)}
    }
}

fn steps(wizard: Wizard) -> AnyView {
    let draw = move |stage| match stage {
        Stage::Source => source::view(wizard),
        Stage::Columns => columns::view(wizard),
        Stage::Preview => preview::view(wizard),
        Stage::Running => running::view(wizard),
        Stage::Done => running::outcome(wizard),
    };
    view! {
        <div class="sheet stack">{keyed(move || wizard.stage.get(), draw)}</div>
        {history::view(wizard)}
    }
}

fn moving_out(console: Console) -> AnyView {
    let download = Download::new(console);
    let export = move |()| {
        let kept_since = console.programme().settings.policy.kept_since(Timestamp(now()));
        download.start("kudos-wall.csv".into(), Columns::Replies, 0, async move |take| {
            Ok(export_everything(&console.site(), kept_since, take).await?)
        });
    };
    view! {
        <section class="sheet stack tight-stack" aria-label=say(text::MOVING)>
            <h3 class="strong">{say(text::MOVING)}</h3>
            <p class="muted">{say(text::MOVING_HINT)}</p>
            <div class="row">{download.button(false.into(), Callback::new(export))}</div>
            {download.status()}
        </section>
    }
}
