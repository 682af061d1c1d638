//! The figures, drawn with plain elements so that text scales and colours follow the theme.
//!
//! Every chart is a table, or has one, so nothing rests on sight or on colour.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{Phrase, fill, plural, say};
use fluent_controls::{Disclosure, Icon, icons};
use kudos_core::calendar::Day;
use kudos_core::insights::{Insights, Step};
use kudos_core::period::Days;
use kudos_core::programme::Programme;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::common::{PERIOD, TOTAL, WIDEN};
use phrasebook::insights as text;
use ui_kit::view;

/// Along the time axis. A narrow chart hides every other one.
const MOST_TICKS: usize = 6;
/// How many characters fit across the narrowest chart that shows a number over each column.
const ROOM_FOR_NUMBERS: usize = 60;
/// A breakdown folds the rest away.
const MOST_BARS: usize = 10;

/// Under a `chosen` team, `is_alone` says whether its people may be counted, once that is known.
pub fn tiles(insights: &Insights, chosen: Option<&str>, is_alone: Option<bool>) -> AnyView {
    let label = |usual: Phrase, narrowed| match chosen {
        Some(name) => fill(narrowed, &[("name", &isolate(name))]),
        None => say(usual).to_owned(),
    };
    let recipients = match (chosen, is_alone) {
        (None, _) | (_, Some(true)) => intl::number(insights.recipients),
        (_, Some(false)) => say(text::NOT_SHOWN).to_owned(),
        (_, None) => "…".to_owned(),
    };
    let tiles = [
        (say(text::KUDOS).to_owned(), intl::number(insights.total)),
        (label(text::GIVERS, text::GIVERS_TO), intl::number(insights.givers)),
        (label(text::RECIPIENTS, text::RECIPIENTS_IN), recipients),
    ];
    let tiles = tiles.map(|(label, figure)| {
        view! { <div class="sheet"><dt class="caption muted">{label}</dt><dd class="title">{figure}</dd></div> }
    });
    view! { <dl class="tiles">{tiles}</dl> }
}

pub fn charts(insights: &Insights, programme: &Programme) -> AnyView {
    let by_value =
        labelled(&insights.by_value, &|key| programme.value_label(key).into(), text::NO_VALUE);
    let by_team =
        labelled(&insights.by_team, &|key| programme.team_label(key).into(), text::NO_TEAM);
    match insights.total {
        0 => view! {
            <div class="sheet empty stack">
                <Icon glyph=icons::DATA_BAR_VERTICAL />
                <p class="heading">{say(text::NO_KUDOS)}</p>
                <p class="muted">{say(WIDEN)}</p>
            </div>
        },
        _ => view! {
            {over_time(insights)}
            <div class="breakdowns">{breakdown(text::BY_VALUE, &by_value)} {breakdown(text::BY_TEAM, &by_team)}</div>
        },
    }
}

fn labelled(
    counts: &[(String, usize)],
    label: &dyn Fn(&str) -> String,
    none: Phrase,
) -> Vec<(String, usize)> {
    let name = |key: &str| if key.is_empty() { say(none).into() } else { label(key) };
    counts.iter().map(|(key, count)| (name(key), *count)).collect()
}

