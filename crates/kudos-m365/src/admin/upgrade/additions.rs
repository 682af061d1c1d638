//! Adding the lists, columns and indexes of the new format. Nothing that a site has is changed.

use futures::future::try_join_all;
use kudos_core::store::StoreError;
use kudos_core::write::Watcher;
use kudos_schema::{CREATED, Column, FORMAT, LISTS, List};

use super::progress::{Progress, Stage};
use crate::admin::list_survey::{ListSurvey, site_lists};
use crate::admin::rights::{CONTRIBUTOR, Grant};
use crate::admin::setup::mend_list;
use crate::admin::survey::Survey;
use crate::admin::{Flaw, SetupError};
use crate::site::Site;

/// Succeeds only once it has seen every list and column there. `survey` is of the site in its old
/// format.
pub async fn make(
    site: &Site,
    survey: &mut Survey,
    report: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    report(Progress::new(Stage::Lists, 0, LISTS.len()));
    // Somebody else's list or column stops it here, before any write.
    let all = site_lists(site).await?;
    for list in try_join_all(LISTS.map(|plan| ListSurvey::take(site, &all, plan, FORMAT))).await? {
        let is_ours = list.plan.since > survey.format;
        for column in added_columns(&list, survey).filter(|column| column.name != CREATED.name) {
            let is_misfit = list.column_flaw(column) == Some(Flaw::ColumnType(column));
            if is_misfit || (!is_ours && list.has_foreign_column(column)) {
                return Err(SetupError::ForeignColumn(list.plan.name, column.name));
            }
        }
    }
    if survey.rights.level(&CONTRIBUTOR).is_none() {
        survey.rights.mend(site, &CONTRIBUTOR, watcher).await?;
    }

    for (place, plan) in LISTS.into_iter().enumerate() {
        complete(site, plan, survey, watcher).await?;
        report(Progress::new(Stage::Lists, place + 1, LISTS.len()));
    }
    Ok(())
}

/// A write can be refused because another owner has just made it, so this goes by the result, and
/// goes on for as long as that changes.
async fn complete(
    site: &Site,
    plan: &'static List,
    old: &Survey,
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    let (mut lacked_before, mut outcome) = (Vec::new(), Ok(()));
    loop {
        let list = ListSurvey::take(site, &site_lists(site).await?, plan, FORMAT).await?;
        let lacked = lacks(&list, old);
        let has_been_mended = outcome.is_ok() && !lacked_before.is_empty();
        if lacked.iter().all(|flaw| has_been_mended && matches!(flaw, Flaw::NoIndex(_))) {
            return Ok(());
        }
        if lacked_before.contains(&lacked) {
            return outcome.and(Err(StoreError::Conflict.into()));
        }
        lacked_before.push(lacked);
        outcome = mend_list(site, &list, &|list| lacks(list, old), watcher).await;
        if outcome == Err(StoreError::NoAccess.into()) {
            return outcome;
        }
    }
}

fn added_columns(list: &ListSurvey, old: &Survey) -> impl Iterator<Item = &'static Column> {
    list.plan.columns.iter().filter(|column| column.since.max(list.plan.since) > old.format)
}

/// What keeps `list` from the new format. Whatever else is wrong with an old list is for a repair.
fn lacks(list: &ListSurvey, old: &Survey) -> Vec<Flaw> {
    if list.plan.since <= old.format {
        let added = || added_columns(list, old);
        let mut flaws: Vec<_> = added().filter_map(|column| list.column_flaw(column)).collect();
        flaws.extend(list.lacks_versions().then_some(Flaw::NoVersions));
        flaws.extend(added().filter_map(|column| list.index_flaw(column)));
        return flaws;
    }
    let due = due_grants(list, old);
    let mut flaws = list.flaws(&old.rights, None);
    flaws.retain(|flaw| match flaw {
        Flaw::Excess(grant) => !grant.is_among(&due),
        Flaw::Twin(..) => false,
        _ => true,
    });
    if list.has_own_rights() {
        let absent = due.into_iter().filter(|grant| !grant.is_among(&list.grants));
        let absent: Vec<_> = absent.map(Flaw::Lacks).filter(|it| !flaws.contains(it)).collect();
        flaws.extend(absent);
    }
    flaws
}

/// A new list is open to the same people as the old one that staff use in the same way. So nobody
/// has to say who the staff are, and whoever an owner has admitted by hand stays admitted.
///
/// Nobody but the owners gets more than the staff do, or more than they hold on the old list.
fn due_grants(list: &ListSurvey, old: &Survey) -> Vec<Grant> {
    let Some(model) = old.lists.iter().find(|model| model.plan.access == list.plan.access) else {
        return Vec::new();
    };
    let Some(staff_level) = list.staff_level(&old.rights) else { return Vec::new() };
    let held = if model.has_own_rights() { &model.grants } else { &old.rights.grants };
    let mut due = Vec::new();
    for Grant { to, level } in held {
        if !level.shows_rows() || old.rights.owners.iter().any(|owner| owner.id == to.id) {
            continue;
        }
        let capped = match level {
            _ if level.allows_no_more_than(staff_level) => level,
            _ if level.lets_add_rows() => staff_level,
            _ => old.rights.reader(),
        };
        let grant = Grant::new(to, capped);
        if !grant.is_among(&due) {
            due.push(grant);
        }
    }
    due
}
