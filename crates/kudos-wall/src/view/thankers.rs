//! Who has added their thanks to a card.

use copilot_host::{intl, plural};
use fluent_controls::{Disclosure, Icon, icons};
use kudos_core::keys::CardKey;
use kudos_ui::naming::{isolate, names};
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{keyed, view};

use crate::model::Wall;

/// More are folded away, but for the first two.
const MOST_IN_A_LINE: usize = 3;

pub fn thankers(wall: Wall, card: CardKey) -> AnyView {
    let people = move || wall.thanks.names(&card, wall.viewer.get().map(|viewer| viewer.id));
    keyed(people, |people| {
        let joined = |names: &str| plural(text::JOINED, people.len(), &[("names", names)]);
        let line = match &people[..] {
            [] => return None,
            [first, second, rest @ ..] if people.len() > MOST_IN_A_LINE => {
                let others = plural(text::OTHERS, rest.len(), &[]);
                let label = joined(&intl::list(&[&isolate(first), &isolate(second), &others]));
                let rest = names(&mut rest.iter());
                view! { <Disclosure label><p class="caption muted">{rest}</p></Disclosure> }
            }
            _ => view! { <p class="caption muted">{joined(&names(&mut people.iter()))}</p> },
        };
        Some(view! { <div class="thankers"><Icon glyph=icons::HEART_FILLED />{line}</div> })
    })
}
