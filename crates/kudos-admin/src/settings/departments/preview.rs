//! What each line of a list would do.

use copilot_host::{fill, intl, plural, say};
use fluent_controls::{Checkbox, MessageBar, Tone};
use kudos_core::departments::{Cause, Origin, Outcome, Plan, Step};
use kudos_core::programme::Team;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::departments as text;
use phrasebook::settings::RETIRED;
use ui_kit::{keyed, maybe, view};

use crate::problem::Problem;

/// More would push the rest out of sight. Each is marked in the list too.
const MOST_FAULTS_NAMED: usize = 5;

/// `tick` takes a line's number, and whether it is wanted.
pub fn preview(
    plan: Memo<Plan>,
    origin: Origin,
    is_locked: Signal<bool>,
    tick: Callback<(usize, bool)>,
) -> AnyView {
    let totals = move || {
        let steps = &plan.read().steps;
        let count = |is: fn(&Outcome) -> bool| {
            intl::number(steps.iter().filter(|step| is(&step.outcome)).count())
        };
        let counts = [
            ("new", count(|it| matches!(it, Outcome::New(_)))),
            ("changed", count(|it| matches!(it, Outcome::Changed { .. }))),
            ("same", count(|it| matches!(it, Outcome::Same(_)))),
            ("left", count(|it| matches!(it, Outcome::LeftOut(_)))),
        ];
        (!steps.is_empty()).then(|| {
            fill(text::TOTALS, &counts.each_ref().map(|(name, count)| (*name, count.as_str())))
        })
    };
    let faults = move || {
        let plan = plan.read();
        let faulty: Vec<_> = plan.steps.iter().filter(|step| is_fault(&step.outcome)).collect();
        let named = faulty.iter().take(MOST_FAULTS_NAMED).map(|step| match origin {
            Origin::Pasted => fill(
                text::ON_LINE,
                &[("line", &step.line.to_string()), ("cause", &describe(&step.outcome))],
            ),
            Origin::Directory => format!("{}: {}", isolate(&step.name), describe(&step.outcome)),
        });
        let words: Vec<_> =
            [plural(text::FAULTS, faulty.len(), &[])].into_iter().chain(named).collect();
        (!faulty.is_empty()).then(|| words.join(" "))
    };
    // A tick changes only outcomes, so the rows stay, and with them the focus.
    let lines = move || {
        Some(Vec::from_iter(plan.read().steps.iter().map(|step| (step.line, step.name.clone()))))
            .filter(|lines| !lines.is_empty())
    };
    let row = move |(place, (line, name)): (usize, (usize, String))| {
        let outcome = Memo::new(move |_| {
            plan.read().steps.get(place).map(|Step { outcome, .. }| outcome.clone())
        });
        let is_ticked =
            Signal::derive(move || !matches!(*outcome.read(), Some(Outcome::LeftOut(_))));
        let is_fixed = Signal::derive(move || {
            is_locked.get()
                || matches!(&*outcome.read(), Some(Outcome::LeftOut(cause)) if *cause != Cause::Unticked && !cause.is_guess())
        });
        let words = |outcome: Option<Outcome>| {
            outcome.map(|outcome| {
            view! { <p class="caption" class:failed=is_fault(&outcome)>{describe(&outcome)}</p> }
        })
        };
        view! {
            <li>
                {(origin == Origin::Pasted).then(|| view! { <span class="line caption muted">{line.to_string()}</span> })}
                <Checkbox label=name checked=is_ticked disabled=is_fixed on_change=move |is_ticked| tick.run((line, is_ticked)) />
                {keyed(move || outcome.get(), words)}
            </li>
        }
    };
    let list = move |lines: Vec<(usize, String)>| {
        view! { <ul class="plan" aria-label=say(phrasebook::settings::PREVIEW)>{lines.into_iter().enumerate().map(row).collect::<Vec<_>>()}</ul> }
    };
    view! {
        <p class="strong plan-totals" role="status">{totals}</p>
        {maybe(faults, |text| view! { <MessageBar tone=Tone::Warning text /> })}
        {maybe(lines, list)}
    }
}

fn is_fault(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::LeftOut(cause) if cause.is_fault())
}

/// "Commercial · about 40 people"
pub fn details(team: &Team) -> String {
    let phrase = if team.is_estimate { text::ABOUT_PEOPLE } else { text::PEOPLE };
    let people = team.headcount.map(|count| plural(phrase, count as usize, &[]));
    let division = (!team.division.is_empty()).then(|| isolate(&team.division));
    division.into_iter().chain(people).collect::<Vec<_>>().join(" · ")
}

fn describe(outcome: &Outcome) -> String {
    let with = |phrase, team: &Team| {
        let retired = if team.retired { say(RETIRED) } else { "" };
        let parts = [say(phrase), &details(team), retired];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    };
    match outcome {
        Outcome::New(team) => with(text::NEW, team),
        Outcome::Same(team) => with(text::SAME, team),
        Outcome::Changed { before, after } => match details(before) {
            old if old.is_empty() => with(text::CHANGED, after),
            old => {
                format!("{} {}", with(text::CHANGED, after), fill(text::WAS, &[("details", &old)]))
            }
        },
        Outcome::LeftOut(cause) => explain(cause),
    }
}

fn explain(cause: &Cause) -> String {
    match cause {
        Cause::Heading => say(text::HEADING).into(),
        Cause::Total => say(text::TOTAL).into(),
        Cause::Unticked => say(text::UNTICKED).into(),
        Cause::NoName => say(text::NO_NAME).into(),
        Cause::ExtraCells => say(text::EXTRA_CELLS).into(),
        Cause::PartlyCounted(name) => fill(text::PARTLY_COUNTED, &[("name", &isolate(name))]),
        Cause::Repeats(line) => fill(text::REPEATS, &[("line", &line.to_string())]),
        Cause::Contradicts(line) => fill(text::CONTRADICTS, &[("line", &line.to_string())]),
        Cause::CountsWith(name) => fill(text::COUNTS_WITH, &[("name", &isolate(name))]),
        Cause::MergedInto(name) => fill(text::MERGED_INTO, &[("name", &isolate(name))]),
        Cause::BadHeadcount(typed) => fill(text::BAD_HEADCOUNT, &[("text", &isolate(typed))]),
        Cause::Refused(objection) => Problem::from(*objection).0,
    }
}
