//! The owners' pages, and what they share.

use copilot_host::{Host, Phrase, intl, say};
use fluent_controls::{Glyph, Icon, icons};
use kudos_core::briefing::nothing_shown;
use kudos_core::programme::Programme;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::zone::Zone;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::site::Site;
use kudos_ui::{Connection, zone_named};
use leptos::prelude::*;
use ui_kit::{maybe, view, when};

use crate::{insights, moderation, personal, settings, setup, text};

#[derive(Clone, Copy)]
pub struct Console {
    pub host: Host,
    pub connection: Connection,
    pub catalogue: RwSignal<Catalogue>,
    pub page: RwSignal<Page>,
    pub open_cases: RwSignal<usize>,
    /// What the last check of the lists found.
    pub findings: RwSignal<usize>,
    /// Kudos have been removed, so what was counted before is out of date.
    pub kudos_removed: Trigger,
    site: StoredValue<Site, LocalStorage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Insights,
    Reports,
    Settings,
    PersonalData,
    SetUp,
}

struct Entry {
    page: Page,
    label: Phrase,
    glyph: Glyph,
    draw: fn(Console) -> AnyView,
}

const ENTRIES: [Entry; 5] = [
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
    Entry { page: Page::SetUp, label: text::ACCESS, glyph: icons::SHIELD, draw: setup::page },
];

impl Console {
    pub fn site(self) -> Site {
        self.site.get_value()
    }

    /// Reactive.
    pub fn programme(self) -> Programme {
        self.catalogue.read().programme.clone()
    }

    /// Reactive.
    pub fn time_zone(self) -> String {
        self.catalogue.read().programme.settings.time_zone.clone()
    }

    /// Reactive.
    pub fn zone(self) -> StoreResult<Zone> {
        zone_named(&self.time_zone()).ok_or(StoreError::DamagedSettings)
    }
}

pub fn console(connection: Connection, site: Site, catalogue: Catalogue) -> AnyView {
    let console = Console {
        host: Host::current(),
        connection,
        catalogue: RwSignal::new(catalogue),
        page: RwSignal::new(Page::Insights),
        open_cases: RwSignal::new(0),
        findings: RwSignal::new(0),
        kudos_removed: Trigger::new(),
        site: StoredValue::new_local(site),
    };
    // The wall's last briefing may name somebody whom the owner is about to erase or stop ranking.
    console.host.set_model_context(nothing_shown());
    view! {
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
