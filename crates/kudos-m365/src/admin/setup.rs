//! Making a site match the schema.
//!
//! Every write mends something that a survey found wrong. So the first run, a run after a failure,
//! a repair and a change of staff are all the same run. After a lost reply, the part of the survey
//! that called for the write is taken again.

use std::mem;

use kudos_core::keys::RowId;
use kudos_core::policy::Policy;
use kudos_core::programme::{Boards, Language, Settings};
use kudos_core::starting;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, read_after_write, write};
use kudos_schema::LISTS;
use kudos_schema::departments::TEAM_KEY;
use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::json;

use super::blueprint::has_optional_index;
use super::catalogue::SettingsRow;
use super::department_rows::team_fields;
use super::flaws::Flaw;
use super::list_survey::{ListSurvey, site_lists};
use super::rights::{CONTRIBUTOR, Grant, PASSAGE, Principal, SiteRights, grants};
use super::staff::Staff;
use super::survey::{Depth, Survey};
use super::upgrade::keying;
use super::upgrade::keys_row::{self, Keys};
use super::{SetupError, reach};
use crate::site::Site;
use crate::{lists, settings};

/// The permission levels, each list, the way through the site, and the settings.
pub const STEPS: usize = LISTS.len() + 3;

/// What the owner chose. `None` keeps what the site has.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub time_zone: Option<String>,
    pub staff: Option<Staff>,
    /// A new wall needs them, and any other keeps its own.
    pub answers: Option<Answers>,
    /// An empty list in place of a deleted one hides its rows for good, so it is never implied.
    pub replaces_lost_lists: bool,
}

/// What a works council would ask. None has a default.
#[derive(Clone, Copy, Debug)]
pub struct Answers {
    pub ranks_people: bool,
    pub opens_pages: bool,
    pub offers_my_team: bool,
}

/// Surveys the site. If more people can read the wall than senders are told, they are told.
pub async fn check(site: &Site, depth: Depth, watcher: &dyn Watcher) -> Result<Survey, SetupError> {
    let mut survey = Survey::take(site, depth).await?;
    if let Some(mut settings) = survey.settings() {
        // A group can be renamed.
        settings.audience = survey.staff().map_or(settings.audience, |staff| staff.name.clone());
        let readers = survey.readers_besides(&settings.audience).into_iter();
        let untold: Vec<_> =
            readers.filter(|name| !settings.other_readers.contains(name)).collect();
        settings.other_readers.extend(untold);
        store_settings(site, &mut survey, &settings, watcher).await?;
    }
    Ok(survey)
}

/// Calls `stepped` after each of the [`STEPS`], and gives a new survey of the result.
pub async fn set_up(
    site: &Site,
    choices: &Choices,
    stepped: &dyn Fn(),
    watcher: &dyn Watcher,
) -> Result<Survey, SetupError> {
    let mut survey = Survey::take(site, Depth::Rows).await?;
    if !survey.lost_lists().is_empty() && !choices.replaces_lost_lists {
        return Err(SetupError::ListsMissing);
    }
    let staff = match &choices.staff {
        Some(staff) => staff.principal(site).await?,
        None => survey.staff().ok_or(SetupError::StaffUnknown)?.clone(),
    };
    let mut wanted = wanted_settings(&survey, choices, &staff.name, site.language())?;

    // Before any right changes, so that wherever this stops, senders are told of every reader.
    if survey.settings().is_some() {
        store_settings(site, &mut survey, &wanted, watcher).await?;
    }

    // What the mark vouched for is gone, and it must not vouch for what takes its place.
    if survey.format > 1 && survey.settings.is_some() && !survey.has_key_columns() {
        keys_row::change(site, |keys| Keys { keyed_through: RowId(0), ..keys }, watcher).await?;
    }

    survey.rights.mend(site, &CONTRIBUTOR, watcher).await?;
    survey.rights.mend_reader(site, watcher).await?;
    stepped();
    for plan in LISTS {
        if let Some(list) = survey.lists.iter().find(|list| list.plan == plan) {
            build(site, list, &survey.rights, &staff, watcher).await?;
        }
        stepped();
    }
    admit_to_site(site, &mut survey.rights, &staff, watcher).await?;
    stepped();

    if !survey.has_history() {
        add_starting_departments(site, watcher).await?;
    }
    let mut result = Survey::take(site, Depth::Rows).await?;
    // Another owner may have saved values, boards or the time zone during the run.
    if let Some(latest) = result.settings() {
        wanted = Settings { audience: wanted.audience, ..latest };
    }
    wanted.other_readers = result.readers_besides(&staff.name);
    store_settings(site, &mut result, &wanted, watcher).await?;
    if survey.has_history() && result.can_be_keyed() {
        // The survey has read the rows below the mark, and found where to start.
        match mem::take(&mut result.wrongly_keyed).first() {
            Some(first) => keying::key_above(site, RowId(first.0 - 1), &|_| (), watcher).await?,
            None => keying::catch_up(site, watcher).await?,
        }
    }
    stepped();
    Ok(result)
}

pub(super) async fn build(
    site: &Site,
    found: &ListSurvey,
    rights: &SiteRights,
    staff: &Principal,
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    mend_list(site, found, &|list| list.flaws(rights, Some(staff)), watcher).await
}

