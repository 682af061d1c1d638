use copilot_host::{Phrase, say};
use fluent_controls::TextArea;
use leptos::prelude::*;
use phrasebook::relay as text;
use ui_kit::view;

use super::relay::{Content, Editor, Relay, entry};
use crate::tools::ShowNextAction;
use crate::turns;

/// In Unicode code points.
const ADJUSTMENT_LIMIT: usize = 400;
const ADJUSTMENT_ID: &str = "adjustment";

pub fn card(relay: Relay, current: ShowNextAction) -> AnyView {
    let adjustment = relay.draft;
    let body = view! {
        <dl class="result">
            {received(text::SELECTED, &current.selected_option)}
            {received(text::NEXT_ACTION, &current.next_action)}
            {received(text::WHY, &current.explanation)}
        </dl>
        <TextArea
            id=ADJUSTMENT_ID
            label=say(text::ADJUSTMENT)
            placeholder=say(text::ADJUSTMENT_EXAMPLE)
            value=adjustment
            limit=ADJUSTMENT_LIMIT
            read_only=relay.locked
        />
    };
    let message = move || {
        let adjustment = adjustment.get();
        match adjustment.trim().is_empty() || adjustment.chars().count() > ADJUSTMENT_LIMIT {
            true => String::new(),
            false => turns::revision(say, &current, adjustment.trim()),
        }
    };
    let editor = Some(Editor { id: ADJUSTMENT_ID, unlock: text::EDIT_ADJUSTMENT });
    relay.show(Content {
        body: body.into_any(),
        action: text::REVISE,
        message: message.into(),
        editor,
    })
}

fn received(term: Phrase, value: &str) -> impl IntoView + use<> {
    let value = if value.is_empty() { say(text::NOT_GIVEN) } else { value };
    entry(term, value.to_owned().into())
}
