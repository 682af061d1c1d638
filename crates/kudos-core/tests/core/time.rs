use jiff::civil::date;
use jiff::tz::TimeZone;
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::period::{Days, Period};
use kudos_core::zone::Zone;
use proptest::prelude::*;

use crate::support::{at, now, seeded, zone};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

#[test]
fn every_day_of_two_centuries_agrees_with_jiff() {
    let mut expected = date(1950, 1, 1);
    for number in day("1950-01-01").0..day("2150-01-01").0 {
        assert_eq!(Day(number).iso(), expected.to_string());
        assert_eq!(Day::parse(&expected.to_string()), Some(Day(number)));
        expected = expected.tomorrow().unwrap();
    }
    assert_eq!(day("1970-01-01"), Day(0));
}

#[test]
fn an_offset_gives_the_same_instant() {
    let utc = Timestamp::parse("2027-01-01T03:30:00Z").unwrap();
    for text in ["2026-12-31T19:30:00-08:00", "2027-01-01T09:15:00.123+05:45"] {
        assert_eq!(Timestamp::parse(text), Some(utc), "{text}");
    }
}

#[test]
fn a_day_spans_its_own_instants_even_where_midnight_is_skipped() {
    for (name, date, start, end) in [
        ("Europe/London", "2026-03-29", "2026-03-29T00:00:00Z", "2026-03-29T23:00:00Z"),
        ("America/Santiago", "2026-09-06", "2026-09-06T04:00:00Z", "2026-09-07T03:00:00Z"),
        ("Pacific/Kiritimati", "2027-01-01", "2026-12-31T10:00:00Z", "2027-01-01T10:00:00Z"),
    ] {
        let span = zone(name).span(Days { first: day(date), last: day(date) });
        assert_eq!([span.start, span.end].map(Timestamp::iso), [start, end], "{name}");
    }
}

#[test]
fn impossible_dates_are_refused() {
    for text in [
        "",
        "2026-02-29T00:00:00Z",
        "2026-13-01T00:00:00Z",
        "2026-01-00T00:00:00Z",
        "2026-01-01T24:00:00Z",
        "2026-01-01T10:00:00",
        "2026-01-01T10:00:00+01",
        "2026-01-01T10:00:00+24:00",
        "2026-01-01T10:00:00Z+01:00",
        "31/12/2026",
    ] {
        assert_eq!(Timestamp::parse(text), None, "{text}");
    }
}

#[test]
fn periods_cover_whole_months() {
    let days = |first, last| Days { first: day(first), last: day(last) };
    let today = day("2028-03-31");
    assert_eq!(Period::ThisMonth.days(today), days("2028-03-01", "2028-03-31"));
    assert_eq!(Period::LastMonth.days(today), days("2028-02-01", "2028-02-29"));
    assert_eq!(Period::ThisQuarter.days(today), days("2028-01-01", "2028-03-31"));
    assert_eq!(Period::ThisYear.days(today), days("2028-01-01", "2028-12-31"));
    assert_eq!(Period::LastMonth.days(day("2027-01-01")), days("2026-12-01", "2026-12-31"));
    assert_eq!(Period::ThisQuarter.days(day("2026-10-01")), days("2026-10-01", "2026-12-31"));
}

#[test]
fn the_organisations_zone_decides_the_day() {
    let new_years_eve = at("2026-12-31T23:30:00Z");
    assert_eq!(zone("Europe/London").day(new_years_eve), day("2026-12-31"));
    assert_eq!(zone("Australia/Sydney").day(new_years_eve), day("2027-01-01"));
    assert_eq!(zone("Europe/London").day(at("2026-06-30T23:30:00Z")), day("2026-07-01"));
}

#[test]
fn a_change_at_midnight_is_placed_to_the_second() {
    // Santiago's clocks went from 24:00 back to 23:00, so the day lasted another hour.
    let santiago = zone("America/Santiago");
    assert_eq!(santiago.day(at("2024-04-07T03:00:00Z")), day("2024-04-06"));
    assert_eq!(santiago.day(at("2024-04-07T03:59:59Z")), day("2024-04-06"));
    assert_eq!(santiago.day(at("2024-04-07T04:00:00Z")), day("2024-04-07"));
}

#[test]
fn an_unknown_zone_has_no_table() {
    assert_eq!(Zone::probe(now(), &|_| None), None);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn days_agree_with_jiff_in_awkward_zones(
        name in prop::sample::select(vec!["Europe/London", "America/Los_Angeles", "Australia/Lord_Howe", "Africa/Casablanca", "Asia/Kathmandu", "Pacific/Apia"]),
        seconds in prop::collection::vec(1_300_000_000..1_820_000_000_i64, 300),
    ) {
        let (ours, theirs) = (zone(name), TimeZone::get(name).unwrap());
        for second in seconds {
            let instant = jiff::Timestamp::from_second(second).unwrap();
            prop_assert_eq!(ours.day(at(&instant.to_string())).iso(), theirs.to_datetime(instant).date().to_string());
        }
    }
}

#[test]
fn a_retention_period_starts_on_the_same_date_or_the_next_that_exists() {
    for (today, months, first) in [
        ("2027-01-15", 12, "2026-01-15"),
        ("2027-08-31", 6, "2027-03-01"),
        ("2028-02-29", 12, "2027-03-01"),
        ("2027-03-01", 18, "2025-09-01"),
    ] {
        let now = Timestamp::parse(&format!("{today}T23:59:59Z")).unwrap();
        let period = kudos_core::policy::Retention::of_months(months).unwrap();
        assert_eq!(period.first_day(now).iso(), first);
    }
}
