//! The result of the check, in words.

use copilot_host::{fill, intl, plural, say};
use fluent_controls::{MessageBar, Tone};
use kudos_m365::admin::rights::Grant;
use kudos_m365::admin::survey::Finding;
use kudos_m365::admin::{Flaw, Obstacle};
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::STAFF_UNKNOWN;
use phrasebook::setup as text;
use ui_kit::view;

use crate::problem::row_numbers;

pub const VERDICT_ID: &str = "verdict";

pub fn verdict(findings: &[Finding]) -> AnyView {
    if findings.is_empty() {
        return view! { <MessageBar id=VERDICT_ID tone=Tone::Success text=say(text::ALL_WELL) /> };
    }
    // One wrong right on several lists is one line, and missing lists come first.
    let mut groups: Vec<(&Finding, Vec<&str>)> = Vec::new();
    for finding in findings {
        let list = match finding {
            Finding::List(list, _) => Some(*list),
            _ => None,
        };
        match groups.iter_mut().find(|(first, _)| is_same_right(first, finding)) {
            Some((_, lists)) => lists.extend(list),
            None => groups.push((finding, Vec::from_iter(list))),
        }
    }
    groups.sort_by_key(|(finding, _)| !matches!(finding, Finding::List(_, Flaw::Missing)));
    let summary = plural(text::PROBLEMS, groups.len(), &[]);
    let lines: Vec<_> = groups
        .iter()
        .map(|(finding, lists)| describe(finding, lists))
        .map(|line| view! { <li>{line}</li> })
        .collect();
    view! {
        <MessageBar id=VERDICT_ID tone=Tone::Warning text=summary />
        <ul class="bullets">{lines}</ul>
    }
}

fn is_same_right(one: &Finding, other: &Finding) -> bool {
    matches!((one, other), (Finding::List(_, one @ (Flaw::Lacks(_) | Flaw::Excess(_))), Finding::List(_, other)) if one == other)
}

fn describe(finding: &Finding, lists: &[&str]) -> String {
    match finding {
        Finding::Level(level) => fill(text::WRONG_LEVEL, &[("level", level)]),
        Finding::ReadLevel => say(text::READ_LEVEL).into(),
        Finding::StaffShutOut(Obstacle::Lockdown) => say(text::LOCKDOWN).into(),
        Finding::StaffShutOut(Obstacle::NoRightsOnSite) => say(text::SHUT_OUT).into(),
        Finding::StaffUnknown => say(STAFF_UNKNOWN).into(),
        Finding::Settings => say(text::SETTINGS_LOST).into(),
        Finding::Keys(rows) => {
            plural(text::WRONG_KEYS, rows.len(), &[("rows", &row_numbers(rows))])
        }
        Finding::Audience => say(text::WRONG_AUDIENCE).into(),
        Finding::List(_, flaw) => describe_flaw(&intl::list(lists), flaw),
    }
}

fn describe_flaw(list: &str, flaw: &Flaw) -> String {
    let of_list = |phrase| fill(phrase, &[("list", list)]);
    let of_column = |phrase, column| fill(phrase, &[("list", list), ("column", column)]);
    let of_grant = |phrase, grant: &Grant| {
        fill(
            phrase,
            &[("list", list), ("who", &isolate(&grant.to.name)), ("level", &grant.level.name)],
        )
    };
    match flaw {
        Flaw::Missing => of_list(text::LIST_MISSING),
        Flaw::Astray(title) => fill(text::ASTRAY, &[("list", list), ("title", &isolate(title))]),
        Flaw::Twin(title, rows) => {
            plural(text::TWIN, *rows as usize, &[("list", list), ("title", &isolate(title))])
        }
        Flaw::NoVersions => of_list(text::NO_VERSIONS),
        Flaw::RowApart(row) => fill(text::ROW_APART, &[("list", list), ("id", &row.to_string())]),
        Flaw::RowHidden(row) => fill(text::ROW_HIDDEN, &[("list", list), ("id", &row.to_string())]),
        Flaw::Inherits => of_list(text::INHERITS),
        Flaw::Searchable => of_list(text::SEARCHABLE),
        Flaw::ItemSecurity => of_list(text::ITEM_SECURITY),
        Flaw::ColumnMissing(column) => of_column(text::COLUMN_MISSING, column.name),
        Flaw::ColumnOptions(column) => of_column(text::COLUMN_OPTIONS, column.name),
        Flaw::ColumnType(column) => of_column(text::COLUMN_TYPE, column.name),
        Flaw::NoIndex(column) => of_column(text::NO_INDEX, column.name),
        Flaw::Lacks(grant) => of_grant(text::LACKS, grant),
        Flaw::Excess(grant) => of_grant(text::EXCESS, grant),
    }
}
