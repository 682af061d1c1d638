//! What to do when a whole batch fails, and it isn't known which of its parts are stored.

use std::time::Duration;

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use serde_json::Value;

use crate::batch::{self, Part};
use crate::site::Site;

/// How often the same write is tried before its failure is believed.
pub const MOST_TRIES: u32 = 3;

/// Sends batches for a caller that reads the site again after each, and sends what is still to do.
#[derive(Default)]
pub struct Patience {
    last_failed: Vec<Part>,
    failures: u32,
}

impl Patience {
    /// `None` where the outcomes aren't known. Fails once the same parts have failed too often.
    pub async fn send(
        &mut self,
        site: &Site,
        parts: Vec<Part>,
        watcher: &dyn Watcher,
    ) -> StoreResult<Option<Vec<StoreResult<Value>>>> {
        let error = match batch::send(site, &parts).await {
            Ok(outcomes) => return Ok(Some(outcomes)),
            Err(error) => error,
        };
        self.failures = if parts == self.last_failed { self.failures + 1 } else { 1 };
        self.last_failed = parts;
        let is_final =
            matches!(error, StoreError::NoAccess | StoreError::SignedOut | StoreError::Busy);
        if is_final || self.failures == MOST_TRIES {
            return Err(error);
        }
        watcher.unconfirmed(Duration::from_secs(self.failures.into())).await;
        watcher.settled();
        Ok(None)
    }
}
