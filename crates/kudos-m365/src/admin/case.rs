//! One reported kudos or reply: reading it, and closing its reports.

use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::keys::{CardKey, RowId};
use kudos_core::kudos::{Card, Kudos};
use kudos_core::moderation::{Filing, shown_reports};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::{AUTHOR, CREATED, ID, kudos, reports, responses};
use serde_json::Value;

use super::dismissal;
use super::filings::{self, Pile, Report};
use super::lookup::search_or_read_all;
use super::ownership::require_every_row;
use super::removal::{Progress, Step, recycle_in_order};
use super::replies::{self, ReportedReply};
use crate::by_ids::by_ids;
use crate::columns;
use crate::filters::has_text;
use crate::rows;
use crate::site::Site;

/// A kudos or one reply to it, and every report about that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The kudos, which is only the context where [`Self::is_about_a_reply`].
    pub reported: Reported,
    /// The reported reply, while it exists.
    pub reply: Option<ReportedReply>,
    /// Those that are shown, oldest first. The reporters take turns for the places.
    pub reports: Vec<Report>,
    /// How many rows the card has beyond those in [`Self::reported`].
    pub further_rows: usize,
    /// Why a part of it could not be read. It can be closed all the same.
    pub problem: Option<StoreError>,
    /// `None` until the owner has decided anything.
    pub decision: Option<Decision>,
    /// Never empty.
    pub(super) filings: Vec<Filing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Takes a reported reply off its card. Or else takes the kudos off the wall, for every
    /// recipient, with its replies. Its added thanks stay: nobody sees them without it, and they
    /// are there again if it is restored.
    Remove,
    /// Leaves the kudos or the reply.
    Dismiss,
    /// Opens dismissed reports again.
    BringBack,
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
        let ((reported, reply), problem) = match subject(site, &filings[0]).await {
            Ok(subject) => (subject, None),
            Err(error) => ((Reported::Unread, None), Some(error)),
        };
        Self {
            reported,
            reply,
            reports: Vec::new(),
            further_rows: 0,
            problem,
            decision: None,
            filings,
        }
    }

    pub fn is_about_a_reply(&self) -> bool {
        self.filings[0].reply.is_some()
    }

    /// Whether what was reported is there to be removed.
    pub fn can_remove(&self) -> bool {
        match self.is_about_a_reply() {
            true => self.reply.is_some(),
            false => matches!(self.reported, Reported::Card(_) | Reported::Row(_)),
        }
    }

    /// Whether `filing`, which `is_on_card` or not, is about the same thing.
    pub(super) fn covers(&self, filing: &Filing, is_on_card: bool) -> bool {
        filing.reply == self.filings[0].reply && (is_on_card || self.is_about_a_reply())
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
        let ids: Vec<_> = self.filings.iter().map(|filing| filing.id).collect();
        match decision {
            Decision::Remove => {
                require_every_row(site, reports::NAME).await?;
                let mut steps = self.removal(site).await?;
                // The first report goes last, so that after a failure the queue still leads to the rest.
                steps.extend([
                    (&reports::LIST, ids[1..].to_vec()),
                    (&reports::LIST, vec![self.id()]),
                ]);
                recycle_in_order(site, &steps, progress, watcher).await?;
            }
            Decision::Dismiss => {
                // Another owner may have removed it, and it must then not seem to stay up.
                _ = self.try_read_card(site).await;
                if let Some(reply) = &self.reply
                    && replies::read(site, reply.id).await == Ok(None)
                {
                    self.reply = None;
                }
                dismissal::put_on(site, Pile::Dismissed, &ids, progress, watcher).await?;
            }
            Decision::BringBack => {
                dismissal::put_on(site, Pile::Open, &ids, progress, watcher).await?
            }
        }
        self.decision = Some(decision);
        Ok(())
    }

    /// The reported rows go last, since the others are found through them.
    async fn removal(&self, site: &Site) -> StoreResult<Vec<Step>> {
        if self.is_about_a_reply() {
            return Ok(vec![(&responses::LIST, self.reply.iter().map(|reply| reply.id).collect())]);
        }
        let (doomed, replies) = match (self.card_key(), &self.reported) {
            (Some(key), _) => {
                (own_rows(site, key).await?, replies::on_cards(site, &[key.clone()].into()).await?)
            }
            (None, Reported::Card(card)) => (card.row_ids(), Vec::new()),
            (None, Reported::Row(id)) => (vec![*id], Vec::new()),
            (None, Reported::Gone | Reported::Unread) => return Ok(Vec::new()),
        };
        let mut named: Vec<_> = self.filings.iter().filter_map(|filing| filing.kudos).collect();
        named.sort_unstable();
        let (named, others) = doomed.into_iter().partition(|row| named.binary_search(row).is_ok());
        let replies = replies.into_iter().map(|(id, _)| id).collect();
        Ok(vec![(&responses::LIST, replies), (&kudos::LIST, others), (&kudos::LIST, named)])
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
            &columns::for_cards_in_any_layout(),
            &unread.copied().collect::<Vec<_>>(),
            &mut |_, item| {
                shown.extend(as_kudos(site, &item));
            },
        )
        .await?;
        self.further_rows = all.len() - shown.len();
        self.reported = Card::group(shown).pop().map_or(Reported::Gone, Reported::Card);
        Ok(all)
    }
}

/// A reply is shown with the card that it is on, whichever card its reporter names.
async fn subject(site: &Site, filing: &Filing) -> StoreResult<(Reported, Option<ReportedReply>)> {
    let reply = match filing.reply {
        Some(id) => replies::read(site, id).await?,
        None => None,
    };
    let kudos = match &reply {
        Some(reply) => Filing { kudos: None, card: reply.card.clone(), ..filing.clone() },
        None => filing.clone(),
    };
    Ok((reported(site, &kudos).await?, reply))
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
    by_ids(site, kudos::NAME, &columns::for_cards_in_any_layout(), ids, &mut |id, item| {
        if !matches!(best, Reported::Card(_)) {
            best =
                Card::group(as_kudos(site, &item)).pop().map_or(Reported::Row(id), Reported::Card);
        }
    })
    .await?;
    Ok(best)
}

fn as_kudos(site: &Site, item: &Value) -> Option<Kudos> {
    rows::page(site, std::slice::from_ref(item)).rows.pop()
}

/// The giver's rows of a card, in order. SharePoint leaves out the rest, however many they are.
async fn own_rows(site: &Site, card: &CardKey) -> StoreResult<Vec<RowId>> {
    let (list, giver) = (kudos::NAME, card.giver());
    let select = format!("$select={ID},{AUTHOR},{CREATED},{}", kudos::GROUP_KEY);
    let condition = [site.own_rows_of(&has_text(kudos::GROUP_KEY, &card.to_string()), card)];
    let search = site.any_of(list, &select, &condition);
    let is_own = |item: &Value| {
        rows::card(item).as_ref() == Some(card)
            && rows::giver(site, item, Some(card)) == Some(giver)
    };
    let items = search_or_read_all(site, list, &select, search, &is_own).await?;
    let mut ids: Vec<_> = items.iter().filter_map(rows::row_id).collect();
    ids.sort_unstable();
    Ok(ids)
}
