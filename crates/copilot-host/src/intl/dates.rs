use super::{formatter, locale, wording_locale};
use crate::js;

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// Each unit with its length, longest first.
const UNITS: [(&str, i64); 6] = [
    ("year", 365 * DAY),
    ("month", 365 * DAY / 12),
    ("week", 7 * DAY),
    ("day", DAY),
    ("hour", HOUR),
    ("minute", MINUTE),
];

/// The examples are for `en-GB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// 5 Mar 2026
    Day,
    /// 5 Mar 2026, 14:30
    DayAndTime,
    /// 5 Mar
    DayAndMonth,
    /// March 2026
    Month,
    /// Mar 2026
    ShortMonth,
}

/// An instant, in milliseconds since the epoch, in the named time zone or else the browser's.
/// Empty if the browser does not know the zone.
pub fn date(instant: i64, style: DateStyle, time_zone: Option<&str>) -> String {
    let options = match style {
        DateStyle::Day => r#"{"dateStyle":"medium"}"#,
        DateStyle::DayAndTime => r#"{"dateStyle":"medium","timeStyle":"short"}"#,
        DateStyle::DayAndMonth => r#"{"day":"numeric","month":"short"}"#,
        DateStyle::Month => r#"{"month":"long","year":"numeric"}"#,
        DateStyle::ShortMonth => r#"{"month":"short","year":"numeric"}"#,
    };
    let format = formatter("DateTimeFormat", &locale(), options, time_zone);
    js::call_for_text(&format, "format", &[&(instant as f64).into()])
}

/// How long before `now` an instant was: "3 hours ago". One that a clock puts in the future is "now".
pub fn relative_time(instant: i64, now: i64) -> String {
    let elapsed = now.saturating_sub(instant);
    // "Yesterday" and "last week" speak of the calendar, which elapsed time does not follow.
    let (unit, count, options) = match UNITS.iter().find(|(_, length)| elapsed >= *length) {
        Some((unit, length)) => (*unit, -(elapsed / length), "{}"),
        None => ("second", 0, r#"{"numeric":"auto"}"#),
    };
    let format = formatter("RelativeTimeFormat", &wording_locale(), options, None);
    js::call_for_text(&format, "format", &[&(count as f64).into(), &unit.into()])
}
