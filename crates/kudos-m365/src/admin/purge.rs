//! Removing what the retention period has passed, with all that hangs on it.

use std::collections::HashSet;

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{Fingerprint, RowId};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::{AUTHOR, CREATED, Column, ID, List, kudos, preferences, reports, responses};
use serde_json::Value;

use super::catalogue::Catalogue;
use super::lookup::{each_page, or_none_yet};
use super::ownership::require_every_row;
use super::removal::{Progress, recycle_in_order};
use crate::columns;
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// Something passes the period every day, and owners should not be asked that often.
const GRACE_DAYS: i64 = 30;

/// The rows that a purge would remove.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expired {
    pub kudos: Vec<RowId>,
    /// The dates of the oldest and the newest of those.
    pub dates: Option<(Timestamp, Timestamp)>,
    /// Added thanks that are still among the kudos.
    pub old_thanks: Vec<RowId>,
    pub responses: Vec<RowId>,
    pub hidings: Vec<RowId>,
    pub reports: Vec<RowId>,
}

impl Expired {
    pub fn rows(&self) -> usize {
        self.steps().iter().map(|(_, rows)| rows.len()).sum()
    }

    /// The kudos follow what hangs on them, so that a purge that stops still finds that. Only
    /// hidings come later, or a longer period would show those kudos again.
    fn steps(&self) -> [(&'static List, &Vec<RowId>); 5] {
        [
            (&reports::LIST, &self.reports),
            (&responses::LIST, &self.responses),
            (&kudos::LIST, &self.old_thanks),
            (&kudos::LIST, &self.kudos),
            (&preferences::LIST, &self.hidings),
        ]
    }
}

/// Whether the list holds a row that passed the period a month ago. It takes one short request.
pub async fn is_due(site: &Site, kept_since: Timestamp) -> StoreResult<bool> {
    if kept_since == Timestamp::MIN {
        return Ok(false);
    }
    let first_by = async |order: Column| {
        let query = format!("$select={CREATED},{}&$orderby={order}&$top=1", kudos::SEND_KEY);
        site.bare_items(kudos::NAME, &query).await
    };
    let (first, _) = match first_by(CREATED).await {
        // With no index on the date, the first row to be written is the best guess.
        Err(StoreError::OverThreshold) => first_by(ID).await?,
        outcome => outcome?,
    };
    let oldest = first.first().and_then(rows::created);
    Ok(oldest.is_some_and(|oldest| oldest < kept_since.days_earlier(GRACE_DAYS)))
}

/// Reads a few columns of every row.
pub async fn find(
    site: &Site,
    kept_since: Timestamp,
    progress: &dyn Fn(Progress),
) -> StoreResult<Expired> {
    progress(Progress::Reading(0));
    let (layout, mut rows_read) = (Layout::read(site).await?, 0);
    let mut read = async |list: &List, select: String, take: &mut dyn FnMut(RowId, &Value)| {
        let mut take_page = |items: Vec<Value>| {
            items
                .iter()
                .filter_map(|item| Some((rows::row_id(item)?, item)))
                .for_each(|(id, item)| take(id, item));
            rows_read += items.len();
            progress(Progress::Reading(rows_read));
        };
        or_none_yet(site, list.since, each_page(site, list.name, &select, &mut take_page)).await
    };
    let select = |columns: &[Column]| {
        let present = columns.iter().filter(|column| layout.has(column.since));
        present.fold(format!("$select={ID},{CREATED},{AUTHOR}"), |all, column| {
            format!("{all},{column}")
        })
    };

    let mut sorting = Sorting::new(kept_since);
    read(&kudos::LIST, columns::for_counting(layout), &mut |id, item| {
        sorting.add_kudos(site, id, item)
    })
    .await?;
    let mut expired = sorting.close();

    read(&responses::LIST, select(&[responses::CARD_KEY]), &mut |id, item| {
        expired.responses.extend(sorting.goes_with(item, responses::CARD_KEY).then_some(id));
    })
    .await?;
    let choices = select(&[preferences::HIDE_FROM_BOARDS, preferences::HIDDEN_CARD]);
    read(&preferences::LIST, choices, &mut |id, item| {
        // An opt-out has no age.
        let is_hiding = item[preferences::HIDDEN_CARD.name].is_string();
        let goes = is_hiding && sorting.goes_with(item, preferences::HIDDEN_CARD);
        expired.hidings.extend(goes.then_some(id));
    })
    .await?;
    // Without the right to every row, others' reports would be missed and nobody would know.
    require_every_row(site, reports::NAME).await?;
    read(&reports::LIST, select(&[reports::KUDOS_ID, reports::CARD_KEY]), &mut |id, item| {
        let about = item[reports::KUDOS_ID.name].as_f64().map(|row| RowId(row as u32));
        let is_about_one = about.is_some_and(|row| expired.kudos.binary_search(&row).is_ok());
        let goes = match item[reports::CARD_KEY.name].is_string() {
            true => sorting.goes_with(item, reports::CARD_KEY),
            false => is_about_one || sorting.is_old(item),
        };
        expired.reports.extend(goes.then_some(id));
    })
    .await?;
    Ok(expired)
}

/// Reads the lists and the period again, and recycles what is then older than both that and the
/// `previewed` start. Gives what it removed. After a failure, call it again.
pub async fn purge(
    site: &Site,
    previewed: Timestamp,
    now: Timestamp,
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<Expired> {
    let settings = Catalogue::load(site).await?.programme.settings;
    let expired = find(site, previewed.min(settings.policy.kept_since(now)), progress).await?;
    let steps = expired.steps().map(|(list, rows)| (list, rows.clone()));
    recycle_in_order(site, &steps, progress, watcher).await?;
    Ok(expired)
}

/// Tells the cards that stay from those that go.
struct Sorting {
    kept_since: Timestamp,
    expired: Expired,
    kept_cards: HashSet<Fingerprint>,
    expired_cards: HashSet<Fingerprint>,
    /// With their cards, and whether they are old themselves.
    old_thanks: Vec<(RowId, Fingerprint, bool)>,
}

impl Sorting {
    fn new(kept_since: Timestamp) -> Self {
        let (kept_cards, expired_cards) = Default::default();
        Self {
            kept_since,
            expired: Expired::default(),
            kept_cards,
            expired_cards,
            old_thanks: Vec::new(),
        }
    }

    fn add_kudos(&mut self, site: &Site, id: RowId, item: &Value) {
        let is_old = self.is_old(item);
        match rows::kind(site, item) {
            RowKind::AddedThanks(card) => {
                return self.old_thanks.push((id, Fingerprint::of_card(Some(&card), id), is_old));
            }
            RowKind::Kudos(credit) if is_old => _ = self.expired_cards.insert(credit.card_key),
            RowKind::Kudos(credit) => _ = self.kept_cards.insert(credit.card_key),
            RowKind::Broken => {}
        }
        if let Some(created) = rows::created(item).filter(|_| is_old) {
            let (first, last) = self.expired.dates.unwrap_or((created, created));
            self.expired.dates = Some((first.min(created), last.max(created)));
            self.expired.kudos.push(id);
        }
    }

    /// Call this once every kudos is added.
    fn close(&mut self) -> Expired {
        let going = self.old_thanks.iter().filter(|(_, card, is_old)| self.goes(*card, *is_old));
        Expired {
            old_thanks: going.map(|(id, ..)| *id).collect(),
            ..std::mem::take(&mut self.expired)
        }
    }

    fn goes_with(&self, item: &Value, card: Column) -> bool {
        self.goes(Fingerprint::of(item[card.name].as_str().unwrap_or_default()), self.is_old(item))
    }

    /// A row shares its card's fate. Where the card has gone already, its own age decides.
    fn goes(&self, card: Fingerprint, is_old: bool) -> bool {
        !self.kept_cards.contains(&card) && (is_old || self.expired_cards.contains(&card))
    }

    fn is_old(&self, item: &Value) -> bool {
        rows::created(item).is_some_and(|created| created < self.kept_since)
    }
}
