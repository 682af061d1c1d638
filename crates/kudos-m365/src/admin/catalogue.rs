//! Changing the settings and departments, without overwriting another owner's change.

use futures::future::join;
use kudos_core::editing::Revision;
use kudos_core::keys::RowId;
use kudos_core::programme::{Programme, Settings};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::team::{TeamRow, standing};
use kudos_core::write::{Watcher, read_after_write, write};
use kudos_schema::departments::RETIRED;
use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::{Value, json};

use super::department_rows::{RowWrite, later_writes, writes};
use crate::batch::{self, Part};
use crate::layout::json_of;
use crate::refusal::is_bad_request;
use crate::site::Site;
use crate::{lists, rows, settings};

/// The programme, and the version of each row that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    pub programme: Programme,
    settings_row: SettingsRow,
    team_rows: Vec<TeamRow>,
    /// In the order of those rows.
    team_versions: Vec<Version>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SettingsRow {
    pub stored: String,
    version: Version,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Version {
    id: RowId,
    etag: String,
}

impl Catalogue {
    pub async fn load(site: &Site) -> StoreResult<Self> {
        let columns = format!("$select=*,{RETIRED}");
        let departments = site.all_items(lists::DEPARTMENTS, &columns);
        let (rows, departments) = join(settings::rows(site), departments).await;
        let rows = rows?;
        let row = rows.iter().find(|row| row[TITLE.name] == settings::ROW_TITLE);
        let settings_row = SettingsRow::of(row.ok_or(StoreError::NotSetUp)?)?;
        let settings = settings_row.settings()?;
        let (mut team_rows, mut team_versions) = (Vec::new(), Vec::new());
        for item in departments? {
            if let Some(row) = settings::team_row(&item) {
                team_rows.push(row);
                team_versions.push(Version::of(&item)?);
            }
        }
        let programme = Programme {
            settings,
            teams: standing(&team_rows),
            language: site.language(),
            never_used: settings::never_used(
                &json_of(site, &rows, settings::USAGE_ROW).unwrap_or_default(),
            ),
            is_upgraded: settings_row.format() >= Some(kudos_schema::FORMAT),
        };
        Ok(Self { programme, settings_row, team_rows, team_versions })
    }

    /// The stored format of the site.
    pub fn format(&self) -> u64 {
        self.settings_row.format().unwrap_or(1)
    }

    /// Writes `revision` and reads everything again, so after a [`StoreError::Conflict`] this holds
    /// what the other owner saved.
    pub async fn save(
        &mut self,
        site: &Site,
        revision: &Revision,
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        let is_stored = async || {
            let latest = Self::load(site).await?;
            Ok(revision.is_in(&self.programme, &latest.programme).then_some(()))
        };
        let outcome = match write(self.send(site, revision), is_stored, watcher).await {
            // The key was taken, or the row deleted, since we read it.
            Err(StoreError::Duplicate | StoreError::NotFound) => Err(StoreError::Conflict),
            outcome => outcome,
        };
        match outcome {
            Ok(()) => *self = read_after_write(async || Self::load(site).await, watcher).await?,
            Err(StoreError::Conflict) => *self = Self::load(site).await?,
            // Several rows can be stored in part.
            Err(_) if !matches!(revision, Revision::Settings(_)) => {
                if let Ok(latest) = Self::load(site).await {
                    *self = latest;
                }
            }
            Err(_) => {}
        }
        outcome
    }

    async fn send(&self, site: &Site, revision: &Revision) -> StoreResult<()> {
        if let Revision::Settings(settings) = revision {
            let stored = settings::write(settings, self.format(), &self.settings_row.stored);
            return self.settings_row.replace(site, &stored).await;
        }
        let writes = writes(revision, &self.programme, &self.team_rows);
        self.send_rows(site, &writes.ok_or(StoreError::NotFound)?).await?;
        self.send_rows(site, &later_writes(revision, &self.programme, &self.team_rows)).await
    }

    async fn send_rows(&self, site: &Site, writes: &[RowWrite]) -> StoreResult<()> {
        match writes {
            [] => Ok(()),
            [RowWrite::Add(fields)] => site.add_item(lists::DEPARTMENTS, fields).await.map(drop),
            [RowWrite::Change(place, fields)] => {
                self.team_versions[*place].merge(site, lists::DEPARTMENTS, fields).await
            }
            [RowWrite::Recycle(place)] => {
                site.recycle(lists::DEPARTMENTS, self.team_versions[*place].id).await
            }
            many => self.send_in_batches(site, many).await,
        }
    }

    async fn send_in_batches(&self, site: &Site, writes: &[RowWrite]) -> StoreResult<()> {
        // This finds the list, whatever it is called now.
        site.has_item(lists::DEPARTMENTS, RowId(0)).await?;
        let list = site
            .known_path(lists::DEPARTMENTS)
            .ok_or(StoreError::MissingList(lists::DEPARTMENTS))?;
        let row = |place: usize| format!("{list}/items({})", self.team_versions[place].id);
        let part = |write: &RowWrite| match write {
            RowWrite::Add(fields) => Part::post(format!("{list}/items"), fields),
            RowWrite::Change(place, fields) => {
                Part::merge(row(*place), &self.team_versions[*place].etag, fields)
            }
            RowWrite::Recycle(place) => Part::post(format!("{}/recycle", row(*place)), &json!({})),
        };
        let parts: Vec<_> = writes.iter().map(part).collect();
        match batch::send(site, &parts).await?.into_iter().find_map(Result::err) {
            // SharePoint answers 404 or 400 for a row that is gone.
            Some(error) if error == StoreError::NotFound || is_bad_request(&error) => {
                let has_changed = Self::load(site).await?.has_lost_a_row_of(self);
                Err(if has_changed { StoreError::Conflict } else { error })
            }
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    fn has_lost_a_row_of(&self, earlier: &Self) -> bool {
        let is_here = |old: &Version| self.team_versions.iter().any(|now| now.id == old.id);
        !earlier.team_versions.iter().all(is_here)
    }
}

impl SettingsRow {
    pub async fn read(site: &Site) -> StoreResult<Option<Self>> {
        settings::row(site).await?.as_ref().map(Self::of).transpose()
    }

    fn of(item: &Value) -> StoreResult<Self> {
        Ok(Self { stored: rows::text(&item[SETTINGS.name]), version: Version::of(item)? })
    }

    /// The text of each version that the list keeps, newest first.
    pub async fn versions(&self, site: &Site) -> StoreResult<Vec<String>> {
        let row = site.item_path(lists::SETTINGS, self.version.id).await?;
        let versions = site.collection(&format!("{row}/versions")).await?;
        Ok(versions.iter().map(|version| rows::text(&version[SETTINGS.name])).collect())
    }

    pub fn settings(&self) -> StoreResult<Settings> {
        settings::read(&self.stored)
    }

    /// `None` where the settings are damaged.
    pub fn format(&self) -> Option<u64> {
        self.settings().ok()?;
        serde_json::from_str::<Value>(&self.stored).ok()?["format"].as_u64()
    }

    /// Saves the text in a row of its own, once for each version, before a repair replaces it.
    pub async fn keep_copy(&self, site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
        let title = format!("damaged settings {} {}", self.version.id, self.version.etag);
        let copy = json!({ TITLE.name: title, SETTINGS.name: self.stored });
        let find = async || {
            let rows =
                site.all_items(lists::SETTINGS, &format!("$select={TITLE},{SETTINGS}")).await?;
            Ok(rows.into_iter().find(|row| row[TITLE.name] == title))
        };
        write(site.add_item(lists::SETTINGS, &copy), find, watcher).await.map(drop)
    }

    pub async fn replace(&self, site: &Site, stored: &str) -> StoreResult<()> {
        self.version.merge(site, lists::SETTINGS, &json!({ SETTINGS.name: stored })).await
    }
}

impl Version {
    fn of(item: &Value) -> StoreResult<Self> {
        let (id, etag) =
            rows::row_id(item).zip(item["@odata.etag"].as_str()).ok_or(StoreError::Garbled)?;
        Ok(Self { id, etag: etag.into() })
    }

    async fn merge(&self, site: &Site, list: &'static str, fields: &Value) -> StoreResult<()> {
        site.change_item(list, self.id, &self.etag, fields).await
    }
}
