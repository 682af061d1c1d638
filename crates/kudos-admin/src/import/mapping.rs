//! What becomes of each value and team of the file.

use std::cmp::Reverse;

use copilot_host::say;
use fluent_controls::{Choice, Select};
use kudos_import::Plan;
use kudos_import::labels::{ItemKind, Label, Target};
use leptos::prelude::*;
use phrasebook::import as text;
use ui_kit::view;

use super::lists::unfolding;
use super::wizard::Wizard;
use super::words;

/// An option's key is this, empty, or an item's key after [`ITEM`].
const NEW: &str = "new";
const ITEM: char = '=';

fn targets(plan: &Plan, kind: ItemKind) -> &[Target] {
    if kind == ItemKind::Value { &plan.values } else { &plan.teams }
}

pub fn view(wizard: Wizard, plan: &Plan, kind: ItemKind) -> AnyView {
    let (labels, title, hint) = match kind {
        ItemKind::Value => (&plan.entries.values, text::VALUES, text::VALUES_HINT),
        ItemKind::Team => (&plan.entries.teams, text::TEAMS, text::TEAMS_HINT),
    };
    let mut labels: Vec<_> = labels.all.iter().cloned().enumerate().collect();
    if labels.is_empty() {
        return ().into_any();
    }
    // Those that the site lacks need a look most.
    labels.sort_by_key(|(place, label)| {
        (matches!(targets(plan, kind)[*place], Target::Key(_)), Reverse(label.rows))
    });
    let programme = wizard.console.programme();
    let items = kind
        .items(&programme)
        .into_iter()
        .map(|(key, label)| Choice::new(&format!("{ITEM}{key}"), label));
    let others = [Choice::new(NEW, say(text::CREATE)), Choice::new("", say(text::LEAVE_OUT))];
    let (choices, length): (Vec<_>, _) = (others.into_iter().chain(items).collect(), labels.len());
    let draw = move |shown| {
        let select = |(place, label): &(usize, Label)| {
            select(wizard, kind, *place, label.clone(), choices.clone())
        };
        let selects: Vec<_> = labels[..shown].iter().map(select).collect();
        view! { <div class="pairs">{selects}</div> }
    };
    view! {
        <div class="stack tight-stack" role="group" aria-label=say(title)>
            <h4 class="strong">{say(title)}</h4>
            <p class="caption muted">{say(hint)}</p>
            {unfolding(length, draw)}
        </div>
    }
}

fn select(
    wizard: Wizard,
    kind: ItemKind,
    place: usize,
    label: Label,
    choices: Vec<Choice>,
) -> AnyView {
    let value =
        move || match wizard.plan.read().as_ref().and_then(|plan| targets(plan, kind).get(place)) {
            Some(Target::Key(key)) => format!("{ITEM}{key}"),
            Some(Target::New) => NEW.into(),
            _ => String::new(),
        };
    let title = format!("{} · {}", words::quoted(&label.text), words::rows(label.rows));
    let on_change = move |key: String| {
        let target = match key.strip_prefix(ITEM) {
            Some(key) => Target::Key(key.into()),
            None if key == NEW => Target::New,
            None => Target::Nothing,
        };
        wizard.choices.update(|choices| {
            let chosen =
                if kind == ItemKind::Value { &mut choices.values } else { &mut choices.teams };
            chosen.insert(label.text.clone(), target);
        });
        wizard.preparing.run(wizard.make_plan());
    };
    view! { <Select label=title choices value on_change /> }
}
