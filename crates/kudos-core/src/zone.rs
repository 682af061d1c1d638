//! The organisation's time zone, as a table of offset changes.

use crate::calendar::{Day, MILLIS_PER_DAY, Month, Span, Timestamp};
use crate::period::Days;

/// SharePoint Online holds nothing older. Earlier instants take this year's first offset.
const FIRST_YEAR: i32 = 2011;
/// No zone has changed its offset and changed it back within this time.
const PROBE_STEP: i64 = 7 * MILLIS_PER_DAY;
const MINUTE: i64 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    first_offset: i32,
    /// When each new offset began, in order. Offsets are seconds east of UTC.
    changes: Vec<(Timestamp, i32)>,
}

impl Zone {
    /// Builds the table up to a year past `now`, by asking a time-zone database for offsets in
    /// seconds east of UTC. `None` if the database doesn't know the zone.
    pub fn probe(now: Timestamp, offset_at: &dyn Fn(Timestamp) -> Option<i32>) -> Option<Self> {
        let mut known = Month::new(FIRST_YEAR, 1).first_day().utc_midnight().0;
        let first_offset = offset_at(Timestamp(known))?;
        let mut offset = first_offset;
        let mut changes = Vec::new();
        while known < now.0 + 366 * MILLIS_PER_DAY {
            let mut ahead = known + PROBE_STEP;
            if offset_at(Timestamp(ahead))? != offset {
                while ahead - known > MINUTE {
                    let middle = known + (ahead - known) / MINUTE / 2 * MINUTE;
                    if offset_at(Timestamp(middle))? == offset {
                        known = middle;
                    } else {
                        ahead = middle;
                    }
                }
                offset = offset_at(Timestamp(ahead))?;
                changes.push((Timestamp(ahead), offset));
            }
            known = ahead;
        }
        Some(Self { first_offset, changes })
    }

    /// The day on which `instant` falls in this zone.
    pub fn day(&self, instant: Timestamp) -> Day {
        Day(self.local_millis(instant).div_euclid(MILLIS_PER_DAY) as i32)
    }

    /// The instants that fall on `days`.
    pub fn span(&self, days: Days) -> Span {
        Span {
            start: if days.first == Day::MIN { Timestamp::MIN } else { self.start_of(days.first) },
            end: if days.last == Day::MAX {
                Timestamp::MAX
            } else {
                self.start_of(Day(days.last.0 + 1))
            },
        }
    }

    /// By halving, since in some zones a day can begin at one o'clock.
    fn start_of(&self, day: Day) -> Timestamp {
        let midnight = day.utc_midnight().0;
        let (mut before, mut within) = (midnight - MILLIS_PER_DAY, midnight + MILLIS_PER_DAY);
        while within - before > 1 {
            let middle = before + (within - before) / 2;
            *(if self.day(Timestamp(middle)) < day { &mut before } else { &mut within }) = middle;
        }
        Timestamp(within)
    }

    /// Writes `2026-12-31 23:30`, as clocks in this zone showed it.
    pub fn wall_clock(&self, instant: Timestamp) -> String {
        let minutes = self.local_millis(instant).rem_euclid(MILLIS_PER_DAY) / MINUTE;
        format!("{} {:02}:{:02}", self.day(instant).iso(), minutes / 60, minutes % 60)
    }

    /// When clocks in this zone showed what those in UTC showed at `clock`.
    pub fn instant(&self, clock: Timestamp) -> Timestamp {
        let corrected = |guess: Timestamp| Timestamp(guess.0 + clock.0 - self.local_millis(guess));
        corrected(corrected(clock))
    }

    fn local_millis(&self, instant: Timestamp) -> i64 {
        let begun = self.changes.partition_point(|(start, _)| *start <= instant);
        let offset = self.changes[..begun].last().map_or(self.first_offset, |change| change.1);
        instant.0 + i64::from(offset) * 1000
    }
}
