//! Moving all added thanks from the kudos to the responses, a batch at a time.

use std::collections::HashSet;

use kudos_core::keys::RowId;
use kudos_core::store::StoreError;
use kudos_core::write::Watcher;

use super::old_thanks;
use super::patience::{MOST_TRIES, Patience};
use super::progress::{Progress, Stage};
use super::responses::Responses;
use super::transfer::{Hindrance, Paths, Step, Transfer};
use crate::admin::SetupError;
use crate::batch::{MOST_PARTS, Part};
use crate::lists;
use crate::site::Site;

/// A move takes five looks. Far more means that somebody keeps undoing it.
const MOST_LOOKS: usize = 40;
/// When this many fail alike and none succeeds, the cause is not in their rows.
const SAMPLE: usize = 20;

pub struct Moved {
    pub thanks_left: usize,
    /// How many rows are left above the mark.
    pub rows_to_key: usize,
    /// What stopped the move, where SharePoint kept failing.
    pub server_error: Option<SetupError>,
}

struct Mover<'a> {
    site: &'a Site,
    paths: &'a Paths,
    responses: Responses,
    watcher: &'a dyn Watcher,
}

/// `rows` is the length of the list of kudos, and `mark` how far they are keyed.
pub async fn move_all(
    site: &Site,
    paths: &Paths,
    rows: usize,
    mark: RowId,
    report: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> Result<Moved, SetupError> {
    let searched = |done| report(Progress::new(Stage::Searching, done, rows));
    searched(0);
    let mut mover = Mover { site, paths, responses: Responses::default(), watcher };
    mover.responses.refresh(site, None).await?;
    let found = old_thanks::find(site, mark, &searched).await?;
    let mut transfers: Vec<_> = found.thanks.into_iter().map(Transfer::new).collect();
    let unkeyed = |transfers: &[Transfer]| {
        transfers.iter().flat_map(|it| &it.old.rows).filter(|id| **id > mark).count()
    };
    let other_rows = found.unkeyed_rows - unkeyed(&transfers);
    let server_error = match mover.move_in_batches(&mut transfers, report).await {
        Ok(()) => None,
        Err(error) if is_server_error(&error) => Some(error),
        Err(error) => return Err(error),
    };
    Ok(Moved {
        thanks_left: transfers.iter().filter(|it| !it.old.rows.is_empty()).count(),
        rows_to_key: other_rows + unkeyed(&transfers),
        server_error,
    })
}

fn is_server_error(error: &SetupError) -> bool {
    matches!(error, SetupError::Store(StoreError::Failed(failure)) if failure.status >= 500)
}

impl Mover<'_> {
    async fn move_in_batches(
        &mut self,
        transfers: &mut [Transfer],
        report: &dyn Fn(Progress),
    ) -> Result<(), SetupError> {
        self.discard_orphans(transfers).await?;
        let (all, mut done) = (transfers.len(), 0);
        let mut is_hopeless = false;
        for some in transfers.chunks_mut(MOST_PARTS) {
            report(Progress::new(Stage::Moving, done, all));
            done += some.len();
            if is_hopeless {
                some.iter_mut().for_each(|it| it.hindrance = Some(Hindrance::NotKept));
                // They may have rows from an earlier run to clear away.
                if some.iter().all(|it| it.row(&self.responses).is_none()) {
                    continue;
                }
            }
            self.finish(some).await?;
            match common_hindrance(some) {
                Some(Hindrance::NotKept) => is_hopeless = true,
                Some(Hindrance::Refused(cause)) if is_server_error(&cause.clone().into()) => {
                    return Err(cause.clone().into());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Looks at the site and sends each transfer's next write, until none has one.
    async fn finish(&mut self, transfers: &mut [Transfer]) -> Result<(), SetupError> {
        let mut patience = Patience::default();
        for _ in 0..MOST_LOOKS {
            let known = transfers.iter().filter_map(|it| it.row(&self.responses));
            self.responses.refresh(self.site, known.map(|row| row.id).min()).await?;
            let old_rows = transfers.iter().flat_map(|it| it.old.rows.iter().copied());
            let present = old_thanks::still_there(self.site, old_rows.collect()).await?;

            let (mut parts, mut steps) = (Vec::new(), Vec::new());
            for transfer in transfers.iter_mut() {
                if let Some((step, own)) = transfer.next(&self.responses, &present, self.paths) {
                    steps.push((transfer, step, own.len()));
                    parts.extend(own);
                }
            }
            if parts.is_empty() {
                return Ok(());
            }
            let Some(outcomes) = patience.send(self.site, parts, self.watcher).await? else {
                continue;
            };
            let mut outcomes = outcomes.into_iter();
            for (transfer, step, parts) in steps {
                let worst = outcomes.by_ref().take(parts).reduce(Result::and);
                let noted = transfer.note(step, worst.ok_or(StoreError::Garbled)?, &self.responses);
                if let (Err(cause), Step::Discard(row)) = (noted, step) {
                    return Err(SetupError::RowsRefused(lists::RESPONSES, vec![row], cause));
                }
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// Deletes what an earlier run left unfinished of thanks that have been taken back since.
    ///
    /// The responses were read before the old rows. So where another owner has recycled those, the
    /// response has changed since, and its ETag protects it.
    async fn discard_orphans(&mut self, transfers: &[Transfer]) -> Result<(), SetupError> {
        let claimed: HashSet<_> =
            transfers.iter().filter_map(|it| Some(it.row(&self.responses)?.id)).collect();
        let unclaimed = self.responses.unfinished().filter(|row| !claimed.contains(&row.id));
        let mut orphans: Vec<_> = unclaimed.map(|row| (row.id, row.etag.clone())).collect();
        let (mut patience, mut tries) = (Patience::default(), 0);
        while let Some(&(first, _)) = orphans.first() {
            let delete = |(id, etag): &(RowId, String)| {
                Part::delete(format!("{}/items({id})", self.paths.responses), etag)
            };
            let parts = orphans.iter().map(delete).collect();
            let outcomes = patience.send(self.site, parts, self.watcher).await?;
            tries += u32::from(outcomes.is_some());
            self.responses.refresh(self.site, Some(first)).await?;
            orphans
                .retain(|(id, etag)| self.responses.get(*id).is_some_and(|row| row.etag == *etag));
            if tries == MOST_TRIES && !orphans.is_empty() {
                let cause = outcomes.into_iter().flatten().find_map(Result::err);
                let rows = orphans.into_iter().map(|(id, _)| id).collect();
                return Err(SetupError::RowsRefused(
                    lists::RESPONSES,
                    rows,
                    cause.unwrap_or(StoreError::Garbled),
                ));
            }
        }
        Ok(())
    }
}

/// What has stopped all of `transfers`, leavers aside, if they are enough to judge by.
fn common_hindrance(transfers: &[Transfer]) -> Option<&Hindrance> {
    let hindrances = transfers.iter().map(|it| it.hindrance.as_ref());
    let telling: Vec<_> = hindrances.filter(|it| *it != Some(&Hindrance::BadValue)).collect();
    (telling.len() >= SAMPLE && telling.iter().all(|it| *it == telling[0])).then(|| telling[0])?
}
