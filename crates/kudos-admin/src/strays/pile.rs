//! What one author's stray rows are.

use copilot_host::{fill, plural};
use kudos_core::strays::{Cause, Pile};
use kudos_m365::admin::strays::list_of;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::strays as text;
use ui_kit::view;

const MOST_IDS: usize = 3;

pub fn causes(pile: &Pile) -> AnyView {
    let lines = pile.rows.iter().map(|((cause, place), rows)| {
        let phrase = match cause {
            Cause::Incomplete => text::INCOMPLETE,
            Cause::UnknownResponse => text::UNKNOWN_RESPONSE,
            Cause::RepeatedThanks => text::REPEATED_THANKS,
            Cause::RepeatedPreference => text::REPEATED_PREFERENCE,
            Cause::NotTheirsToHide => text::NOT_THEIRS_TO_HIDE,
            Cause::RepeatedReply => text::REPLIES,
            Cause::CardGone | Cause::OtherGiver => text::ROWS,
            Cause::UnknownKey | Cause::RepeatedKudos => text::UNKNOWN_KEY,
        };
        let mut ids: Vec<_> = rows.iter().take(MOST_IDS).map(ToString::to_string).collect();
        ids.extend((rows.len() > MOST_IDS).then(|| "…".to_owned()));
        let (what, list) = (plural(phrase, rows.len(), &[]), list_of(*place).name);
        let ids = fill(text::IDS, &[("list", list), ("ids", &ids.join(", "))]);
        view! { <li>{what} " " <span class="caption muted">{ids}</span></li> }
    });
    let keys = pile.keys.iter().map(|key| {
        view! { <li class="caption muted verbatim">{fill(text::KEY, &[("key", &isolate(key))])}</li> }
    });
    let lines: Vec<_> = lines.chain(keys).collect();
    view! { <ul>{lines}</ul> }
}
