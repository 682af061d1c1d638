//! What can be saved of damaged settings.

use kudos_core::policy::Policy;
use kudos_core::programme::{Boards, CompanyValue, Settings};
use kudos_core::store::StoreResult;
use kudos_schema::{CREATED, FORMAT};
use serde_json::{Deserializer, Value};

use super::catalogue::SettingsRow;
use super::list_survey::ListSurvey;
use super::upgrade::keys_row;
use crate::refusal::is_bad_request;
use crate::site::Site;
use crate::{lists, settings};

const MOST_GUARDED: Policy = Policy { opens_pages: false, ..Policy::UNASKED };

/// The last version that could be read, and over it whatever the damaged text still says.
#[derive(Default)]
pub(super) struct Remains {
    pub time_zone: Option<String>,
    /// The highest that the text or its last good version names.
    format: Option<u64>,
    boards: Option<Boards>,
    policy: Option<Policy>,
    tells_in_teams: bool,
    page: String,
    links_open_teams: bool,
    teams_app: String,
    values: Vec<CompanyValue>,
}

impl Remains {
    pub async fn of(site: &Site, damaged: &SettingsRow) -> StoreResult<Self> {
        let versions = damaged.versions(site).await?;
        let last_good = versions.iter().find(|stored| settings::read(stored).is_ok());
        Ok(Self::read(&damaged.stored, last_good.map_or("", String::as_str)))
    }

    /// `starting`, with all that was saved. The owners may have turned the boards off, so where
    /// that choice is lost they are off, and likewise colleagues' pages.
    pub fn restore(&self, starting: Settings) -> Settings {
        let values = if self.values.is_empty() { &starting.values } else { &self.values }.clone();
        Settings {
            boards: self.boards.unwrap_or(Boards::Off),
            policy: self.policy.unwrap_or(MOST_GUARDED),
            values,
            tells_in_teams: self.tells_in_teams,
            page: self.page.clone(),
            links_open_teams: self.links_open_teams,
            teams_app: self.teams_app.clone(),
            ..starting
        }
    }

    /// The format of a wall that has been in use and whose settings can't say. `surveyed` are its
    /// lists of every format. In doubt it is 1, which the upgrade mends without calling a list lost.
    pub async fn format(&self, site: &Site, surveyed: &[ListSurvey]) -> StoreResult<u64> {
        let additions = surveyed.iter().flat_map(|list| {
            let columns = list.plan.columns.iter().filter(|column| column.name != CREATED.name);
            let added = columns.filter(|column| column.since.max(list.plan.since) > 1);
            added.map(|column| list.has_column(column))
        });
        let is_present: Vec<_> = additions.collect();
        if !is_present.contains(&true) {
            return Ok(1);
        }
        // Either an upgrade stopped half-way, or something has been deleted since it ended.
        let is_upgraded = !is_present.contains(&false)
            || self.format == Some(FORMAT)
            || surveyed.iter().any(|list| list.plan.since > 1 && list.item_count() > 0)
            || has_keys_row(site, surveyed).await?;
        Ok(if is_upgraded { FORMAT } else { 1 })
    }

    fn read(damaged: &str, last_good: &str) -> Self {
        let format = [damaged, last_good].map(|text| field_in(text, "format")?.as_u64());
        let last_good = settings::read(last_good).ok();
        let field = |name| field_in(damaged, name);
        let objects =
            damaged.match_indices('{').filter_map(|(start, _)| leading_json(&damaged[start..]));
        let readable: Vec<_> =
            objects.filter_map(|object| settings::company_value(&object)).collect();

        let mut values = last_good.as_ref().map(|good| good.values.clone()).unwrap_or_default();
        for value in readable {
            match values.iter_mut().find(|known| known.key == value.key) {
                Some(known) => *known = value,
                None => values.push(value),
            }
        }
        let text = |name| field(name).and_then(|text| text.as_str().map(str::to_owned));
        let flag = |name| field(name).and_then(|flag| flag.as_bool());
        let time_zone = text("timeZone");
        let boards = field("boards").as_ref().and_then(settings::boards);
        let good = last_good.clone().unwrap_or_else(|| Settings::starting("", ""));
        // Fields are in alphabetical order, so the choice of pages would stand between these two.
        let shows_no_choice = boards.is_some() && field("format").is_some();
        let otherwise = if shows_no_choice { Policy::UNASKED } else { MOST_GUARDED };
        let earlier = last_good.as_ref().map_or(otherwise, |good| good.policy);
        let policy = settings::policy(&|name| field_in(damaged, name).unwrap_or_default(), earlier);
        Self {
            policy: policy.or(Some(earlier)),
            tells_in_teams: flag("tellsInTeams").unwrap_or(good.tells_in_teams),
            page: text("page").unwrap_or(good.page),
            links_open_teams: flag("linksOpenTeams").unwrap_or(good.links_open_teams),
            teams_app: text("teamsApp").unwrap_or(good.teams_app),
            format: format.into_iter().max().flatten(),
            boards: boards.or(last_good.as_ref().map(|good| good.boards)),
            time_zone: time_zone.or(last_good.map(|good| good.time_zone)),
            values,
        }
    }
}

async fn has_keys_row(site: &Site, surveyed: &[ListSurvey]) -> StoreResult<bool> {
    if !surveyed.iter().any(|list| list.plan.name == lists::SETTINGS && list.exists()) {
        return Ok(false);
    }
    match keys_row::exists(site).await {
        // The list has lost its column.
        Err(error) if is_bad_request(&error) => Ok(false),
        outcome => outcome,
    }
}

/// The value that follows `"name":` in what may no longer be JSON.
fn field_in(text: &str, name: &str) -> Option<Value> {
    let (_, rest) = text.split_once(&format!("\"{name}\""))?;
    leading_json(rest.trim_start().strip_prefix(':')?)
}

/// The JSON value that `text` starts with, whatever follows it.
fn leading_json(text: &str) -> Option<Value> {
    Deserializer::from_str(text).into_iter().next()?.ok()
}
