//! What the owners' pages share.

use copilot_host::Host;
use kudos_core::programme::Programme;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::zone::Zone;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::site::Site;
use kudos_ui::{Connection, zone_named};
use leptos::prelude::*;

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
    Retention,
    Import,
    Strays,
    SetUp,
}

impl Console {
    pub fn new(connection: Connection, site: Site, catalogue: Catalogue) -> Self {
        Self {
            host: Host::current(),
            connection,
            catalogue: RwSignal::new(catalogue),
            page: RwSignal::new(Page::Insights),
            open_cases: RwSignal::new(0),
            findings: RwSignal::new(0),
            kudos_removed: Trigger::new(),
            site: StoredValue::new_local(site),
        }
    }

    pub fn site(self) -> Site {
        self.site.get_value()
    }

    /// For after something other than a save has changed the settings' row.
    pub async fn read_catalogue_again(self) {
        let before = self.catalogue.get_untracked();
        // Should this fail, the next save meets a newer version and reads it then.
        if let Ok(latest) = Catalogue::load(&self.site()).await
            && latest != before
            && *self.catalogue.read_untracked() == before
        {
            self.catalogue.set(latest);
        }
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
