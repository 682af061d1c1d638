//! The user's own kudos as plain text, for a review.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, say};
use fluent_controls::{Button, icons};
use kudos_core::kudos::Card;
use kudos_core::programme::Programme;
use kudos_ui::naming::names;
use kudos_ui::trouble::Trouble;
use leptos::html::Textarea;
use leptos::prelude::*;
use phrasebook::common::COULD_NOT_LOAD;
use phrasebook::wall as text;
use ui_kit::{Task, effect, maybe, view};

use crate::model::{Shown, Wall};

#[component]
pub fn Review(wall: Wall) -> impl IntoView {
    let (written, error, writing) =
        (RwSignal::new(None::<String>), RwSignal::new(None), Task::default());
    effect(move || {
        _ = wall.archive();
        _ = wall.scanner.filter.read();
        writing.cancel();
        written.set(None);
    });
    let all_cards = move || {
        let cards =
            wall.scanner.filtered(|ledger, filter| Some(ledger.feed(filter, usize::MAX).cards));
        cards.unwrap_or_default()
    };
    let write = move || {
        let (Some(archive), Some(programme)) = (wall.archive(), wall.programme()) else {
            return;
        };
        let cards = all_cards();
        error.set(None);
        written.set(None);
        writing.run(async move {
            let rows =
                wall.details.lacking(cards.iter().flat_map(|card| card.rows.clone()).collect());
            if let Err(failure) = wall.fetch(&*archive, &rows).await {
                return error.set(Some(failure));
            }
            // Again, since some of a card's rows may have turned out to be gone.
            let cards = all_cards();
            let entries = cards.iter().filter_map(|card| match wall.details.card(&card.rows) {
                Shown::Card(card) => Some(entry(&card, &programme)),
                _ => None,
            });
            written.set(Some(entries.collect::<Vec<_>>().join("\n\n")));
        });
    };
    let has_nothing = move || {
        let has_cards = wall.scanner.filtered(|ledger, filter| Some(ledger.feed(filter, 0).more));
        !wall.is_exact() || has_cards != Some(true)
    };
    view! {
        <div class="review stack">
            <Button
                label=say(text::COPY_FOR_REVIEW)
                icon=icons::COPY
                disabled=Signal::derive(has_nothing)
                busy=Signal::derive(move || writing.is_running())
                on_click=write
            />
            <Trouble title=COULD_NOT_LOAD error on_retry=write />
            {maybe(move || written.get(), selected_text)}
        </div>
    }
}

/// Copilot's frame may deny the clipboard, but the user can always copy a selection.
fn selected_text(written: String) -> impl IntoView {
    fluent_controls::use_field_styles();
    let area = NodeRef::<Textarea>::new();
    area.on_load(|area| {
        _ = area.focus();
        area.select();
    });
    view! {
        <div class="field">
            <label for="review" class="caption">{say(text::COPY_HINT)}</label>
            <div class="input growing" data-text=written.clone()>
                <textarea id="review" readonly node_ref=area>{written.clone()}</textarea>
            </div>
        </div>
    }
}

fn entry(card: &Card, programme: &Programme) -> String {
    let kudos = card.first();
    let values = [
        ("date", intl::date(kudos.created.0, DateStyle::Day, Some(&programme.settings.time_zone))),
        ("giver", kudos.giver.name.clone()),
        ("recipients", names(&mut card.recipients().map(|member| &member.name))),
        ("value", programme.value_label(&kudos.value).to_owned()),
    ];
    let phrase = if programme.value(&kudos.value).is_none() {
        text::REVIEW_ENTRY_NO_VALUE
    } else {
        text::REVIEW_ENTRY
    };
    let heading = fill(phrase, &values.each_ref().map(|(name, value)| (*name, value.as_str())));
    format!("{heading}\n{}", kudos.message)
}
