//! Where this browser keeps what it has counted.

use async_trait::async_trait;
use copilot_host::{Host, cache};
use kudos_core::keys::Fingerprint;
use kudos_core::ledger::Cache;
use kudos_m365::site::Site;

/// Long enough for a frame to be painted.
const PAUSE_BEFORE_SAVING_MS: u32 = 100;

pub struct CountCache {
    host: Host,
    /// `None` for demo data.
    key: Option<String>,
}

impl CountCache {
    /// Rights can differ, so each user of a browser has their own.
    pub fn new(host: Host, address: Option<&str>) -> Self {
        let user = Fingerprint::of(&host.user().login);
        Self { host, key: address.map(|address| format!("{}{user}", key_start(address))) }
    }
}

#[async_trait(?Send)]
impl Cache for CountCache {
    async fn load(&self) -> Option<Vec<u8>> {
        cache::load(self.key.as_ref()?).await
    }

    async fn save(&self, bytes: &dyn Fn() -> Vec<u8>) {
        if let Some(key) = &self.key {
            self.host.sleep(PAUSE_BEFORE_SAVING_MS).await;
            cache::save(key, &bytes()).await;
        }
    }
}

/// Deletes what this browser has counted of a site, for all its users.
pub async fn forget_counts(site: &Site) {
    cache::remove_all(&key_start(site.url())).await;
}

fn key_start(address: &str) -> String {
    format!("kudos-wall counts {} ", address.to_ascii_lowercase())
}
