//! The moderation queue.

use futures::future::try_join_all;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Card, Kudos};
use kudos_core::send::stored_card;
use kudos_core::store::{Query, Store, StoreError, StoreResult};
use serde_json::Value;

use super::ownership::controls;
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
    pub subject: Subject,
    /// Oldest first, and never empty.
    pub reports: Vec<Report>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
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
        if !controls(site, lists::REPORTS).await? {
            return Err(StoreError::NoAccess);
        }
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
        let reported = store.find(Query::Ids(&ids)).await?;

        let mut cases: Vec<Case> = Vec::new();
        for report in reports {
            let row = reported.rows.iter().find(|row| Some(row.id) == report.kudos);
            let subject = match (Card::group(row.cloned()).pop(), report.kudos) {
                (Some(card), _) => Subject::Card(card),
                (None, Some(id)) if row.is_some() || reported.unreadable.contains(&id) => {
                    Subject::Row(id)
                }
                (None, _) => Subject::Gone,
            };
            match cases.iter_mut().find(|case| case.covers(&subject, &report)) {
                Some(case) => case.reports.push(report),
                None => cases.push(Case { subject, reports: vec![report] }),
            }
        }
        let further = cases.len().saturating_sub(QUEUE_LENGTH);
        cases.truncate(QUEUE_LENGTH);
        try_join_all(cases.iter_mut().map(|case| case.complete_card(&store))).await?;
        Ok(Self { cases, further })
    }
}

impl Case {
    /// Takes the kudos off the wall, with every recipient and added thanks, and closes the case.
    pub async fn remove(&self, site: &Site) -> StoreResult<()> {
        let mut rows = match &self.subject {
            Subject::Card(card) => all_rows(&ListStore::new(site.clone()), card.first()).await?,
            Subject::Row(id) => vec![*id],
            Subject::Gone => Vec::new(),
        };
        // The reported rows go last, so that after a failure the queue still leads to the rest.
        rows.sort_by_key(|row| self.reports.iter().any(|report| report.kudos == Some(*row)));
        for row in rows {
            site.recycle(lists::KUDOS, row).await?;
        }
        self.dismiss(site).await
    }

    /// Closes the case, and leaves the kudos.
    pub async fn dismiss(&self, site: &Site) -> StoreResult<()> {
        for report in &self.reports {
            site.recycle(lists::REPORTS, report.id).await?;
        }
        Ok(())
    }

    fn covers(&self, subject: &Subject, report: &Report) -> bool {
        let key = |subject: &Subject| match subject {
            Subject::Card(card) => card.first().card.clone(),
            _ => None,
        };
        self.reports[0].kudos == report.kudos
            || key(subject).is_some_and(|new| key(&self.subject) == Some(new))
    }

    /// A report names one row, and a card has one for each recipient.
    async fn complete_card(&mut self, store: &ListStore) -> StoreResult<()> {
        if let Subject::Card(card) = &self.subject
            && let Some(key) = &card.first().card
        {
            let whole = stored_card(store, key).await?;
            self.subject = whole.map_or(Subject::Gone, Subject::Card);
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
