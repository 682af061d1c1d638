//! The owners' pages, and the navigation between them.

use copilot_host::{Phrase, intl, say};
use fluent_controls::{Glyph, Icon, icons};
use kudos_core::briefing::nothing_shown;
use leptos::prelude::*;
use phrasebook::admin as text;
use ui_kit::{maybe, view, when};

use crate::console::{Console, Page};
use crate::{import, insights, moderation, personal, retention, settings, setup, strays, upgrade};

struct Entry {
    page: Page,
    label: Phrase,
    glyph: Glyph,
    draw: fn(Console) -> AnyView,
}

const ENTRIES: [Entry; 8] = [
    Entry {
        page: Page::Insights,
        label: text::INSIGHTS,
        glyph: icons::DATA_BAR_VERTICAL,
        draw: insights::page,
    },
    Entry { page: Page::Reports, label: text::REPORTS, glyph: icons::FLAG, draw: moderation::page },
    Entry {
        page: Page::Settings,
        label: text::SETTINGS,
        glyph: icons::SETTINGS,
        draw: settings::page,
    },
    Entry {
        page: Page::PersonalData,
        label: text::PERSONAL_DATA,
        glyph: icons::PERSON,
        draw: personal::page,
    },
    Entry {
        page: Page::Retention,
        label: text::RETENTION,
        glyph: icons::HISTORY,
        draw: retention::page,
    },
    Entry { page: Page::Strays, label: text::STRAYS, glyph: icons::DELETE, draw: strays::page },
    Entry {
        page: Page::Import,
        label: phrasebook::import::TITLE,
        glyph: icons::ARROW_UPLOAD,
        draw: import::page,
    },
    Entry { page: Page::SetUp, label: text::ACCESS, glyph: icons::SHIELD, draw: setup::page },
];

pub fn pages(console: Console) -> AnyView {
    // The wall's last briefing may name somebody whom the owner is about to erase or stop ranking.
    console.host.set_model_context(nothing_shown());
    view! {
        {upgrade::offer(console)}
        {setup::alert(console)}
        <div class="console">
            <nav aria-label=say(text::MANAGE_TITLE)>{ENTRIES.each_ref().map(|entry| link(console, entry))}</nav>
            {ENTRIES.map(|entry| page(console, entry))}
        </div>
    }
}

fn link(console: Console, entry: &Entry) -> AnyView {
    let page = entry.page;
    let count =
        move || Some(console.open_cases.get()).filter(|count| page == Page::Reports && *count > 0);
    view! {
        <button type="button" aria-current=move || (console.page.get() == page).then_some("page") on:click=move |_| console.page.set(page)>
            <Icon glyph=entry.glyph />
            {say(entry.label)}
            {maybe(count, |count| view! { " " <span class="counter-badge caption">{intl::number(count)}</span> })}
        </button>
    }
}

/// A page that has been opened is only hidden, so that its typing and its work go on.
fn page(console: Console, Entry { page, label, draw, .. }: Entry) -> AnyView {
    // The reports are counted in the navigation before anybody opens them.
    let is_needed = Memo::new(move |before| {
        before == Some(&true) || console.page.get() == page || page == Page::Reports
    });
    view! {
        <section class="page stack" aria-label=say(label) hidden=move || console.page.get() != page>
            {when(move || is_needed.get(), move || draw(console))}
        </section>
    }
}
