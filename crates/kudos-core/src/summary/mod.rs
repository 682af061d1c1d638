//! The request for a summary of the wall. It appears as the user's own turn, so it is in their
//! language.

use copilot_turns::Turn;
use phrasebook::summary as text;
use phrasebook::{Language, Phrase, fill};

use crate::arguments::Question;
use crate::ledger::Role;
use crate::period::Period;
use crate::programme::Programme;
use crate::visibility::{Scope, Visibility};

pub fn turn(
    question: &Question,
    scope: &Scope,
    visibility: &Visibility,
    programme: &Programme,
    language: Language,
) -> String {
    let say = |phrase: Phrase| phrase.text(language);
    let (by_me, by_name) = match question.mine {
        Some(Role::Giver) => (text::GIVEN_BY_ME, text::GIVEN_BY),
        _ => (text::RECEIVED_BY_ME, text::RECEIVED_BY),
    };
    let whose = match scope {
        Scope::Everyone => None,
        Scope::Own(_) => Some(say(by_me).into()),
        Scope::Colleague { name, .. } => {
            let name = if visibility.may_count(scope) { name } else { say(text::ONE_COLLEAGUE) };
            Some(fill(say(by_name), &[("name", name)]))
        }
    };
    let parts = [
        Some(say(period_name(question.period))),
        question.team.as_deref().map(|key| programme.team_label(key)),
        question.value.as_deref().map(|key| programme.value_label(key)),
        whose.as_deref(),
    ];
    Turn::new(say(text::SUMMARY_HEADING))
        .quote(say(text::LOOKING_AT), &parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .finish(say(text::SUMMARY_REQUEST))
}

/// What the filters, and so the turn, call a period.
pub fn period_name(period: Period) -> Phrase {
    match period {
        Period::ThisMonth => text::THIS_MONTH,
        Period::LastMonth => text::LAST_MONTH,
        Period::ThisQuarter => text::THIS_QUARTER,
        Period::ThisYear => text::THIS_YEAR,
        Period::AllTime => text::ALL_TIME,
    }
}
