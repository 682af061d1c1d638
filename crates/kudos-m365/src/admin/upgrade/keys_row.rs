//! The row of the settings list that says how far the kudos' keys can be trusted.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::{Value, json};

use crate::batch::patiently;
use crate::filters::has_text;
use crate::layout::{KEYED_THROUGH, KEYS_ROW, keyed_through};
use crate::site::Site;
use crate::{lists, rows};

const UPGRADING: &str = "upgrading";
const THANKS_STUCK: &str = "thanksStuck";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    /// An owner has checked the keys of every row up to this one.
    pub keyed_through: RowId,
    /// The upgrade has made the lists and columns, and has yet to finish moving thanks and keying.
    pub is_upgrading: bool,
    /// How many added thanks were left to move when a server error last stopped the upgrade.
    pub thanks_stuck: Option<usize>,
}

impl Keys {
    fn of(row: Option<&Value>) -> Self {
        let stored = row.and_then(|row| row[SETTINGS.name].as_str()).unwrap_or_default();
        let stored: Value = serde_json::from_str(stored).unwrap_or_default();
        Self {
            keyed_through: keyed_through(&stored),
            is_upgrading: stored[UPGRADING] == true,
            thanks_stuck: stored[THANKS_STUCK].as_u64().map(|count| count as usize),
        }
    }

    fn fields(self) -> Value {
        let mut stored = json!({ KEYED_THROUGH: self.keyed_through.0 });
        if self.is_upgrading {
            stored[UPGRADING] = true.into();
        }
        if let Some(count) = self.thanks_stuck {
            stored[THANKS_STUCK] = count.into();
        }
        json!({ TITLE.name: KEYS_ROW, SETTINGS.name: stored.to_string() })
    }
}

pub async fn read(site: &Site) -> StoreResult<Keys> {
    Ok(Keys::of(row(site).await?.as_ref()))
}

pub async fn exists(site: &Site) -> StoreResult<bool> {
    Ok(row(site).await?.is_some())
}

/// Never lowers the mark, which another owner may have taken further.
pub async fn advance(site: &Site, to: RowId, watcher: &dyn Watcher) -> StoreResult<()> {
    change(site, |keys| Keys { keyed_through: to.max(keys.keyed_through), ..keys }, watcher).await
}

/// Applies `edit` to the latest version, and writes only if that changes it.
pub async fn change(
    site: &Site,
    edit: impl Fn(Keys) -> Keys,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    const MOST_TRIES: u32 = 5;
    let is_stored = async || read(site).await.map(|keys| (edit(keys) == keys).then_some(()));
    for _ in 0..MOST_TRIES {
        let row = row(site).await?;
        let keys = Keys::of(row.as_ref());
        if edit(keys) == keys {
            return Ok(());
        }
        let fields = edit(keys).fields();
        let store = async || match &row {
            None => site.add_item(lists::SETTINGS, &fields).await.map(drop),
            Some(row) => {
                let version = rows::row_id(row).zip(row["@odata.etag"].as_str());
                let (id, etag) = version.ok_or(StoreError::Garbled)?;
                site.change_item(lists::SETTINGS, id, etag, &fields).await
            }
        };
        match write(patiently(site, store), is_stored, watcher).await {
            // Another owner wrote first.
            Err(StoreError::Conflict | StoreError::Duplicate | StoreError::NotFound) => {}
            outcome => return outcome,
        }
    }
    Err(StoreError::Conflict)
}

async fn row(site: &Site) -> StoreResult<Option<Value>> {
    let query = format!("$select=Id,{SETTINGS}&$filter={}", has_text(TITLE, KEYS_ROW));
    let (mut rows, _) = patiently(site, async || site.items(lists::SETTINGS, &query).await).await?;
    Ok(rows.pop())
}
