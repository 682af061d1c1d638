//! The request for a summary of the wall. It appears as the user's own turn, so it is in their
//! language.

use copilot_turns::Turn;
use phrasebook::{Language, Phrase, fill};
use phrasebook::{period as periods, summary as text};

use crate::calendar::Day;
use crate::ledger::Role;
use crate::period::{Days, Period};
use crate::programme::Programme;
use crate::view::View;
use crate::visibility::{Scope, Visibility};

pub fn turn(
    view: &View,
    scope: &Scope,
    visibility: &Visibility,
    programme: &Programme,
    language: Language,
) -> String {
    let say = |phrase: Phrase| phrase.text(language);
    let (by_me, by_name) = match view.role {
        Role::Giver => (text::GIVEN_BY_ME, text::GIVEN_BY),
        Role::Recipient => (text::RECEIVED_BY_ME, text::RECEIVED_BY),
    };
    let whose = match scope {
        Scope::Everyone => None,
        Scope::Own(_) => Some(say(by_me).into()),
        Scope::Colleague { name, .. } => {
            let name = if visibility.may_count(scope) { name } else { say(text::ONE_COLLEAGUE) };
            Some(fill(say(by_name), &[("name", name)]))
        }
    };
    let period = period_name(view.period, language, &Day::iso);
    let parts = [
        Some(&*period),
        view.team.as_deref().map(|key| programme.unit_label(key)),
        view.value.as_deref().map(|key| programme.value_label(key)),
        whose.as_deref(),
        Some(view.words.trim()).filter(|words| !words.is_empty()),
    ];
    Turn::new(say(text::SUMMARY_HEADING))
        .quote(say(text::LOOKING_AT), &parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .finish(say(text::SUMMARY_REQUEST))
}

/// What the filters, and so the turn, call a period.
pub fn period_name(period: Period, language: Language, date: &dyn Fn(Day) -> String) -> String {
    let name = match period {
        Period::ThisWeek => periods::THIS_WEEK,
        Period::LastWeek => periods::LAST_WEEK,
        Period::ThisMonth => periods::THIS_MONTH,
        Period::LastMonth => periods::LAST_MONTH,
        Period::ThisQuarter => periods::THIS_QUARTER,
        Period::LastQuarter => periods::LAST_QUARTER,
        Period::ThisYear => periods::THIS_YEAR,
        Period::LastYear => periods::LAST_YEAR,
        Period::AllTime => periods::ALL_TIME,
        Period::Between(Days { first, last }) => {
            return fill(
                periods::BETWEEN.text(language),
                &[("first", &date(first)), ("last", &date(last))],
            );
        }
    };
    name.text(language).to_owned()
}
