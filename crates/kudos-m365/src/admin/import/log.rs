//! The list of imports, and the vouchers that the cards read.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::text::shortened;
use kudos_core::write::{Watcher, write};
use kudos_import::Choices;
use kudos_schema::imports::{DETAILS, IMPORT_KEY, NAME, TITLE};
use kudos_schema::settings::SETTINGS;
use kudos_schema::{CREATED, ID, kudos, responses};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cells::half_made;
use crate::batch::patiently;
use crate::site::Site;
use crate::voucher::{VOUCHERS_ROW, Voucher};
use crate::{lists, rows, settings};

/// A text column holds 255 UTF-16 units, and a long one 63,999.
const LONGEST_TITLE: usize = 120;
const LONGEST_DETAILS: usize = 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    id: RowId,
    pub key: String,
    /// Its file's name.
    pub title: String,
    /// The name of the owner who began it.
    pub by: String,
    pub began: Timestamp,
    pub details: Details,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub state: State,
    /// The fingerprint of its table.
    pub source: String,
    /// How many it was to write, less those that SharePoint rejected.
    pub rows: usize,
    pub choices: Choices,
    voucher: (RowId, RowId, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum State {
    /// It is running somewhere, or has stopped.
    Unfinished,
    Finished,
    PartlyUndone,
    Undone,
}

/// The latest first. It also brings back any voucher that the settings have lost.
pub async fn imports(site: &Site, watcher: &dyn Watcher) -> StoreResult<Vec<Import>> {
    let all = read(site).await?;
    vouch_for(site, &all, watcher).await?;
    Ok(all)
}

async fn read(site: &Site) -> StoreResult<Vec<Import>> {
    let select = format!(
        "$select={ID},{CREATED},{TITLE},{IMPORT_KEY},{DETAILS},Author/Title&$expand=Author"
    );
    let items = patiently(site, async || site.all_bare_items(NAME, &select).await).await?;
    Ok(items.iter().rev().filter_map(Import::of).collect())
}

impl Import {
    fn of(item: &Value) -> Option<Self> {
        Some(Self {
            id: rows::row_id(item)?,
            key: item[IMPORT_KEY.name].as_str()?.to_owned(),
            title: rows::text(&item[TITLE.name]),
            by: rows::text(&item["Author"]["Title"]),
            began: rows::created(item)?,
            details: serde_json::from_str(item[DETAILS.name].as_str()?).ok()?,
        })
    }

    /// Whether running the table with this fingerprint goes on with this import.
    pub fn is_resumed_by(&self, source: &str) -> bool {
        self.details.source == source && self.details.state == State::Unfinished
    }

    /// Notes a new import under the random `key`. The cards know of it before it writes a row.
    pub(super) async fn begin(
        site: &Site,
        (key, title): (&str, &str),
        (source, rows, choices): (String, usize, Choices),
        watcher: &dyn Watcher,
    ) -> StoreResult<Self> {
        let (kudos_end, time) = end_of(site, kudos::NAME, key).await?;
        let (responses_end, _) = end_of(site, responses::NAME, key).await?;
        let voucher = (kudos_end, responses_end, time.iso());
        let details = Details { state: State::Unfinished, source, rows, choices, voucher };
        let fields = json!({
            TITLE.name: shortened(title, LONGEST_TITLE).unwrap_or(title),
            IMPORT_KEY.name: key,
            DETAILS.name: details.spell(),
        });
        let find = |all: Vec<Self>| all.into_iter().find(|import| import.key == key);
        let add = patiently(site, async || site.add_item(NAME, &fields).await.map(drop));
        write(add, async || Ok(find(read(site).await?).map(drop)), watcher).await?;
        find(imports(site, watcher).await?).ok_or(StoreError::NotFound)
    }

    /// Stores its details as they are now.
    pub(super) async fn save(&self, site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
        let details = self.details.spell();
        let fields = json!({ DETAILS.name: details });
        let is_stored = async || {
            let is_it = |stored: &Self| stored.id == self.id && stored.details.spell() == details;
            Ok(read(site).await?.iter().any(is_it).then_some(()))
        };
        let change = patiently(site, async || site.change_item(NAME, self.id, "*", &fields).await);
        write(change, is_stored, watcher).await
    }

    pub(super) fn voucher(&self) -> StoreResult<Voucher> {
        Voucher::read(&json!(self.details.voucher)).ok_or(StoreError::Garbled)
    }
}

impl Details {
    fn spell(&self) -> String {
        let whole = json!(self).to_string();
        if whole.len() <= LONGEST_DETAILS {
            return whole;
        }
        // The owner can map the labels again.
        let mut short = self.clone();
        (short.choices.values, short.choices.teams) = Default::default();
        json!(short).to_string()
    }
}

/// An `Id` that no earlier row has, and SharePoint's time. The highest in the list would not do,
/// since a higher one can come back from the recycle bin.
async fn end_of(site: &Site, list: &'static str, key: &str) -> StoreResult<(RowId, Timestamp)> {
    let item = patiently(site, async || site.add_item(list, &half_made(key, None)).await).await?;
    let (id, time) = rows::row_id(&item).zip(rows::created(&item)).ok_or(StoreError::Garbled)?;
    // If it stays, nobody sees it, and an undo takes it.
    _ = site.recycle(list, id).await;
    Ok((id, time))
}

/// A voucher is never taken back, so that rows can be restored from the recycle bin.
async fn vouch_for(site: &Site, imports: &[Import], watcher: &dyn Watcher) -> StoreResult<()> {
    const MOST_TRIES: u32 = 5;
    // The row, and what it should hold if it doesn't.
    let look = async || {
        let rows = patiently(site, async || settings::rows(site).await).await?;
        let row = rows.into_iter().find(|row| row[TITLE.name] == VOUCHERS_ROW);
        let stored = row.as_ref().and_then(|row| row[SETTINGS.name].as_str()).unwrap_or_default();
        let stored: Vec<(RowId, RowId, String)> = serde_json::from_str(stored).unwrap_or_default();
        let mut due = stored.clone();
        due.extend(imports.iter().map(|import| import.details.voucher.clone()));
        due.sort_unstable_by(|one, other| (&one.2, one.0).cmp(&(&other.2, other.0)));
        due.dedup();
        StoreResult::Ok((row, Some(due).filter(|due| *due != stored)))
    };
    for _ in 0..MOST_TRIES {
        let (row, Some(due)) = look().await? else { return Ok(()) };
        let fields = json!({ TITLE.name: VOUCHERS_ROW, SETTINGS.name: json!(due).to_string() });
        let store = async || match &row {
            None => site.add_item(lists::SETTINGS, &fields).await.map(drop),
            Some(row) => {
                let version = rows::row_id(row).zip(row["@odata.etag"].as_str());
                let (id, etag) = version.ok_or(StoreError::Garbled)?;
                site.change_item(lists::SETTINGS, id, etag, &fields).await
            }
        };
        let is_stored = async || look().await.map(|(_, due)| due.is_none().then_some(()));
        match write(patiently(site, store), is_stored, watcher).await {
            // Either way the next look tells, and it also has this site note the vouchers.
            Ok(()) | Err(StoreError::Conflict | StoreError::Duplicate | StoreError::NotFound) => {}
            Err(error) => return Err(error),
        }
    }
    Err(StoreError::Conflict)
}
