//! Taking a batch of rows through their [`steps`](super::steps).

use kudos_core::calendar::Timestamp;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_import::{Plan, Planned};
use kudos_schema::kudos::{IMPORT_KEY, KIND, SEND_KEY};
use kudos_schema::{AUTHOR, CREATED, ID, List, kudos, responses};
use serde_json::Value;

use super::cells::{filled, half_made};
use super::parties::Parties;
use super::steps::{Fate, Row, Step};
use crate::admin::form;
use crate::admin::upgrade::patience::Patience;
use crate::batch::{Part, patiently};
use crate::by_ids::by_ids;
use crate::filters::has_text;
use crate::site::Site;
use crate::voucher::{Among, Voucher};
use crate::{rows, settings};

/// Far more than any row needs, unless somebody keeps undoing the work.
const MOST_ROUNDS: usize = 20;

pub struct Writer<'a> {
    pub site: &'a Site,
    pub plan: &'a Plan,
    pub import: &'a str,
    pub voucher: Voucher,
    /// The owner's, who is the author for somebody with no account.
    pub login: String,
    pub parties: Parties<'a>,
    pub watcher: &'a dyn Watcher,
}

pub fn list_of(among: Among) -> &'static List {
    if among == Among::Kudos { &kudos::LIST } else { &responses::LIST }
}

impl Writer<'_> {
    /// Gives the fate of each of `planned`, which are for one list.
    pub async fn write(&mut self, among: Among, planned: &[Planned]) -> StoreResult<Vec<Fate>> {
        self.parties.number(self.site, planned, self.watcher).await?;
        // Only a row from before the import is vouched for, and today's may say a later hour.
        let latest = Timestamp(self.voucher.before.0 - 1000);
        let rows = planned.iter().map(|planned| {
            let keys = self.plan.keys(planned, self.parties.of(planned).map(|one| one.number));
            Row::new(planned, keys, planned.created.min(latest))
        });
        let (mut rows, mut patience): (Vec<_>, _) = (rows.collect(), Patience::default());
        for _ in 0..MOST_ROUNDS {
            self.send(list_of(among), &mut rows, &mut patience).await?;
            self.see_holders(among, &mut rows).await?;
            self.read_back(list_of(among), &mut rows).await?;
            let fate = |row: &Row| {
                if let Step::Done(fate) = &row.step { Some(fate.clone()) } else { None }
            };
            if let Some(fates) = rows.iter().map(fate).collect() {
                return Ok(fates);
            }
        }
        Err(StoreError::Conflict)
    }

    /// Makes each row's next write. Any of them is safe to repeat, so a lost answer changes no step.
    async fn send(
        &mut self,
        list: &'static List,
        rows: &mut [Row<'_>],
        patience: &mut Patience,
    ) -> StoreResult<()> {
        if self.site.known_path(list.name).is_none() {
            self.site.highest_id(list.name).await?;
        }
        let path = self.site.known_path(list.name).ok_or(StoreError::MissingList(list.name))?;
        let (writing, parts): (Vec<_>, Vec<_>) = rows
            .iter_mut()
            .filter_map(|row| self.part(list, &path, row).map(|part| (row, part)))
            .unzip();
        let outcomes = patience.send(self.site, parts, self.watcher).await?;
        for (row, outcome) in writing.into_iter().zip(outcomes.into_iter().flatten()) {
            row.note_outcome(outcome, &mut self.parties)?;
        }
        Ok(())
    }

    fn part(&self, list: &List, path: &str, row: &Row) -> Option<Part> {
        Some(match row.step {
            Step::Add => {
                Part::post(format!("{path}/items"), &half_made(self.import, Some(&row.send_key)))
            }
            Step::Fill(id) => {
                let parties = self.parties.of(row.planned);
                let mut values = form::author_and_date(
                    parties[0].login.unwrap_or(&self.login),
                    row.date_to_send(),
                );
                values.extend(filled(
                    (self.plan, row.planned),
                    (list, self.import),
                    &row.card,
                    parties,
                ));
                Part::post(
                    format!("{path}/items({id})/ValidateUpdateListItem"),
                    &form::body(values),
                )
            }
            Step::Discard(id, _) => Part::delete(format!("{path}/items({id})"), "*"),
            _ => return None,
        })
    }

    async fn see_holders(&self, among: Among, rows: &mut [Row<'_>]) -> StoreResult<()> {
        let blocked: Vec<_> = rows.iter_mut().filter(|row| row.step == Step::SeeHolder).collect();
        if blocked.is_empty() {
            return Ok(());
        }
        let keys: Vec<_> = blocked.iter().map(|row| has_text(SEND_KEY, &row.send_key)).collect();
        let select = format!("$select={ID},{CREATED},{KIND},{SEND_KEY},{IMPORT_KEY}");
        let find = async || self.site.any_of(list_of(among).name, &select, &keys).await;
        let holders = patiently(self.site, find).await?;
        // Another owner may have begun an import since the vouchers were read.
        patiently(self.site, async || settings::rows(self.site).await).await?;
        for row in blocked {
            let has_key = |item: &&Value| {
                rows::text(&item[SEND_KEY.name]).eq_ignore_ascii_case(&row.send_key)
            };
            let holder =
                holders.iter().find(has_key).and_then(|item| Some((rows::row_id(item)?, item)));
            row.step = match holder {
                None => Step::Add,
                Some((id, item)) if rows::is_half_made(item) => {
                    match self.voucher.covers(among, id, row.created) {
                        true => Step::Fill(id),
                        false => Step::Discard(id, None),
                    }
                }
                Some((id, item)) if rows::is_imported(self.site, among, item) => {
                    let is_ours = item[IMPORT_KEY.name] == self.import;
                    if is_ours { Step::ReadBack(id) } else { Step::Done(Fate::WasThere) }
                }
                // Staff can take any key. Every run tries the same ones next.
                Some(_) => {
                    row.send_key.push('+');
                    Step::Add
                }
            };
        }
        Ok(())
    }

    async fn read_back(&self, list: &'static List, rows: &mut [Row<'_>]) -> StoreResult<()> {
        let id_of = |row: &Row| if let Step::ReadBack(id) = row.step { Some(id) } else { None };
        let ids: Vec<_> = rows.iter().filter_map(id_of).collect();
        let select = format!("$select={ID},{CREATED},{AUTHOR},{KIND},{}", list.telltale);
        let read = async || {
            let mut stored = Vec::new();
            by_ids(self.site, list.name, &select, &ids, &mut |id, item| stored.push((id, item)))
                .await?;
            Ok(stored)
        };
        let stored = patiently(self.site, read).await?;
        for row in rows.iter_mut().filter(|row| id_of(row).is_some()) {
            match stored.iter().find(|(id, _)| Some(*id) == id_of(row)) {
                Some((id, item)) => row.note_stored(*id, item, self.parties.of(row.planned)[0]),
                None => row.step = Step::Add,
            }
        }
        Ok(())
    }
}
