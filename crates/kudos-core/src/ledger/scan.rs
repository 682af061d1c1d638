//! Reading as much of the list as a view needs.

use std::cell::RefCell;

use futures::future::{OptionFuture, try_join};

use super::catch_up::{Cache, Opening, Source};
use super::entries::{Ledger, Progress};
use super::filter::Need;
use super::packing::{decode, encode};
use super::route::{Goal, Step};
use crate::calendar::{Span, Timestamp};
use crate::concurrent::join_few;
use crate::store::{Block, Party, StoreError, StoreResult, Walk};

/// An opening that has waited longer than this for its scan is read again.
const OPENING_FRESH_FOR_MILLIS: i64 = 10_000;

/// Reads on until figures for `need` are exact, calling `changed` whenever the ledger has more.
///
/// The future can be dropped at any point, and a later scan resumes where it was. Run only one at
/// a time on a ledger.
pub async fn scan(
    source: Source<'_>,
    ledger: &RefCell<Ledger>,
    need: &Need,
    changed: &dyn Fn(),
) -> StoreResult<()> {
    ledger.borrow_mut().progress = Progress::default();
    let scan = Scan { source, ledger, need, changed };
    scan.make_current().await?;
    scan.read_parties().await?;
    while let Some(goal) = scan.goal() {
        scan.advance(&goal).await?;
    }
    save(source.cache, ledger).await;
    Ok(())
}

/// Gives a new ledger a head start, with what was asked before the settings were known.
pub fn open(ledger: &mut Ledger, opening: Opening, now: Timestamp) {
    if !ledger.has_caught_up && now.0 - opening.asked_at.0 <= OPENING_FRESH_FOR_MILLIS {
        // The scan asks again for whatever has failed.
        _ = take_opening(ledger, opening);
    }
}

fn take_opening(ledger: &mut Ledger, opening: Opening) -> StoreResult<()> {
    let kept = opening.kept.and_then(|kept| Some((decode(&kept.bytes, &ledger.zone)?, kept)));
    match kept.filter(|(stock, _)| stock.merges == ledger.stock.merges) {
        Some((stock, kept)) => {
            ledger.restock(stock, &kept.changed, kept.rows);
            ledger.is_saved = kept.changed.is_empty();
            ledger.stock.bookmark = Some((kept.bookmark, kept.begun));
        }
        None => ledger.stock.bookmark = opening.latest.map(|latest| (latest, opening.asked_at)),
    }
    ledger.has_caught_up = true;
    opening.hidings.map(|hidings| ledger.set_hidings(hidings))
}

async fn save(cache: &dyn Cache, ledger: &RefCell<Ledger>) {
    if !ledger.borrow().is_saved && ledger.borrow().stock.bookmark.is_some() {
        cache.save(&|| encode(&ledger.borrow().stock)).await;
        ledger.borrow_mut().is_saved = true;
    }
}

struct Scan<'a> {
    source: Source<'a>,
    ledger: &'a RefCell<Ledger>,
    need: &'a Need,
    changed: &'a dyn Fn(),
}

impl Scan<'_> {
    /// `None` once it is reached.
    fn goal(&self) -> Option<Goal> {
        let ledger = self.ledger.borrow();
        let period = ledger.span(self.need.days);
        Some(Goal {
            period,
            missing: ledger.missing(period, self.need)?,
            now: self.source.now,
            rows_in_list: ledger.stock.bookmark.as_ref().map(|(bookmark, _)| bookmark.rows),
        })
    }

    async fn make_current(&self) -> StoreResult<()> {
        let (source, ledger) = (self.source, self.ledger);
        if ledger.borrow().is_current() {
            return Ok(());
        }
        let outcome = if ledger.borrow().has_caught_up {
            let hidings = source.archive.hidings(None).await;
            hidings.map(|hidings| ledger.borrow_mut().set_hidings(hidings))
        } else {
            let opening = Opening::read(source).await;
            take_opening(&mut ledger.borrow_mut(), opening)
        };
        (self.changed)();
        outcome
    }

    /// Where SharePoint refuses to pick out a person or a team, they are found among everyone.
    async fn read_parties(&self) -> StoreResult<()> {
        let read = async |party: &Party| {
            if self.goal().is_none() || self.ledger.borrow().stock.reach.has_party(party) {
                return Ok(());
            }
            let block = match self.source.archive.credits_of(party, Timestamp::MIN).await {
                Err(StoreError::OverThreshold) => return Ok(()),
                outcome => outcome?,
            };
            self.ledger.borrow_mut().stock.reach.add_party(party);
            self.take_in(block);
            Ok(())
        };
        let parties = self.ledger.borrow().chart().with_absorbed(&self.need.parties);
        join_few(parties.iter().map(read)).await.into_iter().collect()
    }

    async fn advance(&self, goal: &Goal) -> StoreResult<()> {
        let steps = {
            let route = &self.ledger.borrow().route;
            match (route.opening(goal), route.shortcut(goal)) {
                (None, None) => [None, Some(route.long_way(goal))],
                (opening, shortcut) => [opening, shortcut],
            }
        };
        let [one, other] = steps.map(|step| async move {
            OptionFuture::from(step.map(|step| self.take(step, goal))).await.transpose()
        });
        try_join(one, other).await.map(drop)
    }

    async fn take(&self, step: Step, goal: &Goal) -> StoreResult<()> {
        let block = match self.source.archive.block(step.walk, step.from.as_ref(), step.size).await
        {
            Err(StoreError::OverThreshold)
                if self.ledger.borrow_mut().route.note_refusal(step.walk) =>
            {
                return Ok(());
            }
            outcome => outcome?,
        };
        {
            let mut ledger = self.ledger.borrow_mut();
            let whole = ledger.route.note_block(&step, &block, goal.now);
            whole.inspect(|span| ledger.stock.reach.add_span(*span));
            ledger.progress.percent = match (step.walk, whole) {
                (Walk::ByDate, Some(whole)) => percent_by_date(goal, whole),
                _ => block.percent,
            };
            if let (Span::ALL, Walk::Sifted(_), Some(rows)) =
                (goal.period, step.walk, goal.rows_in_list)
            {
                ledger.make_room_for(rows as usize);
            }
        }
        self.take_in(block);
        Ok(())
    }

    fn take_in(&self, block: Block) {
        {
            let mut ledger = self.ledger.borrow_mut();
            ledger.progress.rows_read += block.credits.len();
            ledger.is_saved = false;
            ledger.absorb(block);
        }
        (self.changed)();
    }
}

fn percent_by_date(goal: &Goal, read: Span) -> Option<u32> {
    let end = goal.period.end.min(goal.now).0;
    let (done, all) = (end.checked_sub(read.start.0)?, end.checked_sub(goal.period.start.0)?);
    Some((done * 100).checked_div(all)?.clamp(0, 100) as u32)
}
