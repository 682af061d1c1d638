//! Every row that is about one person: those that name them, and those that go with their cards.

use std::collections::{BTreeMap, HashMap, HashSet};

use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::StoreResult;
use kudos_schema::{ID, LISTS, List, kudos, reports, responses};
use serde_json::Value;

use super::filings;
use super::lookup::{by_cards, or_none_yet};
use super::person_search::{Search, Tie, kind_columns};
use super::removal::{Progress, Step};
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
}

/// What becomes of the cards that the person received.
#[derive(Default)]
struct ReceivedCards {
    /// Those that have no other recipient.
    going: HashSet<CardKey>,
    /// For each row of the others, a row of its card that stays.
    staying: HashMap<RowId, RowId>,
}

impl Dossier {
    pub async fn gather(
        site: &Site,
        person: UserId,
        progress: &dyn Fn(Progress),
    ) -> StoreResult<Self> {
        let (mut dossier, mut received) = (Self::default(), HashSet::new());
        let searches = Search::all();
        for (done, search) in searches.iter().enumerate() {
            // Following the cards counts as one more search.
            let progress = |percent| {
                progress(Progress::Searching((done * 100 + percent) / (searches.len() + 1)))
            };
            for item in search.run(site, person, &progress).await? {
                let Some(id) = rows::row_id(&item) else { continue };
                dossier.add(search.list, id, search.tie);
                if search.tie == Tie::Received && matches!(rows::kind(&item), RowKind::Kudos(_)) {
                    received.extend(rows::card(&item));
                }
            }
        }

        let cards = dossier.follow_cards(site, received).await?;
        dossier.add_responses(site, &cards.going).await?;
        dossier.add_reports(site, &cards.staying).await?;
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
        for ((list, id), tie) in &self.rows {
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
    async fn follow_cards(
        &mut self,
        site: &Site,
        mut cards: HashSet<CardKey>,
    ) -> StoreResult<ReceivedCards> {
        let (mut own_rows, mut thanks) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        let mut sort = |id, card, item: Value| match rows::kind(&item) {
            RowKind::Kudos(_) => own_rows.entry(card).or_default().push(id),
            RowKind::AddedThanks(_) => thanks.push((id, card)),
            RowKind::Broken => {}
        };
        by_cards(site, kudos::NAME, &kind_columns(), kudos::GROUP_KEY, &cards, &mut sort).await?;

        let mut staying = HashMap::new();
        for (card, rows) in own_rows {
            if let Some(stays) = rows.iter().copied().filter(|row| !self.has_kudos(*row)).min() {
                cards.remove(&card);
                staying.extend(rows.into_iter().map(|row| (row, stays)));
            }
        }
        for (id, _) in thanks.into_iter().filter(|(_, card)| cards.contains(card)) {
            self.add(&kudos::LIST, id, Tie::Joined);
        }
        Ok(ReceivedCards { going: cards, staying })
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
        staying: &HashMap<RowId, RowId>,
    ) -> StoreResult<()> {
        for report in filings::all(site).await? {
            let is_theirs = self.rows.contains_key(&(reports::NAME, report.id));
            let Some(row) = report.kudos.filter(|_| !is_theirs) else { continue };
            match (staying.get(&row), self.has_kudos(row)) {
                (None, true) => self.add(&reports::LIST, report.id, Tie::ReportAbout),
                (None, false) => {}
                (Some(stays), goes) => {
                    self.reports_to_move.extend(goes.then_some((report.id, *stays)));
                    self.shared_reports.push(report.id);
                }
            }
        }
        Ok(())
    }
}
