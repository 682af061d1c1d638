//! A company value's picture and colour.

mod drawings;

use kudos_core::programme::Programme;
use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use drawings::{CONFETTI, DRAWINGS, Layer};

/// The names that the settings may hold. An element with one as its `data-colour` has the custom
/// properties `--soft`, `--bold` and `--ink`.
pub const COLOURS: [&str; 8] =
    ["blue", "teal", "gold", "purple", "green", "orange", "pink", "steel"];

/// What a card is dressed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look<'a> {
    pub drawing: &'a str,
    pub colour: &'a str,
}

impl<'a> Look<'a> {
    /// A kudos with no value is plain thanks, and has a look of its own.
    pub fn of(programme: &'a Programme, value: &str) -> Self {
        let mut values = programme.settings.values.iter().enumerate();
        let Some((place, value)) = values.find(|(_, known)| known.key == value) else {
            return Self { drawing: "heart", colour: "pink" };
        };
        let chosen = COLOURS.into_iter().find(|colour| *colour == value.colour);
        Self { drawing: &value.icon, colour: chosen.unwrap_or(COLOURS[place % COLOURS.len()]) }
    }
}

/// Decorative, and as wide as CSS for `.artwork` says.
pub fn artwork(Look { drawing, colour }: Look) -> AnyView {
    use_styles(stylesheet!("artwork.css"));
    let (_, layers) = DRAWINGS.iter().find(|(name, _)| *name == drawing).unwrap_or(&DRAWINGS[0]);
    let path = |(tone, outline): &Layer| view! { <path class=*tone d=*outline /> };
    let paths: Vec<_> = CONFETTI.iter().chain(*layers).map(path).collect();
    let colour = colour.to_owned();
    view! { <svg class="artwork" viewBox="-24 -10 112 84" aria-hidden="true" data-colour=colour>{paths}</svg> }
}
