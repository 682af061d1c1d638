//! An import's steps, in order.

use kudos_core::editing::{Revision, checked_team, with_value};
use kudos_core::programme::{CompanyValue, Team};
use kudos_core::store::{Store, StoreResult};
use kudos_core::write::Watcher;
use kudos_import::{Cause, Choices, Plan, Refusal};

use super::error::ImportError;
use super::log::{Import, State, imports};
use super::parties::Parties;
use super::steps::Fate;
use super::writing::Writer;
use crate::admin::catalogue::Catalogue;
use crate::admin::upgrade::keying;
use crate::batch::{MOST_PARTS, patiently};
use crate::site::Site;
use crate::voucher::Among;
use crate::{ListStore, lists, rows, settings};

pub struct Request<'a> {
    /// Its values and teams must exist by now.
    pub plan: &'a Plan,
    pub choices: &'a Choices,
    pub title: &'a str,
    /// Random. It is used unless an import of the same table is unfinished.
    pub key: &'a str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub written: usize,
    pub rejected: Vec<Refusal>,
}

/// Makes the values and the teams that `plan` lacks. It must then be made again.
///
/// A new value is retired, so that bringing history changes nothing on the compose card.
pub async fn make_labels(
    site: &Site,
    catalogue: &mut Catalogue,
    plan: &Plan,
    watcher: &dyn Watcher,
) -> Result<(), ImportError> {
    *catalogue = Catalogue::load(site).await?;

    let mut settings = catalogue.programme.settings.clone();
    for label in plan.entries.values.new_ones(&plan.values) {
        if catalogue.programme.value_named(label).is_none() {
            let (label, icon) = (label.into(), "star".into());
            settings = with_value(
                &settings,
                &CompanyValue { label, icon, retired: true, ..CompanyValue::default() },
            )?;
        }
    }
    if settings != catalogue.programme.settings {
        catalogue.save(site, &Revision::Settings(settings), watcher).await?;
    }
    let (mut programme, known) = (catalogue.programme.clone(), catalogue.programme.teams.len());
    for label in plan.entries.teams.new_ones(&plan.teams) {
        if programme.team_named(label).is_none() {
            let team = checked_team(&programme, &Team { label: label.into(), ..Team::default() })?;
            programme.teams.push(team);
        }
    }
    if programme.teams.len() > known {
        catalogue.save(site, &Revision::Teams(programme.teams.split_off(known)), watcher).await?;
    }
    Ok(())
}

/// Writes the plan's rows, and tells `counted` how many are done.
pub async fn run(
    site: &Site,
    Request { plan, choices, title, key }: Request<'_>,
    counted: &dyn Fn(usize),
    watcher: &dyn Watcher,
) -> Result<Outcome, ImportError> {
    let (source, rows) = (plan.entries.table.fingerprint(), plan.rows());
    let mut import =
        match imports(site, watcher).await?.into_iter().find(|one| one.is_resumed_by(&source)) {
            Some(import) => import,
            None if rows == 0 => return Ok(Outcome::default()),
            None => {
                let headings = choices.columns.headings(&plan.entries.table);
                let choices = Choices { headings, ..choices.clone() };
                Import::begin(site, (key, title), (source, rows, choices), watcher).await?
            }
        };
    let mut writer = Writer {
        site,
        plan,
        import: &import.key,
        voucher: import.voucher()?,
        login: patiently(site, async || ListStore::new(site.clone()).viewer().await).await?.login,
        parties: Parties::new(plan),
        watcher,
    };
    let (mut outcome, mut done) = (Outcome::default(), 0);
    for (among, all) in [(Among::Kudos, &plan.kudos), (Among::Responses, &plan.responses)] {
        // One goes first, to show that SharePoint keeps an author and a date.
        let (first, rest) = all.split_at(all.len().min(1));
        for some in first.chunks(1).chain(rest.chunks(MOST_PARTS)) {
            counted(done);
            for (planned, fate) in some.iter().zip(writer.write(among, some).await?) {
                match fate {
                    Fate::Written => outcome.written += 1,
                    Fate::WasThere => {}
                    Fate::Rejected(words) => {
                        outcome
                            .rejected
                            .push(Refusal { row: planned.row, cause: Cause::Rejected(words) });
                    }
                    Fate::NotKept => return Err(ImportError::NotKept),
                }
            }
            done += some.len();
        }
    }
    counted(done);
    forget_usage(site).await?;
    import.details.state = State::Finished;
    import.details.rows = import.details.rows.saturating_sub(outcome.rejected.len());
    import.save(site, watcher).await?;
    // This only makes a person's kudos quicker to find, and the next visit to Manage tries again.
    _ = keying::catch_up(site, watcher).await;
    Ok(outcome)
}

/// A retired value or team that was noted as never used may have kudos now.
async fn forget_usage(site: &Site) -> StoreResult<()> {
    let stored = patiently(site, async || settings::rows(site).await).await?;
    match stored.iter().find(|row| row["Title"] == settings::USAGE_ROW).and_then(rows::row_id) {
        Some(id) => patiently(site, async || site.recycle(lists::SETTINGS, id).await).await,
        None => Ok(()),
    }
}
