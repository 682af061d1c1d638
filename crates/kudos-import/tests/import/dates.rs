use kudos_import::dates::{Evidence, Order, instant};

use crate::support::{berlin, order, table};

fn read(text: &str, order: Order) -> Option<String> {
    instant(text, order, &berlin()).map(|instant| instant.iso())
}

#[test]
fn the_usual_spellings_of_one_time_agree() {
    for text in [
        "2024-03-05T13:30:00Z",
        "2024-03-05T13:30:00.123Z",
        "2024-03-05 14:30",
        "2024/3/5 14:30:00",
        "2024-03-05T08:30:00-05:00",
        "2024-03-05 19:00:00 +0530",
        "2024-03-05 13:30:00 UTC",
        "05.03.2024 14:30 Uhr",
        "5/3/24 2:30 PM",
        "5/3/2024, 2:30:00\u{202f}p. m.",
        "5-Mar-24 14:30",
        "March 5th, 2024 at 2:30pm",
        "Tue, 05 Mar 2024 13:30:00 GMT",
        "Tue Mar 05 2024 14:30:00 GMT+0100 (Central European Standard Time)",
        "Dienstag, 5. März 2024 um 14:30",
        "mardi 5 mars 2024 à 14h30",
        "5 de marzo de 2024, 14:30",
        "wtorek, 5 marca 2024 r., 14:30",
        "5 مارس 2024 14:30",
        "45356.6041666667",
        "1709645400",
        "1709645400000",
    ] {
        assert_eq!(read(text, Order::DayFirst).as_deref(), Some("2024-03-05T13:30:00Z"), "{text}");
    }
    assert_eq!(read("3/5/2024 12:05 AM", Order::MonthFirst).unwrap(), "2024-03-04T23:05:00Z");
}

#[test]
fn a_day_with_no_time_is_noon_in_the_zone() {
    for text in
        ["2024-07-09", "20240709", "9 July 2024", "mar. 9 juil. 2024", "45482", "2024年7月9日"]
    {
        assert_eq!(
            read(text, Order::MonthFirst).as_deref(),
            Some("2024-07-09T10:00:00Z"),
            "{text}"
        );
    }
}

#[test]
fn what_could_be_misread_is_no_date() {
    for text in [
        "",
        "soon",
        "3 days ago",
        "March 2024",
        "24-03-05",
        "2023-02-29",
        "2024-03-05 25:00",
        "2024-03-05 14:30 CST",
        "2024-03-05 14:30 PM",
        "0001-01-01",
        "7",
    ] {
        assert_eq!(read(text, Order::DayFirst), None, "{text}");
    }
}

#[test]
fn the_owner_is_asked_only_where_no_date_shows_the_order() {
    let of = |dates: &[&str]| {
        let rows: String = dates.iter().map(|date| format!("{date},a,b,c\n")).collect();
        order(&table(format!("Date,From,To,Message\n{rows}")).unwrap())
    };
    assert_eq!(of(&["3/3/2024", "3/4/2024"]), Evidence::Open("3/4/2024".into()));
    assert_eq!(of(&["3/4/2024", "3/14/2024"]), Evidence::Settled(Order::MonthFirst));
    assert_eq!(of(&["3/4/2024", "14/3/2024"]), Evidence::Settled(Order::DayFirst));
    assert_eq!(of(&["3/4/2024", "14/3/2024", "3/14/2024"]), Evidence::Open("3/4/2024".into()));
    assert_eq!(of(&["03.04.2024", "2024-04-03"]), Evidence::Settled(Order::DayFirst));
}
