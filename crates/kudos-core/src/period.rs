//! The periods that the wall offers, and the days that they cover.

use crate::calendar::Day;
use crate::programme::slug;
use crate::text::split_around;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    /// Weeks start on Monday.
    ThisWeek,
    LastWeek,
    #[default]
    ThisMonth,
    LastMonth,
    ThisQuarter,
    LastQuarter,
    ThisYear,
    LastYear,
    AllTime,
    Between(Days),
}

impl Period {
    /// Those that have a name, with its spelling in the tool's arguments and in a link.
    pub const NAMED: [(&str, Self); 9] = [
        ("this-week", Self::ThisWeek),
        ("last-week", Self::LastWeek),
        ("this-month", Self::ThisMonth),
        ("last-month", Self::LastMonth),
        ("this-quarter", Self::ThisQuarter),
        ("last-quarter", Self::LastQuarter),
        ("this-year", Self::ThisYear),
        ("last-year", Self::LastYear),
        ("all-time", Self::AllTime),
    ];
    /// Where one person's kudos open: their month is often empty, and a review looks back further.
    pub const FOR_ONE_PERSON: Self = Self::ThisYear;

    /// Such as `last-month`, or `2026-01-01..2026-03-31`.
    pub fn key(self) -> String {
        if let Self::Between(Days { first, last }) = self {
            return format!("{}..{}", first.iso(), last.iso());
        }
        let named = Self::NAMED.into_iter().find(|(_, period)| *period == self);
        named.map_or("", |(key, _)| key).to_owned()
    }

    /// Reads a [`Self::key`], in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        if let Some((first, last)) = split_around(name, "..") {
            return Days::parse(first, last).map(Self::Between);
        }
        let wanted = slug(name);
        Self::NAMED.into_iter().find(|(key, _)| *key == wanted).map(|(_, period)| period)
    }

    pub fn days(self, today: Day) -> Days {
        let week = |weeks_back: i32| {
            let first = Day(today.monday().0 - 7 * weeks_back);
            Days { first, last: Day(first.0 + 6) }
        };
        let months = |length: i32, periods_back: i32| {
            let month = today.month();
            let first = month.plus(-((month.number() - 1) % length) - length * periods_back);
            Days { first: first.first_day(), last: Day(first.plus(length).first_day().0 - 1) }
        };
        match self {
            Self::ThisWeek => week(0),
            Self::LastWeek => week(1),
            Self::ThisMonth => months(1, 0),
            Self::LastMonth => months(1, 1),
            Self::ThisQuarter => months(3, 0),
            Self::LastQuarter => months(3, 1),
            Self::ThisYear => months(12, 0),
            Self::LastYear => months(12, 1),
            Self::AllTime => Days::ALL,
            Self::Between(days) => days,
        }
    }

    /// What to show for this choice: itself, unless it is still running and has nothing yet.
    ///
    /// `is_empty` is true only of a period that is known to be. Looking through all time is cheap
    /// only for one person, hence `may_go_far`.
    pub fn or_earlier(self, may_go_far: bool, is_empty: impl Fn(Self) -> bool) -> Self {
        let before = match self {
            Self::ThisWeek => Self::LastWeek,
            Self::ThisMonth => Self::LastMonth,
            Self::ThisQuarter => Self::LastQuarter,
            Self::ThisYear => Self::LastYear,
            _ => return self,
        };
        let mut in_turn = [self, before].into_iter().chain(may_go_far.then_some(Self::AllTime));
        in_turn.find(|period| !is_empty(*period)).unwrap_or(self)
    }
}

/// A run of days, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Days {
    pub first: Day,
    pub last: Day,
}

impl Days {
    pub const ALL: Self = Self { first: Day::MIN, last: Day::MAX };

    /// SharePoint refuses far-off dates, and a date box reports the years 2, 20 and 202 on the way to 2026.
    pub fn parse_day(text: &str) -> Option<Day> {
        Day::parse(text).filter(|day| (1901..3000).contains(&day.month().year()))
    }

    /// From two dates such as `2026-12-31`, unless they are in the wrong order.
    pub fn parse(first: &str, last: &str) -> Option<Self> {
        Some(Self { first: Self::parse_day(first)?, last: Self::parse_day(last)? })
            .filter(|days| days.first <= days.last)
    }
}
