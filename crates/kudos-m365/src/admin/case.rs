//! One reported kudos: reading it, and closing its reports.

use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::keys::{CardKey, RowId};
use kudos_core::kudos::{Card, Kudos};
use kudos_core::moderation::{Filing, shown_reports};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::{AUTHOR, ID, kudos, reports};
use serde_json::Value;

use super::filings::{self, Report};
use super::lookup::{by_ids, search_or_read_all};
use super::ownership::require_every_row;
use super::removal::{Progress, recycle_in_order};
use crate::filters::{compare, has_text};
use crate::rows;
use crate::site::Site;

/// A kudos, and every report about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub reported: Reported,
    /// Those that are shown, oldest first. The reporters take turns for the places.
    pub reports: Vec<Report>,
    /// How many rows the card has beyond those in [`Self::reported`].
    pub further_rows: usize,
    /// Why a part of it could not be read. It can be closed all the same.
    pub problem: Option<StoreError>,
    /// `None` while it is open.
    pub decision: Option<Decision>,
    /// Never empty.
    pub(super) filings: Vec<Filing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Takes the kudos off the wall, for every recipient. Its responses stay: nobody sees them
    /// without it, and they are there again if it is restored.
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
    /// See [`Case::problem`].
    Unread,
}

impl Case {
    /// Looks up the one row that `filings` name, or else what is left of its card.
    pub(super) async fn open(site: &Site, filings: Vec<Filing>) -> Self {
        let (reported, problem) = match reported(site, &filings[0]).await {
            Ok(reported) => (reported, None),
            Err(error) => (Reported::Unread, Some(error)),
        };
        Self { reported, reports: Vec::new(), further_rows: 0, problem, decision: None, filings }
    }

    /// That of its first report.
    pub fn id(&self) -> RowId {
        self.filings[0].id
    }

    pub fn report_count(&self) -> usize {
        self.filings.len()
    }

    pub(super) fn card_key(&self) -> Option<&CardKey> {
        match &self.reported {
            Reported::Card(card) => card.first().card.as_ref(),
            _ => None,
        }
    }

    /// A report names one row, and a card has one for each recipient. Gives the `Id`s of them all.
    pub(super) async fn read_card(&mut self, site: &Site) -> Vec<RowId> {
        self.try_read_card(site).await.unwrap_or_else(|error| {
            self.problem = Some(error);
            Vec::new()
        })
    }

    pub(super) async fn read_reports(&mut self, site: &Site) {
        match filings::in_full(site, &shown_reports(&self.filings)).await {
            Ok(reports) => self.reports = reports,
            Err(error) => self.problem = Some(error),
        }
    }

    pub(super) async fn close(
        &mut self,
        site: &Site,
        decision: Decision,
        progress: &dyn Fn(Progress),
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        require_every_row(site, reports::NAME).await?;
        let doomed = match (decision, self.card_key(), &self.reported) {
            (Decision::Remove, Some(key), _) => own_rows(site, key).await?,
            (Decision::Remove, None, Reported::Card(card)) => card.row_ids(),
            (Decision::Remove, None, Reported::Row(id)) => vec![*id],
            (Decision::Remove, None, Reported::Gone | Reported::Unread) => Vec::new(),
            (Decision::Dismiss, ..) => {
                // Another owner may have removed the kudos, which must then not seem to stay up.
                _ = self.try_read_card(site).await;
                Vec::new()
            }
        };
        // The reported rows and the first report go last, so that after a failure the queue still
        // leads to the rest.
        let mut named: Vec<_> = self.filings.iter().filter_map(|filing| filing.kudos).collect();
        named.sort_unstable();
        let (named, others) = doomed.into_iter().partition(|row| named.binary_search(row).is_ok());
        let later_reports = self.filings[1..].iter().map(|filing| filing.id).collect();
        let steps = [
            (&kudos::LIST, others),
            (&kudos::LIST, named),
            (&reports::LIST, later_reports),
            (&reports::LIST, vec![self.id()]),
        ];
        recycle_in_order(site, &steps, progress, watcher).await?;
        self.decision = Some(decision);
        Ok(())
    }

    async fn try_read_card(&mut self, site: &Site) -> StoreResult<Vec<RowId>> {
        let (Some(key), Reported::Card(card)) = (self.card_key(), &self.reported) else {
            return Ok(Vec::new());
        };
        let all = own_rows(site, key).await?;
        // The reported row is shown wherever it comes, since its words may differ from the rest.
        let mut shown: Vec<_> =
            card.rows().iter().filter(|row| all.binary_search(&row.id).is_ok()).cloned().collect();
        let unread = all.iter().take(MOST_RECIPIENTS).filter(|id| !card.row_ids().contains(id));
        by_ids(
            site,
            kudos::NAME,
            &rows::kudos_columns_of_any_layout(),
            &unread.copied().collect::<Vec<_>>(),
            &mut |_, item| {
                shown.extend(as_kudos(&item));
            },
        )
        .await?;
        self.further_rows = all.len() - shown.len();
        self.reported = Card::group(shown).pop().map_or(Reported::Gone, Reported::Card);
        Ok(all)
    }
}

/// A giver can delete the reported row, and leave the card up for its other recipients.
async fn reported(site: &Site, filing: &Filing) -> StoreResult<Reported> {
    let named = best_of(site, filing.kudos.as_slice()).await?;
    let (Reported::Gone, Some(card)) = (&named, &filing.card) else { return Ok(named) };
    for some in own_rows(site, card).await?.chunks(MOST_RECIPIENTS) {
        if let found @ Reported::Card(_) = best_of(site, some).await? {
            return Ok(found);
        }
    }
    Ok(Reported::Gone)
}

/// One of `ids` that makes a card, or else one that exists.
async fn best_of(site: &Site, ids: &[RowId]) -> StoreResult<Reported> {
    let mut best = Reported::Gone;
    by_ids(site, kudos::NAME, &rows::kudos_columns_of_any_layout(), ids, &mut |id, item| {
        if !matches!(best, Reported::Card(_)) {
            best = Card::group(as_kudos(&item)).pop().map_or(Reported::Row(id), Reported::Card);
        }
    })
    .await?;
    Ok(best)
}

fn as_kudos(item: &Value) -> Option<Kudos> {
    rows::page(std::slice::from_ref(item)).rows.pop()
}

/// The giver's rows of a card, in order. SharePoint leaves out the rest, however many they are.
async fn own_rows(site: &Site, card: &CardKey) -> StoreResult<Vec<RowId>> {
    let (list, giver) = (kudos::NAME, card.giver());
    let select = format!("$select={ID},{AUTHOR},{}", kudos::GROUP_KEY);
    let (on_card, by_giver) =
        (has_text(kudos::GROUP_KEY, &card.to_string()), compare(AUTHOR, "eq", &giver));
    let search = site.find_all(list, &select, &on_card, &by_giver);
    let is_own = |item: &Value| {
        rows::card(item).as_ref() == Some(card) && item[AUTHOR.to_string()] == giver.0
    };
    let items = search_or_read_all(site, list, &select, search, &is_own).await?;
    let mut ids: Vec<_> = items.iter().filter_map(rows::row_id).collect();
    ids.sort_unstable();
    Ok(ids)
}
