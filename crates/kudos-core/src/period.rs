//! The periods that the wall offers, and the days that they cover.

use crate::calendar::Day;
use crate::programme::slug;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    ThisMonth,
    LastMonth,
    ThisQuarter,
    ThisYear,
    AllTime,
}

impl Period {
    pub const ALL: [Self; 5] =
        [Self::ThisMonth, Self::LastMonth, Self::ThisQuarter, Self::ThisYear, Self::AllTime];

    /// Where one person's kudos open: their month is often empty, and a review looks back further.
    pub const FOR_ONE_PERSON: Self = Self::ThisYear;

    /// The spelling in the tool's arguments.
    pub fn key(self) -> &'static str {
        match self {
            Self::ThisMonth => "this-month",
            Self::LastMonth => "last-month",
            Self::ThisQuarter => "this-quarter",
            Self::ThisYear => "this-year",
            Self::AllTime => "all-time",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let key = slug(name);
        Self::ALL.into_iter().find(|period| period.key() == key)
    }

    pub fn days(self, today: Day) -> Days {
        let month = today.month();
        let (months_back, length) = match self {
            Self::ThisMonth => (0, 1),
            Self::LastMonth => (1, 1),
            Self::ThisQuarter => ((month.number() - 1) % 3, 3),
            Self::ThisYear => (month.number() - 1, 12),
            Self::AllTime => return Days::ALL,
        };
        let first = month.plus(-months_back);
        Days { first: first.first_day(), last: Day(first.plus(length).first_day().0 - 1) }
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
}
