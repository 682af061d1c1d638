//! Dates as people and spreadsheets spell them.

use std::sync::LazyLock;

use kudos_core::calendar::{Day, Timestamp};
use kudos_core::text::folded;
use kudos_core::zone::Zone;
use phrasebook::spelling;
use serde::{Deserialize, Serialize};

use crate::pause::now_and_then;
use crate::spellings;

/// Any three or more letters that one of these starts with name its month.
static MONTHS: LazyLock<Vec<(usize, String)>> = LazyLock::new(|| {
    let forms = |(month, forms): (usize, &'static str)| {
        forms.split_whitespace().map(move |form| (month, folded(form)))
    };
    spellings::entries(spelling::MONTHS).flat_map(forms).collect()
});
const HOUR: i64 = 3600;
/// A date with no time stays on its day in nearly any zone that the owners may change to.
const NOON: i64 = 12 * HOUR;
/// The number that Excel gives 1 January 1970.
const EXCEL_EPOCH: i32 = 25_569;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The order is shown by some date, or matters to none.
    Settled(Order),
    /// Only the owner can tell. With a date that could be either.
    Open(String),
}

struct Written {
    /// Read with the day first, and with the month first.
    days: [Option<Day>; 2],
    /// Nobody who writes `05.03.2024` means May.
    is_dotted: bool,
    /// Seconds since midnight.
    time: Option<i64>,
    /// Seconds east of UTC.
    offset: Option<i64>,
}

/// Whether a cell can be told for a date by itself, which a bare number can't.
pub(crate) fn is_date(cell: &str) -> bool {
    cell.parse::<f64>().is_err() && Written::read(cell).is_some()
}

pub fn instant(text: &str, order: Order, zone: &Zone) -> Option<Timestamp> {
    let Written { days, time, offset, .. } = Written::read(text)?;
    let clock = days[order as usize]?.utc_midnight().0 + time.unwrap_or(NOON) * 1000;
    Some(match offset {
        Some(offset) => Timestamp(clock - offset * 1000),
        None => zone.instant(Timestamp(clock)),
    })
}

pub(crate) async fn survey<'a>(
    cells: impl Iterator<Item = &'a str>,
    pause: &impl AsyncFn(),
) -> Evidence {
    let (mut is_shown, mut either, mut one_way) = ([false; 2], None, None);
    for (row, cell) in cells.enumerate() {
        now_and_then(row, pause).await;
        let Some(Written { days, is_dotted, .. }) = Written::read(cell) else { continue };
        match days {
            [Some(one), Some(other)] if one == other => {}
            [Some(_), Some(_)] if !is_dotted => _ = either.get_or_insert(cell),
            [Some(_), Some(_)] => {}
            [day_first, _] => {
                is_shown[usize::from(day_first.is_none())] = true;
                one_way = Some(cell);
            }
        }
    }
    match (is_shown, either) {
        ([false, true], _) => Evidence::Settled(Order::MonthFirst),
        ([true, false], _) | ([false, false], None) => Evidence::Settled(Order::DayFirst),
        _ => Evidence::Open(either.or(one_way).unwrap_or_default().to_owned()),
    }
}

impl Written {
    fn read(text: &str) -> Option<Self> {
        const LONGEST: usize = 100;
        let text = folded(Some(text.trim()).filter(|text| text.len() <= LONGEST)?);
        if let Some(written) = Self::from_number(&text) {
            return Some(written);
        }
        let (date, clock) = text.split_at(start_of_time(&text).unwrap_or(text.len()));
        let (time, offset) = if clock.is_empty() { (None, None) } else { time(clock)? };
        let days = days(date).filter(|days| days.iter().any(Option::is_some))?;
        Some(Self { days, is_dotted: date.contains('.'), time, offset })
    }

    /// `20240305`, Excel's count of days, or seconds or milliseconds since 1970.
    fn from_number(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let number: i64 = whole.parse().ok().filter(|_| is_digits(whole) && is_digits(fraction))?;
        let (day, time, offset) = match whole.len() {
            5 => {
                let share: f64 = format!("0.{fraction}0").parse().ok()?;
                let time = (!fraction.is_empty()).then_some((share * 86_400.0).round() as i64);
                (Some(Day(number as i32 - EXCEL_EPOCH)).filter(|day| day.0 >= 0)?, time, None)
            }
            8 => (day(number / 10_000, number / 100 % 100, number % 100)?, None, None),
            10 => (Day(0), Some(number), Some(0)),
            13 => (Day(0), Some(number / 1000), Some(0)),
            _ => return None,
        };
        Some(Self { days: [Some(day); 2], is_dotted: false, time, offset })
    }
}

