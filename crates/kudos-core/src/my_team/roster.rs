//! Each report's kudos, as far as their manager may see them gathered.

use super::reports::{DirectReport, Reports};
use crate::calendar::Day;
use crate::keys::{Role, RowId, UserId};
use crate::ledger::{Filter, Ledger, Need};
use crate::period::{Days, Period};
use crate::store::Party;
use crate::view::View;
use crate::visibility::Visibility;

/// Somebody with no kudos on this many days, today included, has had nothing lately.
pub const LATELY_DAYS: i32 = 60;
/// Each takes three requests. For more people, reading everyone's kudos takes fewer.
const MOST_READ_ONE_BY_ONE: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// The chosen one, or an earlier one while nobody has anything in that.
    pub period: Period,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub report: DirectReport,
    /// `None` for somebody who has opted out, or may have.
    pub received: Option<Received>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    /// Newest first.
    pub rows: Vec<RowId>,
    /// `None` where the owners let nobody be counted.
    pub total: Option<usize>,
    /// Whatever the period and the value.
    pub has_nothing_lately: bool,
}

impl Roster {
    /// What must be read, for `view` and for any period that may stand in for its own.
    pub fn need(reports: &Reports, view: &View, today: Day) -> Need {
        let earliest = view.period.or_earlier(false, |period| period == view.period);
        let first = earliest.days(today).first.min(lately(today).first);
        let mut parties: Vec<_> =
            reports.ids().into_iter().map(|id| Party::Person(Role::Recipient, id)).collect();
        if parties.len() > MOST_READ_ONE_BY_ONE {
            parties.clear();
        }
        Need { days: Days { first, last: Day::MAX }, parties }
    }

    /// `None` until it is exact.
    pub fn of(
        reports: &Reports,
        view: &View,
        today: Day,
        ledger: &Ledger,
        visibility: &Visibility,
    ) -> Option<Self> {
        let rows = |user: UserId, days: Days, value: &Option<String>| {
            let person = Some((Role::Recipient, user));
            let filter = Filter { person, value: value.clone(), ..Filter::on(days) };
            Some(ledger.counted(&filter)?.map(|row| row.credit.id).collect::<Vec<_>>())
        };
        let is_empty = |period: Period| {
            let mut shown = reports.ids().into_iter().filter(|id| visibility.may_gather(*id));
            shown.all(|id| rows(id, period.days(today), &view.value) == Some(Vec::new()))
        };
        let period = view.period.or_earlier(false, is_empty);
        let mut lines = Vec::new();
        for report in &reports.people {
            let (id, mut received) = (report.member.id, None);
            if visibility.may_gather(id) {
                let in_period = rows(id, period.days(today), &view.value)?;
                received = Some(Received {
                    total: visibility.may_rank(id).then_some(in_period.len()),
                    rows: in_period,
                    has_nothing_lately: rows(id, lately(today), &None)?.is_empty(),
                });
            }
            lines.push(Line { report: report.clone(), received });
        }
        Some(Self { period, lines })
    }

    /// Those who have had nothing lately.
    pub fn overlooked(&self) -> impl Iterator<Item = &DirectReport> {
        let has_nothing =
            |line: &&Line| line.received.as_ref().is_some_and(|it| it.has_nothing_lately);
        self.lines.iter().filter(has_nothing).map(|line| &line.report)
    }
}

/// It has no end, so that a kudos counts at once on a wall that was opened yesterday.
fn lately(today: Day) -> Days {
    Days { first: Day(today.0 - LATELY_DAYS + 1), last: Day::MAX }
}
