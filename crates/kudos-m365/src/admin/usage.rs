//! Which values and teams are on no kudos. Neither key has an index, so it takes a look at every row.

use std::cell::RefCell;

use kudos_core::editing::{Revision, without_values};
use kudos_core::programme::{EntryKeys, Programme};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use kudos_schema::Column;
use kudos_schema::kudos::{GIVER_TEAM_KEY, TEAM_KEY, VALUE_KEY};
use kudos_schema::settings::{SETTINGS, TITLE};
use serde_json::{Value, json};

use super::catalogue::Catalogue;
use super::lookup::each_page;
use crate::filters::has_text;
use crate::layout::json_of;
use crate::lists::{self, KUDOS};
use crate::long_lists::{OR, Unsifted, how_many_fit};
use crate::rows;
use crate::settings::{self, USAGE_ROW};
use crate::site::Site;

/// Those `among` some that no row of the kudos list names, hidden and broken rows included.
pub async fn unused(
    site: &Site,
    programme: &Programme,
    among: &EntryKeys,
) -> StoreResult<EntryKeys> {
    let team_columns: &[Column] =
        if programme.is_upgraded { &[TEAM_KEY, GIVER_TEAM_KEY] } else { &[TEAM_KEY] };
    let left = RefCell::new(among.clone());
    let take = |items: Vec<Value>| {
        let EntryKeys { values, teams } = &mut *left.borrow_mut();
        let keys_in = |column: &Column| -> std::collections::HashSet<_> {
            items.iter().filter_map(|item| item[column.name].as_str()).collect()
        };
        let named = keys_in(&VALUE_KEY);
        values.retain(|key| !named.contains(key.as_str()));
        for named in team_columns.iter().map(keys_in) {
            teams.retain(|key| {
                !programme.keys_under(key).iter().any(|key| named.contains(key.as_str()))
            });
        }
    };
    let conditions = || {
        let EntryKeys { values, teams } = &*left.borrow();
        let mut all: Vec<_> = values.iter().map(|key| has_text(VALUE_KEY, key)).collect();
        for key in teams.iter().flat_map(|key| programme.keys_under(key)) {
            all.extend(team_columns.iter().map(|column| has_text(*column, &key)));
        }
        all
    };
    let columns: Vec<_> = team_columns.iter().map(|column| column.name).collect();
    let select = format!("$select={VALUE_KEY},{}", columns.join(","));
    match sift_while_any(site, &select, &conditions, &take).await {
        Err(StoreError::OverThreshold) => {
            each_page(site, KUDOS, &select, &mut |items| take(items)).await?
        }
        outcome => outcome?,
    }
    Ok(left.into_inner())
}

/// From the newest rows, until no conditions are left.
async fn sift_while_any(
    site: &Site,
    select: &str,
    conditions: &dyn Fn() -> Vec<String>,
    take: &dyn Fn(Vec<Value>),
) -> StoreResult<()> {
    if conditions().is_empty() {
        return Ok(());
    }
    let mut left = Unsifted { floor: 0, top: site.highest_id(KUDOS).await? };
    while left.top > 0 {
        let filter = match conditions() {
            none if none.is_empty() => break,
            few if few.len() <= how_many_fit(&few) => few.join(OR),
            _ => String::new(),
        };
        left = site.sift(KUDOS, select, &filter, left, take).await?;
    }
    Ok(())
}

/// Deletes those of the `wanted` that are unused at this moment, and gives them.
pub async fn delete_unused(
    site: &Site,
    catalogue: &mut Catalogue,
    wanted: &EntryKeys,
    watcher: &dyn Watcher,
) -> StoreResult<EntryKeys> {
    // Another owner may have merged a team with kudos into one of them.
    *catalogue = Catalogue::load(site).await?;
    let mut wanted = wanted.clone();
    let is_merged =
        |key: &String| catalogue.programme.team(key).is_some_and(|heir| heir.key != *key);
    wanted.teams.retain(|key| !is_merged(key));
    let unused = unused(site, &catalogue.programme, &wanted).await?;
    if !unused.values.is_empty() {
        let settings = without_values(&catalogue.programme.settings, &unused.values);
        catalogue.save(site, &Revision::Settings(settings), watcher).await?;
    }
    if !unused.teams.is_empty() {
        catalogue.save(site, &Revision::DeleteTeams(unused.teams.clone()), watcher).await?;
    }
    Ok(unused)
}

/// Checks the entries that were retired since the last check, and stores which were never used.
/// That has a row of its own, so it clashes with no owner's save.
pub async fn note_retired(
    site: &Site,
    programme: &Programme,
    watcher: &dyn Watcher,
) -> StoreResult<EntryKeys> {
    let rows = settings::rows(site).await?;
    let stored = json_of(site, &rows, USAGE_ROW).unwrap_or_default();
    let (retired, mut never_used) = (programme.retired(), settings::never_used(&stored));
    let checked = EntryKeys {
        values: settings::texts(&stored["values"]),
        teams: settings::texts(&stored["teams"]),
    };
    // A merge brings a team another's kudos, so each key of it is noted.
    let all_keys = retired.teams.iter().flat_map(|key| programme.keys_under(key)).collect();
    let now_checked = EntryKeys { teams: all_keys, ..retired.clone() };
    if checked == now_checked {
        return Ok(never_used);
    }

    let mut due = retired.clone();
    due.values.retain(|key| !checked.values.contains(key));
    due.teams
        .retain(|key| !programme.keys_under(key).iter().all(|key| checked.teams.contains(key)));
    never_used.values.retain(|key| retired.values.contains(key) && !due.values.contains(key));
    never_used.teams.retain(|key| retired.teams.contains(key) && !due.teams.contains(key));
    let found = unused(site, programme, &due).await?;
    never_used.values.extend(found.values);
    never_used.teams.extend(found.teams);

    let usage = json!({
        "values": now_checked.values, "unusedValues": never_used.values,
        "teams": now_checked.teams, "unusedTeams": never_used.teams,
    });
    let fields = json!({ TITLE.name: USAGE_ROW, SETTINGS.name: usage.to_string() });
    let store = async {
        match rows.iter().find(|row| row[TITLE.name] == USAGE_ROW).and_then(rows::row_id) {
            Some(id) => site.change_item(lists::SETTINGS, id, "*", &fields).await,
            None => site.add_item(lists::SETTINGS, &fields).await.map(drop),
        }
    };
    let is_stored = async || {
        let latest = json_of(site, &settings::rows(site).await?, USAGE_ROW);
        Ok((latest.as_ref() == Some(&usage)).then_some(()))
    };
    write(store, is_stored, watcher).await?;
    Ok(never_used)
}
