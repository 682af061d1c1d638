//! The second step: the owner confirms the columns, and says how dates are meant.

use copilot_host::{fill, intl, say};
use fluent_controls::{Appearance, Button, Choice, Disclosure, MessageBar, RadioCards, Select};
use kudos_import::Field;
use kudos_import::dates::Order;
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::import as text;
use ui_kit::{maybe, view};

use super::running::preparation;
use super::wizard::{STEP_ID, Stage, Wizard};
use super::words;

const USUAL: [Field; 8] = [
    Field::Date,
    Field::Message,
    Field::Giver,
    Field::GiverEmail,
    Field::Recipient,
    Field::RecipientEmail,
    Field::Value,
    Field::Team,
];
const RARE: [Field; 5] = [Field::Time, Field::GiverTeam, Field::Sort, Field::Id, Field::Parent];
const ORDER_ID: &str = "import-order";

pub fn view(wizard: Wizard) -> AnyView {
    let file =
        format!("{} · {}", words::quoted(&wizard.title.get()), words::rows(wizard.table().rows()));
    let resumes = wizard.is_resumed.get().then(|| view! { <MessageBar text=say(text::RESUMES) /> });
    view! {
        <div class="stack tight">
            <h3 class="strong" id=STEP_ID tabindex="-1">{say(text::COLUMNS)}</h3>
            <p>{file}</p>
            <p class="muted">{say(text::COLUMNS_HINT)}</p>
        </div>
        {resumes}
        <div class="pairs">{USUAL.map(|field| column(wizard, field))} {zone(wizard)}</div>
        <Disclosure label=say(text::MORE_COLUMNS)>
            <div class="pairs">{RARE.map(|field| column(wizard, field))}</div>
        </Disclosure>
        {maybe(move || wizard.unclear_date.get(), move |date| order(wizard, &date))}
        {preparation(wizard)}
        <div class="row">
            <Button label=say(text::PREVIEW) appearance=Appearance::Primary busy=wizard.preparing.busy() on_click=move || wizard.preview() />
            <Button label=say(CANCEL) on_click=move || wizard.go_back(Stage::Source) />
        </div>
    }
}

fn column(wizard: Wizard, field: Field) -> AnyView {
    let headings =
        wizard.table().headings.clone().into_iter().enumerate().map(|(place, heading)| {
            let label = match &*heading {
                "" => fill(text::COLUMN, &[("number", &intl::number(place + 1))]),
                heading => words::quoted(heading),
            };
            Choice::new(&place.to_string(), &label)
        });
    let choices: Vec<_> =
        [Choice::new("", say(text::NO_COLUMN))].into_iter().chain(headings).collect();
    let chosen = move || wizard.choices.read().columns.get(field);
    let value = move || chosen().map(|place| place.to_string()).unwrap_or_default();
    let example =
        move || chosen().and_then(|place| wizard.table().sample(place).next().map(words::quoted));
    let on_change = move |key: String| {
        wizard.choices.write().columns.set(field, key.parse().ok());
        // This also stops a preview of the columns as they were.
        wizard.preparing.run(async move { _ = wizard.look_at_dates().await });
    };
    view! {
        <div class="stack tight">
            <Select label=words::field(field) choices value on_change />
            {maybe(example, |cell| view! { <p class="caption muted example">{cell}</p> })}
        </div>
    }
}

fn zone(wizard: Wizard) -> AnyView {
    let (mut zones, chosen) = (intl::time_zones(), wizard.choices.read().zone.clone());
    if !zones.contains(&chosen) {
        zones.insert(0, chosen);
    }
    let choices: Vec<_> =
        zones.iter().map(|name| Choice::new(name, &name.replace('_', " "))).collect();
    let value = Memo::new(move |_| wizard.choices.read().zone.clone());
    let on_change = move |zone| {
        wizard.preparing.cancel();
        wizard.choices.write().zone = zone;
    };
    view! { <Select label=say(text::ZONE) choices value on_change /> }
}

fn order(wizard: Wizard, date: &str) -> AnyView {
    let choices = vec![
        Choice::new("day", say(text::DAY_FIRST)),
        Choice::new("month", say(text::MONTH_FIRST)),
    ];
    let value = move || match wizard.choices.read().order {
        Some(Order::DayFirst) => "day",
        Some(Order::MonthFirst) => "month",
        None => "",
    };
    let on_change = move |key: String| {
        wizard.preparing.cancel();
        wizard.choices.write().order =
            Some(if key == "day" { Order::DayFirst } else { Order::MonthFirst });
    };
    let question = fill(text::WHICH_ORDER, &[("date", &words::quoted(date))]);
    view! {
        <div class="stack tight">
            <h4 class="strong" id=ORDER_ID>{question}</h4>
            <RadioCards labelled_by=ORDER_ID choices value on_change />
        </div>
    }
}
