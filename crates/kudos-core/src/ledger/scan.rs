//! Reading the list, newest first, as far back as a period needs.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::entries::{CardId, Ledger};
use super::reach::Position;
use crate::calendar::Day;
use crate::keys::{CardKey, UserId};
use crate::kudos::Kudos;
use crate::period::Days;
use crate::store::{Archive, Credit, Page, Query, StoreError, StoreResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub rows_read: usize,
    /// Of the whole list, judged by `Id`.
    pub percent: u32,
}

/// Reads on until figures for `days` are exact, calling `changed` whenever the ledger has more.
///
/// The future can be dropped at any point, and a later scan resumes where it was. Run only one at
/// a time on a ledger.
pub async fn scan(
    archive: &dyn Archive,
    ledger: &RefCell<Ledger>,
    days: Days,
    changed: &dyn Fn(),
) -> StoreResult<()> {
    if ledger.borrow().is_exact(days) {
        return Ok(());
    }
    loop {
        let Some((from, size)) = ledger.borrow().reach.next_block(days) else { break };
        let block = archive.block(from.as_ref(), size).await?;
        ledger.borrow_mut().take_block(block);
        changed();
    }

    let unread = ledger.borrow().unread_originals(days);
    let older = older_cards(archive, &unread).await?;
    {
        let mut ledger = ledger.borrow_mut();
        ledger.add(older.rows.iter().map(Credit::from));
        ledger.reach.exact_from =
            Some(if ledger.reach.is_at_end() { Day::MIN } else { days.first });
    }
    changed();
    Ok(())
}

/// The cards of `originals` whole or, if one has too many thanks for SharePoint, just those rows.
async fn older_cards(
    archive: &dyn Archive,
    originals: &[(CardKey, UserId)],
) -> StoreResult<Page<Kudos>> {
    let cards: FxHashSet<_> = originals.iter().map(|(card, _)| card.clone()).collect();
    match archive.find(Query::Cards(&Vec::from_iter(cards))).await {
        Err(StoreError::OverThreshold) => {
            let keys = originals.iter().map(|(card, recipient)| card.original_key(*recipient));
            archive.find(Query::SendKeys(&keys.collect::<Vec<_>>())).await
        }
        outcome => outcome,
    }
}

impl Ledger {
    pub fn progress(&self) -> Progress {
        let percent = self.reach.span.map_or(0, |(top, latest)| {
            u64::from(top.0.saturating_sub(latest.0)) * 100 / u64::from(top.0.max(1))
        });
        Progress { rows_read: self.entries.len(), percent: percent as u32 }
    }

    fn take_block(&mut self, block: Page<Credit>) {
        let reach = &mut self.reach;
        let newest = block.rows.iter().map(|row| row.created).max();
        if let (Some(newest), Position::Before(_)) = (newest, &reach.position) {
            reach.frontier = Some(self.zone.day(newest));
        }
        if let (Some(first), Some(last)) = (block.rows.first(), block.rows.last()) {
            reach.span = Some((reach.span.map_or(first.id, |(top, _)| top), last.id));
        }
        reach.position = block.next.map_or(Position::End, Position::Before);
        self.unreadable.extend(block.unreadable);
        self.absorb(block.rows);
    }

    /// A thanks within `days` may have been added to a card older than anything read.
    fn unread_originals(&self, days: Days) -> Vec<(CardKey, UserId)> {
        if self.reach.is_at_end() {
            return Vec::new();
        }
        let wanted = self.thanks_without_original(days.first).into_iter();
        wanted
            .filter_map(|(card, recipient)| match self.cards.get(card) {
                CardId::Keyed(key) => Some((key.clone(), recipient)),
                CardId::Alone(_) => None,
            })
            .collect()
    }
}
