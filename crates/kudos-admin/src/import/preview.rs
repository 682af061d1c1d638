//! The third step: all that the import would do.

use std::rc::Rc;

use copilot_host::intl::{self, DateStyle};
use copilot_host::{Phrase, fill, say};
use fluent_controls::{Appearance, Button, Disclosure};
use kudos_import::labels::ItemKind;
use kudos_import::people::Standing;
use kudos_import::{Field, Plan};
use leptos::prelude::*;
use phrasebook::admin::ADDED_THANKS;
use phrasebook::import as text;
use ui_kit::{maybe, view};

use super::lists::{refused_rows, unfolding};
use super::mapping;
use super::wizard::{STEP_ID, Stage, Wizard};

/// Equal only to itself, so that each new plan is drawn.
#[derive(Clone)]
struct Latest(Rc<Plan>);

impl PartialEq for Latest {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub fn view(wizard: Wizard) -> AnyView {
    let Some(plan) = wizard.plan.get() else { return ().into_any() };
    let latest = move || wizard.plan.get().map(Latest);
    let refused =
        move |Latest(plan)| refused_rows(wizard.console, wizard.table(), plan.refusals.clone());
    let by_department = plan.entries.columns.get(Field::Team).is_none().then(|| {
        view! { <p class="caption muted">{say(text::TEAMS_BY_DEPARTMENT)}</p> }
    });
    let is_idle = Signal::derive(move || {
        let is_empty = wizard.plan.read().as_ref().is_none_or(|plan| plan.rows() == 0);
        (is_empty && !wizard.is_resumed.get()) || wizard.undoing.is_running()
    });
    view! {
        <h3 class="strong" id=STEP_ID tabindex="-1">{say(text::PREVIEW)}</h3>
        {maybe(latest, move |Latest(plan)| figures(wizard, &plan))}
        <div class="stack tight">
            {people(&plan, text::MATCHED, None)}
            {people(&plan, text::FORMER, Some(text::FORMER_HINT))}
        </div>
        {mapping::view(wizard, &plan, ItemKind::Value)}
        {mapping::view(wizard, &plan, ItemKind::Team)}
        {by_department}
        {maybe(latest, refused)}
        <div class="row">
            <Button label=say(text::START) appearance=Appearance::Primary disabled=is_idle busy=wizard.preparing.busy() on_click=move || wizard.start() />
            <Button label=say(text::BACK) on_click=move || wizard.go_back(Stage::Columns) />
        </div>
    }
}

fn figures(wizard: Wizard, plan: &Plan) -> AnyView {
    let counts = plan.counts();
    let lines = [
        (text::TO_COME, Some(counts.kudos)),
        (ADDED_THANKS, Some(counts.thanks).filter(|count| *count > 0)),
        (text::REPLIES, Some(counts.replies).filter(|count| *count > 0)),
        (text::ALREADY_THERE, Some(plan.already_there)),
        (text::REFUSED, Some(plan.refusals.len())),
    ];
    let lines = lines.map(|(label, count)| {
        count.map(|count| view! { <tr><th scope="row">{say(label)}</th><td class="number strong">{intl::number(count)}</td></tr> })
    });
    let dates = plan.dates().map(|dates| {
        let zone = wizard.console.time_zone();
        let [first, last] = dates.map(|date| intl::date(date.0, DateStyle::Day, Some(&zone)));
        view! { <p>{fill(text::DATES, &[("first", &first), ("last", &last)])}</p> }
    });
    view! {
        {dates}
        <table aria-label=say(text::PREVIEW)><tbody>{lines}</tbody></table>
    }
}

/// Those with an account, or with a `hint` those without.
fn people(plan: &Plan, title: Phrase, hint: Option<Phrase>) -> AnyView {
    let is_listed = |standing: &Standing| match standing {
        Standing::Account(_) => hint.is_none(),
        Standing::Former => hint.is_some(),
        Standing::Namesakes => false,
    };
    let listed = plan.people.iter().filter(|person| is_listed(&person.standing));
    let mut names: Vec<_> =
        listed.map(|person| (person.name.clone(), person.email.clone())).collect();
    names.sort_unstable();
    names.dedup();
    let length = names.len();
    if length == 0 {
        return ().into_any();
    }
    let draw = move |shown| {
        let line = |(name, email): &(String, String)| {
            let (name, email) = (name.clone(), (name != email).then(|| email.clone()));
            view! { <li><bdi>{name}</bdi> " " <span class="caption muted">{email}</span></li> }
        };
        let lines: Vec<_> = names[..shown].iter().map(line).collect();
        view! { <ul class="bullets">{lines}</ul> }
    };
    let (hint, list) =
        (hint.map(|hint| view! { <p class="muted">{say(hint)}</p> }), unfolding(length, draw));
    view! {
        <Disclosure label=format!("{} ({})", say(title), intl::number(length))>
            <div class="stack tight-stack">{hint} {list}</div>
        </Disclosure>
    }
}
