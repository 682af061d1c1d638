//! Choosing the way through the list that costs least, among those that SharePoint allows.

use crate::calendar::{Span, Timestamp};
use crate::store::{Block, Cursor, LARGEST_BLOCK, Walk};

/// Enough for the feed's first page, which then needn't wait for the figures.
pub(super) const OPENING_SIZE: usize = 60;
/// Sifting asks for about this many parts of the list at once. So it is the quicker way for a
/// period that holds more than one in so many of the list's rows.
const SIFTING_SPEED: f64 = 4.0;

/// What this visit has learnt of the ways through the list.
#[derive(Default)]
pub(super) struct Route {
    by_date: Option<DateWalk>,
    /// A walk that says nothing until it ends, and where it has got to.
    under_way: Option<(Walk, Cursor)>,
    /// The index was refused for this start, and so would be for any earlier one.
    too_far_back: Option<Timestamp>,
    refuses_date_order: bool,
    refuses_sifting: bool,
}

struct DateWalk {
    cursor: Cursor,
    oldest: Timestamp,
    rows: usize,
    /// In the last block.
    rows_per_millisecond: f64,
}

pub(super) struct Step {
    pub walk: Walk,
    pub from: Option<Cursor>,
    pub size: usize,
}

/// What a scan is after.
pub(super) struct Goal {
    pub period: Span,
    pub missing: Span,
    pub now: Timestamp,
    pub rows_in_list: Option<i64>,
}

impl Route {
    /// The newest few rows, if this visit has yet to read them and the period may hold them.
    pub(super) fn opening(&self, goal: &Goal) -> Option<Step> {
        let is_due =
            self.by_date.is_none() && !self.refuses_date_order && goal.missing.end > goal.now;
        is_due.then_some(Step { walk: Walk::ByDate, from: None, size: OPENING_SIZE })
    }

    /// The whole of what is missing at once, unless that is known to be refused.
    pub(super) fn shortcut(&self, goal: &Goal) -> Option<Step> {
        let may_fit = goal.missing.start > self.too_far_back.unwrap_or(Timestamp::MIN);
        may_fit.then(|| self.resume(Walk::Indexed(goal.missing)))
    }

    pub(super) fn long_way(&self, goal: &Goal) -> Step {
        let sifted = Walk::Sifted(goal.missing);
        let is_sifting = self.under_way.as_ref().is_some_and(|(walk, _)| *walk == sifted);
        let prefers_sifting = self.refuses_date_order || is_sifting || self.is_better_sifted(goal);
        if prefers_sifting && !self.refuses_sifting {
            self.resume(sifted)
        } else if self.refuses_date_order {
            self.resume(Walk::ById)
        } else {
            let from = self.by_date.as_ref().map(|walk| walk.cursor.clone());
            Step { walk: Walk::ByDate, from, size: self.size_by_date(goal) }
        }
    }

    /// Gives the span that is now read in full.
    pub(super) fn note_block(
        &mut self,
        step: &Step,
        block: &Block,
        now: Timestamp,
    ) -> Option<Span> {
        if step.walk != Walk::ByDate {
            self.under_way = block.next.clone().map(|cursor| (step.walk, cursor));
            return block.next.is_none().then_some(match step.walk {
                Walk::Indexed(span) | Walk::Sifted(span) => span,
                _ => Span::ALL,
            });
        }
        let Some(cursor) = block.next.clone() else { return Some(Span::ALL) };
        let (before, rows) =
            self.by_date.as_ref().map_or((now, 0), |walk| (walk.oldest, walk.rows));
        let oldest = block.oldest.unwrap_or(before);
        let rows_per_millisecond = step.size as f64 / (before.0 - oldest.0).max(1) as f64;
        self.by_date =
            Some(DateWalk { cursor, oldest, rows: rows + step.size, rows_per_millisecond });
        // More rows of the same second may follow. SharePoint's dates are no finer.
        block.oldest.map(|oldest| Span { start: Timestamp(oldest.0 + 1000), end: Timestamp::MAX })
    }

    /// Whether another way is left.
    pub(super) fn note_refusal(&mut self, walk: Walk) -> bool {
        match walk {
            Walk::Indexed(span) => self.too_far_back = Some(span.start),
            Walk::ByDate => self.refuses_date_order = true,
            Walk::Sifted(_) => self.refuses_sifting = true,
            Walk::ById => return false,
        }
        true
    }

    fn resume(&self, walk: Walk) -> Step {
        let place = self.under_way.as_ref().filter(|(begun, _)| *begun == walk);
        Step { walk, from: place.map(|(_, cursor)| cursor.clone()), size: LARGEST_BLOCK }
    }

    /// Where the walk by date would have to pass through later rows, or through much of the list.
    fn is_better_sifted(&self, goal: &Goal) -> bool {
        let walked_to = self.by_date.as_ref().map_or(goal.now, |walk| walk.oldest.min(goal.now));
        // The first few rows say little of the pace: they may be one busy hour's.
        let knows_pace = self.by_date.as_ref().is_some_and(|walk| walk.rows >= LARGEST_BLOCK);
        let is_large =
            |rows: i64| knows_pace && self.rows_ahead(goal) * SIFTING_SPEED >= rows as f64;
        walked_to >= goal.period.end || goal.rows_in_list.is_some_and(is_large)
    }

    /// If the pace of the last block holds.
    fn rows_ahead(&self, goal: &Goal) -> f64 {
        self.by_date.as_ref().map_or(0.0, |walk| {
            walk.rows_per_millisecond * (walk.oldest.0 as f64 - goal.missing.start.0 as f64)
        })
    }

    /// What is read past the period's start is waste, so blocks shrink as that nears.
    fn size_by_date(&self, goal: &Goal) -> usize {
        let read = self.by_date.as_ref().map_or(0, |walk| walk.rows);
        // The index was refused, so the period holds at least a full block.
        let certain = LARGEST_BLOCK.saturating_sub(read);
        let (likely, affordable) = ((self.rows_ahead(goal) * 0.9) as usize, 200 + read / 16);
        let hoped = if certain > 0 { certain } else { likely };
        hoped.max(affordable).min(LARGEST_BLOCK)
    }
}
