//! Every row that is about one person: those that name them, and those that go with their cards.

use std::collections::{BTreeMap, HashMap, HashSet};

use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::StoreResult;
use kudos_schema::{ID, LISTS, List, kudos, reports, responses};

use super::filings;
use super::lookup::{by_cards, or_none_yet};
use super::person_search::{Search, Tie};
use super::received_cards::CardRows;
use super::removal::{Progress, Step};
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// Where our lists mention one person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dossier {
    /// By list and `Id`.
    rows: BTreeMap<(&'static str, RowId), Tie>,
    /// Reports about a card that lives on for its other recipients: exported, but not erased.
    pub(super) shared_reports: Vec<RowId>,
    /// Those of them that name a row that goes, and a row of the card that stays.
    pub(super) reports_to_move: Vec<(RowId, RowId)>,
    /// Others' thanks that are not erased but made to name another recipient, sorted.
    pub(super) thanks_to_keep: Vec<(RowId, UserId)>,
}

/// What becomes of the cards that the person received.
#[derive(Default)]
struct ReceivedCards {
    /// Those that have no other recipient.
    going: HashSet<CardKey>,
    staying: HashSet<CardKey>,
    /// For each row of a card that stays, one of its rows that does.
    lasting_rows: HashMap<RowId, RowId>,
}

impl Dossier {
    pub async fn gather(
        site: &Site,
        person: UserId,
        progress: &dyn Fn(Progress),
    ) -> StoreResult<Self> {
        let mut dossier = Self::default();
        let (mut received, mut named_on) = (HashSet::new(), HashSet::new());
        let searches = Search::all(Layout::read(site).await?);
        for (done, search) in searches.iter().enumerate() {
            // Following the cards counts as one more search.
            let progress = |percent| {
                progress(Progress::Searching((done * 100 + percent) / (searches.len() + 1)))
            };
            for item in search.run(site, person, &progress).await? {
                let Some(id) = rows::row_id(&item) else { continue };
                dossier.add(search.list, id, search.tie);
                if search.tie == Tie::Received {
                    let is_kudos = matches!(rows::kind(site, &item), RowKind::Kudos(_));
                    received.extend(rows::card(&item).filter(|_| is_kudos));
                    named_on.extend(rows::card(&item));
                }
            }
        }
        let card_rows = CardRows::read(site, &named_on).await?;
        dossier.thanks_to_keep = card_rows.thanks_to_keep(person);
        let cards = dossier.follow_cards(received, &card_rows);
        dossier.add_responses(site, &cards.going).await?;
        dossier.add_reports(site, person, &cards).await?;
        Ok(dossier)
    }

    /// How many rows there are to erase.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn count(&self, tie: Tie) -> usize {
        self.rows.values().filter(|of| **of == tie).count()
    }

    pub(super) fn ids(&self, list: &List) -> Vec<RowId> {
        self.rows.keys().filter(|(name, _)| *name == list.name).map(|(_, id)| *id).collect()
    }

    pub(super) fn erasure(&self) -> Vec<Step> {
        let mut steps = BTreeMap::<_, Vec<_>>::new();
        let is_kept = |list, id| {
            list == kudos::NAME
                && self.thanks_to_keep.binary_search_by_key(&id, |kept| kept.0).is_ok()
        };
        for ((list, id), tie) in self.rows.iter().filter(|((list, id), _)| !is_kept(*list, *id)) {
            steps.entry((*tie, *list)).or_default().push(*id);
        }
        let named = |name| LISTS.into_iter().find(|list| list.name == name);
        steps.into_iter().filter_map(|((_, list), ids)| Some((named(list)?, ids))).collect()
    }

    /// A row keeps the first tie that is found.
    fn add(&mut self, list: &List, id: RowId, tie: Tie) {
        self.rows.entry((list.name, id)).or_insert(tie);
    }

    fn has_kudos(&self, id: RowId) -> bool {
        self.rows.contains_key(&(kudos::NAME, id))
    }

    /// Adds the format 1 thanks on those of `cards` that go.
    fn follow_cards(&mut self, cards: HashSet<CardKey>, rows: &CardRows) -> ReceivedCards {
        let mut received = ReceivedCards::default();
        for card in cards {
            if let Some(lasting) = rows.own(&card).find(|row| !self.has_kudos(*row)) {
                received.lasting_rows.extend(rows.own(&card).map(|row| (row, lasting)));
                received.staying.insert(card);
            } else {
                rows.thanks(&card).for_each(|id| self.add(&kudos::LIST, id, Tie::Joined));
                received.going.insert(card);
            }
        }
        received
    }

    async fn add_responses(&mut self, site: &Site, cards: &HashSet<CardKey>) -> StoreResult<()> {
        let (list, column) = (&responses::LIST, responses::CARD_KEY);
        let select = format!("$select={ID},{column}");
        let mut add = |id, _, _| self.add(list, id, Tie::Joined);
        or_none_yet(site, list.since, by_cards(site, list.name, &select, column, cards, &mut add))
            .await
    }

    async fn add_reports(
        &mut self,
        site: &Site,
        person: UserId,
        cards: &ReceivedCards,
    ) -> StoreResult<()> {
        for report in filings::all(site).await? {
            if self.rows.contains_key(&(reports::NAME, report.id)) {
                continue;
            }
            // A report about a reply goes with the reply, and is otherwise about somebody else.
            if let Some(reply) = report.reply
                && self.rows.contains_key(&(responses::NAME, reply))
            {
                self.add(&reports::LIST, report.id, Tie::ReportAbout);
                continue;
            }
            let row_goes = report.kudos.is_some_and(|row| self.has_kudos(row));
            let card = report.card.as_ref();
            let card_goes =
                card.is_some_and(|card| card.giver() == person || cards.going.contains(card));
            if report.reply.is_some() {
                if card_goes {
                    self.add(&reports::LIST, report.id, Tie::ReportAbout);
                }
            } else if let Some(lasting) = report.kudos.and_then(|row| cards.lasting_rows.get(&row))
            {
                // A report from before the upgrade has no key to find its card by.
                self.reports_to_move.extend(row_goes.then_some((report.id, *lasting)));
                self.shared_reports.push(report.id);
            } else if row_goes || card_goes {
                self.add(&reports::LIST, report.id, Tie::ReportAbout);
            } else if card.is_some_and(|card| cards.staying.contains(card)) {
                self.shared_reports.push(report.id);
            }
        }
        Ok(())
    }
}
