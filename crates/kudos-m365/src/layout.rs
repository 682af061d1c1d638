//! How far a site has been upgraded, which decides what is written and how rows are found.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};

use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::Value;

use crate::settings::{self, ROW_TITLE};
use crate::site::Site;

/// The `Title` of the row of the settings list that holds [`Layout::keyed_through`].
pub const KEYS_ROW: &str = "keys";
pub(crate) const KEYED_THROUGH: &str = "keyedThrough";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// All lists and columns of this format exist.
    pub format: u64,
    /// An owner has checked `GiverKey` and `RecipientKey` up to this row. Above it they are only
    /// the sender's word.
    pub keyed_through: RowId,
    /// How many imports there have been.
    pub imports: usize,
}

impl Layout {
    pub async fn read(site: &Site) -> StoreResult<Self> {
        Self::among(site, &settings::rows(site).await?)
    }

    /// From the rows of the settings list.
    pub(crate) fn among(site: &Site, rows: &[Value]) -> StoreResult<Self> {
        let stored = json_of(site, rows, ROW_TITLE).ok_or(StoreError::NotSetUp)?;

        Ok(Self {
            format: stored["format"].as_u64().ok_or(StoreError::DamagedSettings)?,
            keyed_through: keyed_through(&json_of(site, rows, KEYS_ROW).unwrap_or_default()),
            imports: site.imports(),
        })
    }

    /// Whether the site has what came with this format.
    pub fn has(self, since: u64) -> bool {
        self.format >= since
    }
}

/// From the JSON of [`KEYS_ROW`]. One that is missing or damaged vouches for nothing.
pub(crate) fn keyed_through(keys: &Value) -> RowId {
    RowId(keys[KEYED_THROUGH].as_u64().and_then(|mark| mark.try_into().ok()).unwrap_or(0))
}

pub(crate) fn json_of(site: &Site, rows: &[Value], title: &str) -> Option<Value> {
    let row = rows.iter().find(|row| row[TITLE.name] == title)?;
    Some(site.client().parse(row[SETTINGS.name].as_str().unwrap_or_default()))
}
