//! Changing the settings and departments, without overwriting another owner's change.

use futures::future::join;
use kudos_core::editing::Revision;
use kudos_core::keys::RowId;
use kudos_core::programme::{Programme, Settings, Team};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::team::{TeamRow, standing};
use kudos_core::write::{Watcher, read_after_write, write};
use kudos_schema::departments::{RETIRED, TEAM_KEY};
use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::{Value, json};

use crate::site::Site;
use crate::{lists, rows, settings};

/// The programme, and the version of each row that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    pub programme: Programme,
    settings_row: SettingsRow,
    team_rows: Vec<(TeamRow, Version)>,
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
        let (row, departments) = join(SettingsRow::read(site), departments).await;
        let settings_row = row?.ok_or(StoreError::NotSetUp)?;
        let settings = settings_row.settings()?;
        let mut team_rows = Vec::new();
        for item in departments? {
            if let Some(row) = settings::team_row(&item) {
                team_rows.push((row, Version::of(&item)?));
            }
        }
        let rows: Vec<_> = team_rows.iter().map(|(row, _)| row.clone()).collect();
        let programme = Programme {
            settings,
            teams: standing(&rows),
            language: site.language(),
            never_used: Default::default(),
            is_upgraded: settings_row.format() >= Some(kudos_schema::FORMAT),
        };
        Ok(Self { programme, settings_row, team_rows })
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
            Err(_) => {}
        }
        outcome
    }

    async fn send(&self, site: &Site, revision: &Revision) -> StoreResult<()> {
        let team = match revision {
            Revision::Settings(settings) => {
                let stored = settings::write(settings, self.format(), &self.settings_row.stored);
                return self.settings_row.replace(site, &stored).await;
            }
            Revision::Team(team) => team,
        };
        match self.team_rows.iter().find(|(known, _)| known.team.key == team.key) {
            Some((_, version)) => version.merge(site, lists::DEPARTMENTS, &team_fields(team)).await,
            None => site.add_item(lists::DEPARTMENTS, &team_fields(team)).await.map(drop),
        }
    }
}

/// With the key even on a rename, since a row typed into the list by hand has none stored.
pub(super) fn team_fields(team: &Team) -> Value {
    json!({ "Title": team.label, TEAM_KEY.name: team.key, RETIRED.name: team.retired })
}

impl SettingsRow {
    pub async fn read(site: &Site) -> StoreResult<Option<Self>> {
        let Some(item) = settings::row(site).await? else { return Ok(None) };
        Ok(Some(Self { stored: rows::text(&item[SETTINGS.name]), version: Version::of(&item)? }))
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