/// Where `9:30` or `9h30` begins.
fn start_of_time(text: &str) -> Option<usize> {
    let is_mark = |three: &[u8]| {
        three[0].is_ascii_digit() && b":h".contains(&three[1]) && three[2].is_ascii_digit()
    };
    let hour_end = text.as_bytes().windows(3).position(is_mark)?;
    Some(text[..hour_end].trim_end_matches(|letter: char| letter.is_ascii_digit()).len())
}

/// The time of day, and the offset if there is one.
fn time(text: &str) -> Option<(Option<i64>, Option<i64>)> {
    let text = text.split('(').next()?;
    let is_of_clock = |letter: char| letter.is_ascii_digit() || ":h.,".contains(letter);
    let (clock, rest) =
        text.split_at(text.find(|letter| !is_of_clock(letter)).unwrap_or(text.len()));
    let mut parts = clock.split(['.', ',']).next()?.trim_end_matches('h').split([':', 'h']);
    let mut next = || parts.next().map_or(Some(0), |part| part.parse::<u8>().ok().map(i64::from));
    let (hour, minute, second) = (next()?, next()?, next()?);
    let rest: String =
        rest.chars().filter(|it| !it.is_whitespace() && !".:".contains(*it)).collect();
    let (hour, rest) = match rest.split_at_checked(2) {
        Some(("am", rest)) if hour <= 12 => (hour % 12, rest),
        Some(("pm", rest)) if hour <= 12 => (hour % 12 + 12, rest),
        _ => (hour, &*rest),
    };
    let offset = match rest {
        "" | "uhr" | "h" => None,
        zone => Some(offset(zone)?),
    };
    (hour < 24 && minute < 60 && second < 60)
        .then_some((Some(hour * HOUR + minute * 60 + second), offset))
}

/// Other abbreviations than these mean different things in different countries.
fn offset(zone: &str) -> Option<i64> {
    let signed =
        ["z", "utc", "gmt"].iter().find_map(|name| zone.strip_prefix(name)).unwrap_or(zone);
    if signed.is_empty() {
        return Some(0);
    }
    let digits = signed.strip_prefix(['+', '-'])?;
    let number = i64::from(digits.parse::<u16>().ok()?);
    let (hours, minutes) =
        if digits.len() <= 2 { (number, 0) } else { (number / 100, number % 100) };
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    (hours <= 14 && minutes < 60).then_some(sign * (hours * HOUR + minutes * 60))
}

/// Words other than a month's name, such as a weekday's, are passed over.
fn days(text: &str) -> Option<[Option<Day>; 2]> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers = digits.map(|run| Some((i64::from(run.parse::<u16>().ok()?), run.len())));
    // "mar." is a Tuesday too, and a weekday comes first.
    let named = text.rsplit(|letter: char| !letter.is_alphabetic()).find_map(month);
    let year = |(number, digits)| if digits == 2 { 2000 + number } else { number };
    Some(match (named, &numbers.collect::<Option<Vec<_>>>()?[..]) {
        (Some(month), &[(year, 4), (date, _)]) => [day(year, month, date); 2],
        (Some(month), &[(date, _), last]) => [day(year(last), month, date); 2],
        (_, &[(year, 4), (month, _), (date, _)]) => [day(year, month, date); 2],
        // `24-03-05` could have its year at either end.
        (_, &[_, _, (_, 2)]) if text.contains('-') => return None,
        (_, &[(one, _), (other, _), last]) => {
            [day(year(last), other, one), day(year(last), one, other)]
        }
        _ => return None,
    })
}

fn month(word: &str) -> Option<i64> {
    let word = word.chars().nth(2).and(Some(word))?;
    MONTHS.iter().find(|(_, name)| name.starts_with(word)).map(|(place, _)| *place as i64 + 1)
}

fn day(year: i64, month: i64, date: i64) -> Option<Day> {
    Day::parse(&format!("{year}-{month}-{date}")).filter(|day| day.0 >= 0)
}