fn over_time(Insights { step, over_time, .. }: &Insights) -> AnyView {
    let (busiest, most) =
        over_time.iter().rev().max_by_key(|(_, count)| *count).copied().unwrap_or((Days::ALL, 0));
    let top = scale_top(most);
    let has_room = over_time.len() * (intl::number(most).chars().count() + 1) <= ROOM_FOR_NUMBERS;

    let column = |(place, &(days, count)): (usize, &(Days, usize))| {
        let tick = tick(*step, days.first, place, over_time.len());
        let number = (has_room && count > 0)
            .then(|| view! { <span class="amount">{intl::number(count)}</span> });
        let title = format!("{} · {}", span_label(*step, days), plural(TOTAL, count, &[]));
        view! {
            <div class="column" title=title>
                {(count > 0).then(|| view! { <div class="bar" style:height=percent(count, top)>{number}</div> })}
                {tick}
            </div>
        }
    };
    let columns: Vec<_> = over_time.iter().enumerate().map(column).collect();
    let rows: Vec<_> = over_time.iter().map(|&(days, count)| {
        view! { <tr><th scope="row">{span_label(*step, days)}</th><td class="number">{intl::number(count)}</td></tr> }
    })
    .collect();
    let title = say(match step {
        Step::Day => text::PER_DAY,
        Step::Week => text::PER_WEEK,
        Step::Month => text::PER_MONTH,
        Step::Year => text::PER_YEAR,
    });
    let peak = plural(text::PEAK, most, &[("when", &span_label(*step, busiest))]);
    let description = fill(text::COLUMN_CHART, &[("title", title), ("peak", &peak)]);
    view! {
        <div class="sheet stack tight-stack">
            <div>
                <h3 class="strong">{title}</h3>
                <p class="caption muted">{peak}</p>
            </div>
            <div class="plot caption muted" role="img" aria-label=description>
                <div class="scale">{[top, top / 2, 0].map(|mark| view! { <span>{intl::number(mark)}</span> })}</div>
                <div class="column-row">{columns}</div>
            </div>
            <Disclosure label=say(text::AS_TABLE)>
                <table aria-label=title>
                    <thead><tr><th scope="col">{say(PERIOD)}</th><th scope="col" class="number">{say(text::KUDOS)}</th></tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </Disclosure>
        </div>
    }
}

fn breakdown(title: Phrase, counts: &[(String, usize)]) -> AnyView {
    let most = counts.first().map_or(0, |(_, count)| *count);
    let table = |label: &'static str, counts: &[(String, usize)]| {
        let row = |(name, count): (String, usize)| {
            view! {
                <tr>
                    <th scope="row">
                        <bdi>{name}</bdi>
                        <div class="track"><div class="bar" style:width=percent(count, most) /></div>
                    </th>
                    <td class="number strong">{intl::number(count)}</td>
                </tr>
            }
        };
        let rows: Vec<_> = counts.iter().cloned().map(row).collect();
        view! { <table class="bars" aria-label=label><tbody>{rows}</tbody></table> }
    };
    let (first, rest) = counts.split_at(counts.len().min(MOST_BARS));
    let rest = (!rest.is_empty()).then(|| {
        let rest = table(say(text::THE_REST), rest);
        view! { <Disclosure label=say(text::THE_REST)>{rest}</Disclosure> }
    });
    view! {
        <div class="sheet stack tight">
            <h3 class="strong">{say(title)}</h3>
            {table(say(title), first)}
            {rest}
        </div>
    }
}

/// A round number that `most` fits under, and whose half is whole.
pub fn scale_top(most: usize) -> usize {
    let half = most.div_ceil(2).max(1);
    let unit = (10_usize.pow(half.ilog10()) / 2).max(1);
    half.next_multiple_of(unit) * 2
}

pub fn percent(count: usize, of: usize) -> String {
    let tenths = count as u64 * 1000 / of.max(1) as u64;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// A [`Day`] is already in the organisation's zone, so it must not be moved again.
fn date(day: Day, style: DateStyle) -> String {
    intl::date(day.utc_midnight().0, style, Some("UTC"))
}

/// The label, if any, of the column at `place` among `columns`.
pub fn tick(step: Step, first: Day, place: usize, columns: usize) -> Option<AnyView> {
    let every = columns.div_ceil(MOST_TICKS);
    // A label is wider than its column, so none stands at the very edge.
    (place % every == every / 2 && place + every / 2 < columns).then(|| {
        let class = if (place / every).is_multiple_of(2) { "tick" } else { "tick minor" };
        view! { <span class=class>{tick_label(step, first)}</span> }
    })
}

fn tick_label(step: Step, first: Day) -> String {
    match step {
        Step::Day | Step::Week => date(first, DateStyle::DayAndMonth),
        Step::Month => date(first, DateStyle::ShortMonth),
        Step::Year => first.month().year().to_string(),
    }
}

pub fn span_label(step: Step, Days { first, last }: Days) -> String {
    let is_whole_month =
        first == first.month().first_day() && Day(last.0 + 1).month() != last.month();
    match step {
        _ if first == last => date(first, DateStyle::Day),
        Step::Month if is_whole_month => date(first, DateStyle::Month),
        _ => format!("{} – {}", date(first, DateStyle::DayAndMonth), date(last, DateStyle::Day)),
    }
}
