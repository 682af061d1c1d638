//! A company value's picture and colour.

mod drawings;

/// An element with one of these as its `data-colour` has the custom properties `--soft`, `--bold`
/// and `--ink`.
pub use kudos_core::company_value::COLOURS;
use kudos_core::programme::Programme;
use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use drawings::{CONFETTI, DRAWINGS, Layer};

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
        Self { drawing: &value.icon, colour: value.colour_at(place) }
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