/// Mends whatever `flaws_of` finds in a list, in that order, but for indexes. They come last, and one
/// that SharePoint refuses or is slow to build is left for the check to report.
pub(super) async fn mend_list(
    site: &Site,
    found: &ListSurvey,
    flaws_of: &dyn Fn(&ListSurvey) -> Vec<Flaw>,
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    let look_again =
        async || ListSurvey::take(site, &site_lists(site).await?, found.plan, found.format).await;
    let mend = async |list: &ListSurvey, flaw: &Flaw| {
        let is_mended = async || {
            let mut latest = match look_again().await {
                // A list that another owner is half-way through making is closed to this one.
                Err(SetupError::Store(error)) if error != StoreError::NoAccess => {
                    return Err(error);
                }
                Err(_) => return Ok(None),
                Ok(latest) => latest,
            };
            if matches!(flaw, Flaw::RowApart(_)) {
                latest.look_at_rows(site).await?;
            }
            Ok((latest.exists() && !flaws_of(&latest).contains(flaw)).then_some(()))
        };
        write(list.mend(site, flaw), is_mended, watcher).await
    };
    let mut changed = None;
    // A new list must stop inheriting at once, since until then the site's members can write to it.
    for flaw in [Flaw::Missing, Flaw::Inherits] {
        let list = changed.as_ref().unwrap_or(found);
        if flaws_of(list).contains(&flaw) {
            mend(list, &flaw).await?;
            changed = Some(ListSurvey { rows: found.rows.clone(), ..look_again().await? });
        }
    }
    let list = changed.as_ref().unwrap_or(found);
    let mut indexes = Vec::new();
    for flaw in flaws_of(list) {
        match flaw {
            Flaw::NoIndex(column) => indexes.push(column),
            Flaw::ColumnMissing(column) if has_optional_index(column) => {
                mend(list, &flaw).await?;
                indexes.push(column);
            }
            _ => mend(list, &flaw).await?,
        }
    }
    for column in indexes {
        match mend(list, &Flaw::NoIndex(column)).await {
            Err(StoreError::OverThreshold | StoreError::Failed(_) | StoreError::Unreachable) => {}
            outcome => outcome?,
        }
    }
    Ok(())
}

/// Lets the staff through the site to its lists, and shows them nothing else of it.
pub(super) async fn admit_to_site(
    site: &Site,
    rights: &mut SiteRights,
    staff: &Principal,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    // A grant on a list changes those on its site.
    *rights = SiteRights::read(site).await?;
    if reach::obstacle(site, rights, staff).await?.is_none() {
        return Ok(());
    }
    rights.mend(site, &PASSAGE, watcher).await?;
    let grant = Grant::new(staff, rights.level(&PASSAGE).ok_or(StoreError::Garbled)?);
    let is_held = async || Ok(grant.is_among(&grants(site, "web").await?).then_some(()));
    write(grant.add(site, "web"), is_held, watcher).await
}

async fn store_settings(
    site: &Site,
    survey: &mut Survey,
    wanted: &Settings,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let is_wanted = |row: &SettingsRow| row.settings().as_ref() == Ok(wanted);
    let is_stored = async || Ok(SettingsRow::read(site).await?.filter(is_wanted).map(drop));
    let earlier = survey.settings.as_ref().map_or("", |row| &row.stored);
    let stored = settings::write(wanted, survey.format, earlier);
    match &survey.settings {
        Some(row) if is_wanted(row) => return Ok(()),
        Some(row) => {
            if row.settings().is_err() {
                row.keep_copy(site, watcher).await?;
            }
            write(row.replace(site, &stored), is_stored, watcher).await?;
        }
        None => {
            let row = json!({ TITLE.name: settings::ROW_TITLE, SETTINGS.name: stored });
            let add = async { site.add_item(lists::SETTINGS, &row).await.map(drop) };
            write(add, is_stored, watcher).await?;
        }
    }
    survey.settings = read_after_write(async || SettingsRow::read(site).await, watcher).await?;
    Ok(())
}

async fn add_starting_departments(site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
    let read = async || site.all_items(lists::DEPARTMENTS, &format!("$select={TEAM_KEY}")).await;
    let present = read().await?;
    for team in starting::departments(site.language()) {
        if !present.iter().any(|item| item[TEAM_KEY.name] == team.key) {
            let find =
                async || Ok(read().await?.into_iter().find(|item| item[TEAM_KEY.name] == team.key));
            write(site.add_item(lists::DEPARTMENTS, &team_fields(&team)), find, watcher).await?;
        }
    }
    Ok(())
}

fn wanted_settings(
    survey: &Survey,
    choices: &Choices,
    audience: &str,
    language: Language,
) -> Result<Settings, SetupError> {
    let time_zone = choices.time_zone.clone().or_else(|| survey.time_zone());
    let starting = Settings {
        values: starting::values(language),
        ..Settings::starting(&time_zone.ok_or(StoreError::DamagedSettings)?, audience)
    };
    let mut wanted = match survey.settings() {
        Some(kept) => {
            Settings { time_zone: starting.time_zone, audience: starting.audience, ..kept }
        }
        None if survey.has_history() => survey.remains.restore(starting),
        None => {
            let Answers { ranks_people, opens_pages, offers_my_team } =
                choices.answers.ok_or(SetupError::Unanswered)?;
            let boards = if ranks_people { Boards::Named } else { Boards::TeamsOnly };
            Settings {
                boards,
                policy: Policy { opens_pages, offers_my_team, retention: None },
                ..starting
            }
        }
    };
    wanted.other_readers = survey.readers_besides(audience);
    // With the opt-outs lost, named boards would rank people who asked not to be.
    if wanted.boards == Boards::Named && survey.lost_lists().contains(&lists::PREFERENCES) {
        wanted.boards = Boards::Off;
    }
    Ok(wanted)
}
