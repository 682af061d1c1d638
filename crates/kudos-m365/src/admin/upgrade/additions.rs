//! Adding the lists, columns and indexes of the new format. Nothing that a site has is changed.

use futures::future::try_join_all;
use kudos_core::store::StoreError;
use kudos_core::write::Watcher;
use kudos_schema::{CREATED, FORMAT, LISTS, List};

use super::progress::{Progress, Stage};
use crate::admin::list_survey::{ListSurvey, site_lists};
use crate::admin::rights::{CONTRIBUTOR, Grant};
use crate::admin::setup::mend_list;
use crate::admin::survey::Survey;
use crate::admin::{Flaw, SetupError};
use crate::site::Site;

/// Succeeds only once it has seen all of them there. `survey` is of the site in its old format.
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
        for flaw in lacks(&list, survey) {
            if let Flaw::ColumnType(column) = flaw {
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
        // The wall is as exact without the index on the date, so a list that is too long for one passes.
        let is_too_long = outcome == Err(StoreError::OverThreshold.into());
        if lacked.iter().all(|flaw| is_too_long && is_date_index(flaw)) {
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

fn is_date_index(flaw: &Flaw) -> bool {
    matches!(flaw, Flaw::ColumnOptions(column) if column.name == CREATED.name)
}

/// What keeps `list` from the new format. Whatever else is wrong with an old list is for a repair.
fn lacks(list: &ListSurvey, old: &Survey) -> Vec<Flaw> {
    if list.plan.since <= old.format {
        let added = list.plan.columns.iter().filter(|column| column.since > old.format);
        let mut flaws: Vec<_> = added.filter_map(|column| list.column_flaw(column)).collect();
        flaws.extend(list.lacks_versions().then_some(Flaw::NoVersions));
        flaws.sort_by_key(is_date_index);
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
fn due_grants(list: &ListSurvey, old: &Survey) -> Vec<Grant> {
    let Some(model) = old.lists.iter().find(|model| model.plan.access == list.plan.access) else {
        return Vec::new();
    };
    if model.has_own_rights() {
        return model.grants.clone();
    }
    // The site's own levels would let its members edit the rows, so they get the staff's.
    let on_site = old.rights.grants.iter().filter(|grant| grant.level.shows_rows());
    let others =
        on_site.map(|grant| &grant.to).filter(|reader| !old.rights.owners.contains(reader));
    let mut readers: Vec<_> = others.collect();
    readers.dedup();
    let level = list.staff_level(&old.rights);
    readers.into_iter().filter_map(|reader| Some(Grant::new(reader, level?))).collect()
}
