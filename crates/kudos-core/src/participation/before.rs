//! The period that another is compared with.

use crate::calendar::Day;
use crate::period::Days;

/// As many whole months before `days`, or else as many days. While `days` are still running, it
/// ends just as far in, since a week's share is no match for a month's.
pub fn period_before(days: Days, today: Day) -> Option<Days> {
    if days == Days::ALL || days.first > today {
        return None;
    }
    let (start, end) = (days.first.month(), Day(days.last.0 + 1).month());
    let first = if (start.first_day(), end.first_day()) == (days.first, Day(days.last.0 + 1)) {
        let months = (end.year() - start.year()) * 12 + end.number() - start.number();
        start.plus(-months).first_day()
    } else {
        Day(days.first.0 - (days.last.0 - days.first.0 + 1))
    };
    let (last, as_far_in) = (Day(days.first.0 - 1), Day(first.0 + today.0 - days.first.0));
    Some(Days { first, last: if today < days.last { last.min(as_far_in) } else { last } })
}
