//! The shares of staff who gave and who received, with whatever qualifies them.

use copilot_host::{Phrase, fill, intl, plural, say};
use fluent_controls::{Disclosure, MessageBar, Skeleton};
use kudos_core::insights::Step;
use kudos_core::participation::{Count, Figures, Line, Participation, Section};
use kudos_ui::naming::isolate;
use kudos_ui::naming::names;
use leptos::prelude::*;
use phrasebook::common::PERIOD;
use phrasebook::participation as text;
use ui_kit::view;

use super::charts::{percent, scale_top, span_label, tick};

const ROLES: [Phrase; 2] = [text::GAVE, text::RECEIVED];
/// A longer table starts folded away.
const MOST_LINES_UNFOLDED: usize = 20;

/// `chosen` names the filter's team or division.
pub fn participation(known: Option<Participation>, chosen: Option<String>) -> AnyView {
    let content = match known {
        None => view! { <Skeleton lines=4 /> },
        Some(Participation { figures, unplaced }) => {
            let notes = notes(figures.as_ref(), unplaced);
            let figures = match figures {
                Some(figures) => draw(&figures, chosen),
                None => view! { <MessageBar text=say(text::TOO_FEW) /> },
            };
            view! { {figures} {notes} }
        }
    };
    view! {
        <div class="sheet stack participation" role="group" aria-label=say(text::TITLE)>
            <div>
                <h3 class="strong">{say(text::TITLE)}</h3>
                <p class="caption muted">{say(text::HINT)}</p>
            </div>
            {content}
        </div>
    }
}

fn draw(figures: &Figures, chosen: Option<String>) -> AnyView {
    let Figures { overall, sections, is_widened, .. } = figures;
    let groups = || sections.iter().flat_map(|section| &section.groups);
    let name = match chosen {
        Some(_) if *is_widened => names(&mut groups().flat_map(|line| &line.departments)),
        Some(chosen) => chosen,
        None => say(text::EVERYONE).to_owned(),
    };
    let is_partial =
        groups().map(|line| line.departments.len()).sum::<usize>() > overall.departments.len();
    let name = if is_partial { fill(text::ONLY_MEASURED, &[("name", &name)]) } else { name };
    let headline = |role: usize| {
        let (share, details) = in_words(overall.counts[role], overall.is_estimate);
        view! {
            <div>
                <p class="key caption"><span class=swatch(role) />{say(ROLES[role])}</p>
                <p class="title">{share}</p>
                <p class="caption muted">{details}</p>
            </div>
        }
    };
    let table = match groups().count() {
        1 => None,
        ..=MOST_LINES_UNFOLDED => Some(by_department(sections)),
        _ => {
            let table = by_department(sections);
            Some(view! { <Disclosure label=say(text::BY_DEPARTMENT)>{table}</Disclosure> })
        }
    };
    view! {
        {is_widened.then(|| view! { <MessageBar text=say(text::POOLED) /> })}
        <div class="stack tight-stack">
            <h4 class="strong"><bdi>{name}</bdi></h4>
            <div class="shares">{[0, 1].map(headline)}</div>
        </div>
        {(figures.trend.len() > 1).then(|| trend(figures))}
        {table}
    }
}

fn by_department(sections: &[Section]) -> AnyView {
    // Without divisions, the one section's total is the headline.
    let has_totals = sections.len() > 1;
    let section = |Section { division, total, groups }: &Section| {
        let name = if division.is_empty() { say(text::NO_DIVISION) } else { division };
        let total =
            has_totals.then(|| row(name.to_owned(), "total", total.counts, total.is_estimate));
        let group = |line: &Line| {
            row(names(&mut line.departments.iter()), "", line.counts, line.is_estimate)
        };
        let groups: Vec<_> = groups.iter().map(group).collect();
        view! { <tbody>{total} {groups}</tbody> }
    };
    table(text::BY_DEPARTMENT, text::GROUP, sections.iter().map(section).collect())
}

fn table(label: Phrase, first_column: Phrase, bodies: Vec<AnyView>) -> AnyView {
    let headings = ROLES.map(|role| view! { <th scope="col" class="number">{say(role)}</th> });
    view! {
        <table aria-label=say(label)>
            <thead><tr><th scope="col">{say(first_column)}</th>{headings}</tr></thead>
            {bodies}
        </table>
    }
}

fn row(name: String, class: &'static str, counts: [Count; 2], is_estimate: bool) -> AnyView {
    let cells = counts.map(|count| {
        let (share, details) = in_words(count, is_estimate);
        view! { <td class="number"><p>{share}</p> " " <p class="caption muted">{details}</p></td> }
    });
    view! { <tr class=class><th scope="row"><bdi>{name}</bdi></th>{cells}</tr> }
}

