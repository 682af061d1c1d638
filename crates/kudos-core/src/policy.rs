//! What a company has agreed with its staff, beside who is ranked.

use crate::calendar::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// Colleagues may open each other's pages.
    pub opens_pages: bool,
    /// A manager may see what their reports have received.
    pub offers_my_team: bool,
    /// `None` keeps everything.
    pub retention: Option<Retention>,
}

impl Policy {
    /// What a wall does whose owners were never asked.
    pub const UNASKED: Self = Self { opens_pages: true, offers_my_team: false, retention: None };

    /// Nothing older is shown or counted.
    pub fn kept_since(&self, now: Timestamp) -> Timestamp {
        self.retention.map_or(Timestamp::MIN, |period| period.first_day(now).utc_midnight())
    }
}

/// For how long a kudos is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retention {
    months: u16,
}

impl Retention {
    /// In months. Whatever looks back no further than the first need not know of retention.
    pub const OFFERED: [u16; 9] = [6, 12, 18, 24, 36, 48, 60, 84, 120];
    pub const FEWEST_DAYS: i64 = 180;

    pub fn of_months(months: u64) -> Option<Self> {
        Some(Self { months: months.try_into().ok().filter(|months| *months >= Self::OFFERED[0])? })
    }

    pub fn months(self) -> u16 {
        self.months
    }

    /// Today's date so many months ago, or the next that exists. Days are UTC's, so that a card
    /// needs no time zone to know what it may show.
    pub fn first_day(self, now: Timestamp) -> Day {
        let today = now.utc_day();
        let then = today.month().plus(-i32::from(self.months));
        let same_date = Day(then.first_day().0 + today.0 - today.month().first_day().0);
        same_date.min(then.plus(1).first_day())
    }
}
