//! How a programme is doing, in figures that name nobody.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::calendar::{Day, Month};
use crate::keys::{Fingerprint, UserId};
use crate::ledger::{Counted, Filter, Ledger};
use crate::period::Days;
use crate::programme::Programme;

/// Counts rows as the wall's total does, so each breakdown adds up to that total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insights {
    pub total: usize,
    /// Under a team, those who gave to it, wherever they work.
    pub givers: usize,
    pub recipients: usize,
    pub step: Step,
    /// Oldest first, with no gaps. The first and the last may be less than a whole step.
    pub over_time: Vec<(Days, usize)>,
    /// By key, largest first. The empty key means none, or one that the owners didn't make.
    pub by_value: Vec<(String, usize)>,
    pub by_team: Vec<(String, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Day,
    /// From Monday.
    Week,
    Month,
    Year,
}

impl Insights {
    /// `None` until the figures are exact.
    pub fn of(ledger: &Ledger, filter: &Filter, programme: &Programme) -> Option<Self> {
        let rows: Vec<&Counted> = ledger.counted(filter)?.collect();
        let distinct = |who: fn(&&Counted) -> Option<UserId>| {
            rows.iter().filter_map(who).collect::<FxHashSet<_>>().len()
        };
        let values = programme.settings.values.iter().map(|value| value.key.as_str());
        let teams = programme.teams.iter().map(|team| team.key.as_str());
        let charted = charted_days(filter.days, &rows);
        let step = charted.map_or(Step::Day, Step::suiting);
        let mut over_time = charted.map(|days| step.divide(days)).unwrap_or_default();
        for row in &rows {
            let place = over_time.partition_point(|(days, _)| days.last < row.day);
            over_time[place].1 += 1;
        }
        Some(Self {
            total: rows.len(),
            givers: distinct(|row| Some(row.credit.giver)),
            recipients: distinct(|row| row.credit.recipient),
            step,
            over_time,
            by_value: breakdown(rows.iter().map(|row| row.credit.value), values),
            by_team: breakdown(rows.iter().map(|row| row.credit.team), teams),
        })
    }
}

impl Step {
    /// The finest step that still leaves room for each column on a phone.
    pub(crate) fn suiting(days: Days) -> Self {
        match length(days) {
            ..=45 => Self::Day,
            46..=190 => Self::Week,
            191..=1461 => Self::Month,
            _ => Self::Year,
        }
    }

    pub(crate) fn divide(self, days: Days) -> Vec<(Days, usize)> {
        let mut parts = Vec::new();
        let mut first = days.first;
        while first <= days.last {
            let next = self.next_start(first);
            parts.push((Days { first, last: Day(next.0 - 1).min(days.last) }, 0));
            first = next;
        }
        parts
    }

    fn next_start(self, day: Day) -> Day {
        match self {
            Self::Day => Day(day.0 + 1),
            Self::Week => Day(day.monday().0 + 7),
            Self::Month => day.month().plus(1).first_day(),
            Self::Year => Month::new(day.month().year() + 1, 1).first_day(),
        }
    }
}

/// Up to a year is charted whole. Anything longer shrinks to the days that have kudos.
pub(crate) fn charted_days(asked: Days, rows: &[&Counted]) -> Option<Days> {
    if length(asked) <= 366 {
        return Some(asked);
    }
    let days = rows.iter().map(|row| row.day);
    Some(Days { first: days.clone().min()?, last: days.max()? })
}

fn length(days: Days) -> i64 {
    i64::from(days.last.0) - i64::from(days.first.0) + 1
}

fn breakdown<'a>(
    rows: impl Iterator<Item = Fingerprint>,
    keys: impl Iterator<Item = &'a str>,
) -> Vec<(String, usize)> {
    let known: FxHashMap<_, _> = keys.map(|key| (Fingerprint::of(key), key)).collect();
    let mut counts = FxHashMap::default();
    for row in rows {
        *counts.entry(known.get(&row).copied().unwrap_or_default()).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(key, count)| (Reverse(count), key));
    counts.into_iter().map(|(key, count)| (key.to_owned(), count)).collect()
}