/// "42%" and "21 of ≈50 · +3 pts", or with no headcount "21 people".
fn in_words(count: Count, is_estimate: bool) -> (String, String) {
    let Some((share, staff)) = count.percent().zip(count.staff) else {
        return (plural(text::PEOPLE, count.people, &[]), String::new());
    };
    let staff = [if is_estimate { "≈" } else { "" }, &intl::number(staff)].concat();
    let mut details = fill(text::OF, &[("people", &intl::number(count.people)), ("staff", &staff)]);
    if let Some(change) = count.change() {
        let sign = ["−", "±", "+"][(change.signum() + 1) as usize];
        let change = [sign, &intl::number(change.unsigned_abs())].concat();
        let points = fill(text::POINTS, &[("change", &isolate(&change))]).replace(' ', "\u{a0}");
        details = format!("{details} · {points}");
    }
    (in_percent(share) + if count.exceeds_staff() { "†" } else { "" }, details)
}

fn in_percent(share: usize) -> String {
    fill(text::PERCENT, &[("number", &intl::number(share))])
}

fn swatch(role: usize) -> &'static str {
    ["bar", "bar second"][role]
}

fn trend(Figures { overall, step, trend, .. }: &Figures) -> AnyView {
    let staff = overall.counts[0].staff;
    let count = |people| Count { people, people_before: None, staff };
    let height = |people| count(people).percent().unwrap_or(people);
    let top = scale_top(trend.iter().flat_map(|(_, people)| people.map(height)).max().unwrap_or(0));
    let mark = |mark| view! { <span>{if staff.is_some() { in_percent(mark) } else { intl::number(mark) }}</span> };

    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    for (place, &(days, people)) in trend.iter().enumerate() {
        let bars = [0, 1].map(|role| {
            let (class, height) = (swatch(role), percent(height(people[role]), top));
            (people[role] > 0).then(|| view! { <div class=class style:height=height /> })
        });
        let when = span_label(*step, days);
        let [gave, received] = [0, 1]
            .map(|role| format!("{} {}", say(ROLES[role]), in_words(count(people[role]), false).0));
        let title = format!("{when} · {gave} · {received}");
        columns.push(view! { <div class="column" title=title>{bars} {tick(*step, days.first, place, trend.len())}</div> });
        rows.push(row(when, "", people.map(count), overall.is_estimate));
    }
    let table = table(text::TREND, PERIOD, vec![view! { <tbody>{rows}</tbody> }]);
    let caption = match step {
        Step::Day => text::EACH_DAY,
        Step::Week => text::EACH_WEEK,
        Step::Month => text::EACH_MONTH,
        Step::Year => text::EACH_YEAR,
    };
    view! {
        <div>
            <p class="caption muted">{say(caption)}</p>
            <div class="plot caption muted" role="img" aria-label=say(text::TREND_CHART)>
                <div class="scale">{[top, top / 2, 0].map(mark)}</div>
                <div class="column-row">{columns}</div>
            </div>
            <Disclosure label=say(text::TREND_TABLE)>{table}</Disclosure>
        </div>
    }
}

fn notes(figures: Option<&Figures>, unplaced: [usize; 2]) -> AnyView {
    let mut notes = Vec::new();
    if let Some(Figures { overall, sections, before, unmeasured, is_widened, .. }) = figures {
        let any = |is_so: fn(&Line) -> bool| {
            sections.iter().flat_map(|section| &section.groups).any(is_so)
        };
        let compared = match before {
            Some(days) => fill(text::COMPARED, &[("period", &span_label(Step::Week, *days))]),
            None => say(text::NOT_COMPARED).to_owned(),
        };
        notes.extend(overall.counts[0].staff.map(|_| compared));
        let marks = [
            (any(|line| line.is_estimate), text::ESTIMATED),
            (any(|line| line.counts.iter().any(|count| count.exceeds_staff())), text::OVER),
            (!is_widened && any(|line| line.departments.len() > 1), text::POOLED),
        ];
        notes.extend(
            marks.into_iter().filter(|(is_due, _)| *is_due).map(|(_, note)| say(note).to_owned()),
        );
        notes.extend((*unmeasured > 0).then(|| plural(text::NO_HEADCOUNT, *unmeasured, &[])));
    }
    for (count, note) in
        unplaced.into_iter().zip([text::UNPLACED_GIVERS, text::UNPLACED_RECIPIENTS])
    {
        notes.extend((count > 0).then(|| plural(note, count, &[])));
    }
    let notes: Vec<_> = notes.into_iter().map(|note| view! { <p>{note}</p> }).collect();
    view! { <div class="stack tight caption muted">{notes}</div> }
}
