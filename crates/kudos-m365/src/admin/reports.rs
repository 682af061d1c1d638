//! The moderation queue.

use futures::future::try_join_all;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Card, Kudos};
use kudos_core::send::stored_card;
use kudos_core::store::{Query, Store, StoreResult};
use kudos_core::write::Watcher;
use serde_json::Value;

use super::confirmed::{recycle, require_all_reports};
use crate::site::Site;
use crate::{ListStore, lists, rows};

/// How many cases the queue shows at a time.
pub const QUEUE_LENGTH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub id: RowId,
    pub created: Option<Timestamp>,
    pub reporter: Option<UserId>,
    pub reporter_name: String,
    pub kudos: Option<RowId>,
    pub reason: String,
}

/// A kudos, and every report about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub reported: Reported,
    /// Oldest first, and never empty.
    pub reports: Vec<Report>,
    /// `None` while it is open.
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Takes the kudos off the wall, with every recipient and added thanks.
    Remove,
    /// Leaves the kudos.
    Dismiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reported {
    Card(Card),
    /// A row that exists, but makes no card.
    Row(RowId),
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    /// Those that have waited longest.
    pub cases: Vec<Case>,
    /// How many more come after them.
    pub further: usize,
}

impl Report {
    /// Oldest first. Refused to anybody whom SharePoint would quietly show only their own.
    pub(super) async fn all(site: &Site) -> StoreResult<Vec<Self>> {
        const COLUMNS: &str =
            "$select=Id,Created,KudosId,Reason,AuthorId,Author/Title&$expand=Author";
        require_all_reports(site).await?;
        Ok(site.all_items(lists::REPORTS, COLUMNS).await?.iter().filter_map(Self::read).collect())
    }

    fn read(item: &Value) -> Option<Self> {
        // A number column holds any double.
        let number = item["KudosId"].as_f64();
        let number = number.filter(|id| id.fract() == 0.0 && (1.0..=i32::MAX.into()).contains(id));
        Some(Self {
            id: rows::row_id(item)?,
            created: rows::created(item),
            reporter: rows::user_id(&item["AuthorId"]),
            reporter_name: rows::text(&item["Author"]["Title"]),
            kudos: number.map(|id| RowId(id as u32)),
            reason: rows::text(&item["Reason"]),
        })
    }
}

impl Queue {
    pub async fn load(site: &Site) -> StoreResult<Self> {
        let store = ListStore::new(site.clone());
        let reports = Report::all(site).await?;
        let mut ids: Vec<_> = reports.iter().filter_map(|report| report.kudos).collect();
        ids.sort_unstable();
        ids.dedup();
        let found = store.find(Query::Ids(&ids)).await?;

        let mut cases: Vec<Case> = Vec::new();
        for report in reports {
            let row = found.rows.iter().find(|row| Some(row.id) == report.kudos);
            let reported = match (Card::group(row.cloned()).pop(), report.kudos) {
                (Some(card), _) => Reported::Card(card),
                (None, Some(id)) if row.is_some() || found.unreadable.contains(&id) => {
                    Reported::Row(id)
                }
                (None, _) => Reported::Gone,
            };
            match cases.iter_mut().find(|case| case.covers(&reported, &report)) {
                Some(case) => case.reports.push(report),
                None => cases.push(Case { reported, reports: vec![report], decision: None }),
            }
        }
        let further = cases.len().saturating_sub(QUEUE_LENGTH);
        cases.truncate(QUEUE_LENGTH);
        try_join_all(cases.iter_mut().map(|case| case.complete_card(&store))).await?;
        Ok(Self { cases, further })
    }

    pub fn open_cases(&self) -> usize {
        self.further + self.cases.iter().filter(|case| case.decision.is_none()).count()
    }

    /// Closes the case at `place`. It keeps that place and further cases join at the end, so that
    /// a second click can't land on a case that the owner hasn't read.
    pub async fn close(
        &mut self,
        site: &Site,
        place: usize,
        decision: Decision,
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        if decision == Decision::Dismiss {
            // Another owner may have removed the kudos, which must then not seem to stay up.
            self.cases[place].complete_card(&ListStore::new(site.clone())).await?;
        }
        self.cases[place].close(site, decision, watcher).await?;
        self.cases[place].decision = Some(decision);
        // Should this read fail, the case is closed all the same, and the others still wait.
        if self.further > 0
            && let Ok(latest) = Self::load(site).await
        {
            let shown: Vec<_> =
                self.cases.iter().flat_map(|case| &case.reports).map(|report| report.id).collect();
            self.cases.extend(latest.cases.into_iter().filter(|case| !shown.contains(&case.id())));
            self.further = latest.further;
        }
        Ok(())
    }
}

impl Case {
    /// That of its first report.
    pub fn id(&self) -> RowId {
        self.reports[0].id
    }

    async fn close(
        &self,
        site: &Site,
        decision: Decision,
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        require_all_reports(site).await?;
        if decision == Decision::Remove {
            self.remove_kudos(site, watcher).await?;
        }
        // The first goes last, so that a case that stops half-way keeps its id.
        for report in self.reports.iter().rev() {
            recycle(site, lists::REPORTS, report.id, watcher).await?;
        }
        Ok(())
    }

    async fn remove_kudos(&self, site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
        let mut rows = match &self.reported {
            Reported::Card(card) => all_rows(&ListStore::new(site.clone()), card.first()).await?,
            Reported::Row(id) => vec![*id],
            Reported::Gone => Vec::new(),
        };
        // The reported rows go last, so that after a failure the queue still leads to the rest.
        rows.sort_by_key(|row| self.reports.iter().any(|report| report.kudos == Some(*row)));
        for row in rows {
            recycle(site, lists::KUDOS, row, watcher).await?;
        }
        Ok(())
    }

    fn covers(&self, reported: &Reported, report: &Report) -> bool {
        let key = |reported: &Reported| match reported {
            Reported::Card(card) => card.first().card.clone(),
            _ => None,
        };
        self.reports[0].kudos == report.kudos
            || key(reported).is_some_and(|new| key(&self.reported) == Some(new))
    }

    /// A report names one row, and a card has one for each recipient.
    async fn complete_card(&mut self, store: &ListStore) -> StoreResult<()> {
        if let Reported::Card(card) = &self.reported
            && let Some(key) = &card.first().card
        {
            let whole = stored_card(store, key).await?;
            self.reported = whole.map_or(Reported::Gone, Reported::Card);
        }
        Ok(())
    }
}

/// As they are now, since thanks may have been added while the queue was open.
async fn all_rows(store: &ListStore, kudos: &Kudos) -> StoreResult<Vec<RowId>> {
    let Some(key) = &kudos.card else { return Ok(vec![kudos.id]) };
    let page = store.find(Query::Cards(std::slice::from_ref(key))).await?;
    Ok(page.rows.iter().map(|row| row.id).chain(page.unreadable).collect())
}
