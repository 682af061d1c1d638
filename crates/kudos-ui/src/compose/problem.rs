//! Why a click came to nothing, or that it isn't known yet.

use copilot_host::{fill, intl, say};
use fluent_controls::{MessageBar, Tone};
use kudos_core::compose::Problem;
use kudos_core::draft::{DraftProblem, LONGEST_MESSAGE, MOST_RECIPIENTS};
use leptos::prelude::*;
use phrasebook::common::{COPILOT_UNCONFIRMED, TOO_LONG};
use phrasebook::compose as text;
use ui_kit::{maybe, view, when};

use super::composer::Composer;
use crate::naming::isolate;
use crate::trouble::explain;
use crate::writer::unconfirmed_notice;

pub(super) fn problem_notice(composer: Composer) -> AnyView {
    view! {
        {when(move || composer.state().known.is_unconfirmed, unconfirmed_notice)}
        {notice(Tone::Error, move || composer.state().known.problem.as_ref().map(describe))}
    }
}

/// A message bar for as long as there is a text.
pub(super) fn notice(tone: Tone, text: impl Fn() -> Option<String> + 'static) -> AnyView {
    maybe(text, move |text| view! { <MessageBar tone text /> })
}

fn describe(problem: &Problem) -> String {
    let limit = |phrase, limit| fill(phrase, &[("limit", &intl::number(limit))]);
    let because = |phrase, error| fill(phrase, &[("reason", &explain(error))]);
    match problem {
        Problem::Draft(DraftProblem::Unresolved(name)) => {
            fill(text::UNRESOLVED, &[("name", &isolate(name))])
        }
        Problem::Draft(DraftProblem::NoRecipient) => say(text::NO_RECIPIENT).into(),
        Problem::Draft(DraftProblem::TooManyRecipients) => limit(text::TOO_MANY, MOST_RECIPIENTS),
        Problem::Draft(DraftProblem::ToOneself) => say(text::TO_ONESELF).into(),
        Problem::Draft(DraftProblem::PrivateToTeam) => say(text::PRIVATE_TO_TEAM).into(),
        Problem::Draft(DraftProblem::TeamGone(name)) => {
            fill(text::TEAM_GONE, &[("name", &isolate(name))])
        }
        Problem::Draft(DraftProblem::NoMessage) => say(text::NO_MESSAGE).into(),
        Problem::Draft(DraftProblem::MessageTooLong) => limit(TOO_LONG, LONGEST_MESSAGE),
        Problem::SettingsChanged => say(text::SETTINGS_CHANGED).into(),
        Problem::Interrupted => fill(text::NOT_SENT, &[("reason", "")]),
        Problem::UndoInterrupted => fill(text::NOT_UNDONE, &[("reason", "")]),
        Problem::Withdrawn => say(text::WITHDRAWN).into(),
        Problem::MayBeInChat => say(COPILOT_UNCONFIRMED).into(),
        Problem::NotSent(error) => because(text::NOT_SENT, error),
        Problem::RestNotSent(error) => explain(error),
        Problem::NotUndone(error) => because(text::NOT_UNDONE, error),
    }
}
