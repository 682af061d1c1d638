//! The moderation queue. Only the cases that are shown are looked up, each on its own.

use std::collections::HashSet;

use futures::stream::{self, StreamExt};
use kudos_core::keys::{RowId, UserId};
use kudos_core::moderation::{Filing, by_frequent_reporter, by_row, subjects};
use kudos_core::store::StoreResult;
use kudos_core::write::Watcher;

pub use super::case::{Case, Decision, Reported};
pub use super::filings::{Pile, Report};
use super::removal::Progress;
pub use super::replies::ReportedReply;
use super::{dismissal, filings};
use crate::by_ids::REQUESTS_AT_ONCE;
use crate::site::Site;

/// How many open cases the queue shows at a time.
pub const QUEUE_LENGTH: usize = 20;
const MOST_FREQUENT_REPORTERS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    pub pile: Pile,
    /// Every report of the pile.
    pub reports: Vec<RowId>,
    /// The reporters take turns.
    pub cases: Vec<Case>,
    /// How many more reported rows come after them.
    pub further: usize,
    pub frequent_reporters: Vec<Reporter>,
}

/// Somebody who has many reports on the pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reporter {
    pub id: UserId,
    /// Empty where it could not be read.
    pub name: String,
    pub reports: Vec<RowId>,
}

impl Queue {
    pub async fn load(site: &Site) -> StoreResult<Self> {
        Self::of_pile(site, Pile::Open).await
    }

    pub async fn of_pile(site: &Site, pile: Pile) -> StoreResult<Self> {
        let mut queue = Self { pile, ..Self::default() };
        queue.fill(site).await?;
        Ok(queue)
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
        progress: &dyn Fn(Progress),
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        self.cases[place].close(site, decision, progress, watcher).await?;
        if (self.pile, decision) == (Pile::Open, Decision::BringBack) {
            // That undoes a dismissal, and the case is open again where it stands.
            self.cases[place].decision = None;
            for filing in &self.cases[place].filings {
                self.reports.push(filing.id);
                let mut reporters = self.frequent_reporters.iter_mut();
                if let Some(reporter) = reporters.find(|one| Some(one.id) == filing.reporter) {
                    reporter.reports.push(filing.id);
                }
            }
            return Ok(());
        }
        let closed: HashSet<_> = self.cases[place].filings.iter().map(|filing| filing.id).collect();
        self.reports.retain(|report| !closed.contains(report));
        for reporter in &mut self.frequent_reporters {
            reporter.reports.retain(|report| !closed.contains(report));
        }
        if self.further > 0 {
            // Should this read fail, the case is closed all the same, and the others still wait.
            _ = self.fill(site).await;
        }
        Ok(())
    }

    /// Moves those of its reports that are dismissed to the recycle bin, and gives their number.
    pub async fn delete_dismissed(
        &self,
        site: &Site,
        progress: &dyn Fn(Progress),
        watcher: &dyn Watcher,
    ) -> StoreResult<usize> {
        dismissal::delete(site, &self.reports, progress, watcher).await
    }

    /// Adds cases until enough are open.
    async fn fill(&mut self, site: &Site) -> StoreResult<()> {
        let mut filings = filings::of_pile(site, self.pile).await?;
        self.reports = filings.iter().map(|filing| filing.id).collect();
        // They stand above the cases, which must not move.
        if self.cases.is_empty() {
            self.frequent_reporters = frequent_reporters(site, &filings).await;
        }
        let shown: HashSet<_> =
            self.cases.iter().flat_map(|case| &case.filings).map(|filing| filing.id).collect();
        filings.retain(|filing| !shown.contains(&filing.id));

        let mut waiting = by_row(&filings);
        let room = QUEUE_LENGTH.saturating_sub(self.open_cases() - self.further);
        let mut cases = Vec::new();
        while cases.len() < room && !waiting.is_empty() {
            let next = waiting.drain(..waiting.len().min(room - cases.len())).collect();
            cases.extend(open_cases(site, next, &mut waiting).await);
        }
        let each_case = stream::iter(&mut cases);
        each_case.for_each_concurrent(REQUESTS_AT_ONCE, |case| case.read_reports(site)).await;
        self.cases.extend(cases);
        self.further = waiting.len();
        Ok(())
    }
}

impl Reporter {
    /// Puts their reports on `pile`, and leaves those of others about the same kudos.
    pub async fn put_all_on(
        &self,
        site: &Site,
        pile: Pile,
        progress: &dyn Fn(Progress),
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        dismissal::put_on(site, pile, &self.reports, progress, watcher).await
    }
}

/// How many kudos and replies have open reports. None of them is looked up.
pub async fn waiting(site: &Site) -> StoreResult<usize> {
    Ok(subjects(&filings::of_pile(site, Pile::Open).await?))
}

/// One case for each card or reply among `next`, which takes the `waiting` reports about the same.
async fn open_cases(
    site: &Site,
    next: Vec<Vec<Filing>>,
    waiting: &mut Vec<Vec<Filing>>,
) -> Vec<Case> {
    let opened = stream::iter(next).map(|filings| Case::open(site, filings));
    let mut cases: Vec<Case> = Vec::new();
    for case in opened.buffered(REQUESTS_AT_ONCE).collect::<Vec<_>>().await {
        let is_same = |other: &&mut Case| {
            let is_on_card = case.card_key().is_some_and(|key| other.card_key() == Some(key));
            other.covers(&case.filings[0], is_on_card)
        };
        match cases.iter_mut().find(is_same) {
            Some(earlier) => earlier.filings.extend(case.filings),
            None => cases.push(case),
        }
    }
    let cards = stream::iter(&mut cases).map(|case| case.read_card(site));
    let cards: Vec<_> = cards.buffered(REQUESTS_AT_ONCE).collect().await;
    for (case, rows) in cases.iter_mut().zip(cards) {
        let is_same = |filings: &mut Vec<Filing>| {
            let Filing { kudos, card, .. } = &filings[0];
            let is_on_card = kudos.is_some_and(|row| rows.binary_search(&row).is_ok())
                || card.as_ref().is_some_and(|card| case.card_key() == Some(card));
            case.covers(&filings[0], is_on_card)
        };
        let others: Vec<_> = waiting.extract_if(.., is_same).flatten().collect();
        case.filings.extend(others);
    }
    cases
}

async fn frequent_reporters(site: &Site, filings: &[Filing]) -> Vec<Reporter> {
    let mut reporters = Vec::new();
    for theirs in by_frequent_reporter(filings).into_iter().take(MOST_FREQUENT_REPORTERS) {
        let sample = filings::in_full(site, &theirs[..1]).await.unwrap_or_default().pop();
        reporters.extend(theirs[0].reporter.map(|id| Reporter {
            id,
            name: sample.map(|report| report.reporter_name).unwrap_or_default(),
            reports: theirs.iter().map(|filing| filing.id).collect(),
        }));
    }
    reporters
}
