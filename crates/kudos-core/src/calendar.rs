//! Instants and calendar days.
//!
//! A date library would outweigh the rest of this crate in the wasm, so the two conversions that
//! we need are here, and the tests hold them to `jiff`.

use serde::{Deserialize, Serialize};

pub(crate) const MILLIS_PER_DAY: i64 = 86_400_000;

/// Milliseconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub const MIN: Self = Self(i64::MIN);
    pub const MAX: Self = Self(i64::MAX);
    /// Reads `2026-12-31T23:30:00Z` or `2026-12-31T15:30:00-08:00`. Fractions of a second are dropped.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, time) = text.split_once('T')?;
        let (time, offset) = time.split_at_checked(time.find(['Z', '+', '-'])?)?;
        let [hour, minute, second] = three_numbers(time.split('.').next()?, ':')?;
        let seconds = (i64::from(hour) * 60 + i64::from(minute) - offset_minutes(offset)?) * 60
            + i64::from(second);
        let midnight = Day::parse(date)?.utc_midnight();
        (hour < 24 && minute < 60 && second < 60).then_some(Self(midnight.0 + seconds * 1000))
    }

    pub fn days_earlier(self, days: i64) -> Self {
        Self(self.0 - days * MILLIS_PER_DAY)
    }

    pub fn utc_day(self) -> Day {
        Day(self.0.div_euclid(MILLIS_PER_DAY) as i32)
    }

    /// Writes `2026-12-31T23:30:00Z`.
    pub fn iso(self) -> String {
        let day = self.utc_day();
        let seconds = (self.0.rem_euclid(MILLIS_PER_DAY) / 1000) as i32;
        format!("{}T{:02}:{:02}:{:02}Z", day.iso(), seconds / 3600, seconds / 60 % 60, seconds % 60)
    }
}

/// From `start` until just before `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: Timestamp,
    pub end: Timestamp,
}

impl Span {
    pub const ALL: Self = Self { start: Timestamp::MIN, end: Timestamp::MAX };
}

/// A calendar day, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

impl Day {
    pub const MIN: Self = Self(i32::MIN);
    pub const MAX: Self = Self(i32::MAX);

    /// Reads `2026-12-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = three_numbers(text, '-')?.map(i32::from);
        let of_year = (1..=12).contains(&month).then(|| Month::new(year, month))?;
        let parsed = Self(of_year.first_day().0 + day - 1);
        (parsed.month() == of_year).then_some(parsed)
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        const A_MONDAY: Day = Day(4);
        Self(self.0 - (self.0 - A_MONDAY.0).rem_euclid(7))
    }

    pub fn utc_midnight(self) -> Timestamp {
        Timestamp(i64::from(self.0) * MILLIS_PER_DAY)
    }

    pub fn month(self) -> Month {
        // 400 years hold 4,800 months and 146,097 days, so the estimate is at most one month off.
        let estimate =
            Month::new(1970, 1).plus((i64::from(self.0) * 4800).div_euclid(146_097) as i32);
        if self < estimate.first_day() {
            estimate.plus(-1)
        } else if self >= estimate.plus(1).first_day() {
            estimate.plus(1)
        } else {
            estimate
        }
    }

    /// Writes `2026-12-31`.
    pub fn iso(self) -> String {
        let month = self.month();
        let day = self.0 - month.first_day().0 + 1;
        format!("{:04}-{:02}-{day:02}", month.year(), month.number())
    }
}

/// A calendar month, counted from January of year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Month(i32);

impl Month {
    pub fn new(year: i32, number: i32) -> Self {
        Self(year * 12 + number - 1)
    }

    pub fn year(self) -> i32 {
        self.0.div_euclid(12)
    }

    /// January is 1.
    pub fn number(self) -> i32 {
        self.0.rem_euclid(12) + 1
    }

    pub fn plus(self, months: i32) -> Self {
        Self(self.0 + months)
    }

    pub fn first_day(self) -> Day {
        // In a year that starts in March, the leap day comes last and moves no month.
        const DAYS_FROM_MARCH: [i32; 12] = [0, 31, 61, 92, 122, 153, 184, 214, 245, 275, 306, 337];
        const DAYS_FROM_YEAR_0_TO_1970: i32 = 719_468;
        let shifted = self.plus(-2);
        let year = shifted.year();
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        let in_year = DAYS_FROM_MARCH[shifted.0.rem_euclid(12) as usize];
        Day(year * 365 + leap_days + in_year - DAYS_FROM_YEAR_0_TO_1970)
    }
}

fn offset_minutes(offset: &str) -> Option<i64> {
    if offset == "Z" {
        return Some(0);
    }
    let (hours, minutes) = offset.strip_prefix(['+', '-'])?.split_once(':')?;
    let (hours, minutes): (u16, u16) = (hours.parse().ok()?, minutes.parse().ok()?);
    let sign = if offset.starts_with('-') { -1 } else { 1 };
    (hours < 24 && minutes < 60).then(|| sign * i64::from(hours * 60 + minutes))
}

fn three_numbers(text: &str, separator: char) -> Option<[u16; 3]> {
    let mut parts = text.split(separator);
    let mut next = || parts.next()?.parse().ok();
    let numbers = [next()?, next()?, next()?];
    parts.next().is_none().then_some(numbers)
}
