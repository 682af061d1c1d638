#[rustfmt::skip]
pub mod icons;

use leptos::prelude::*;
use ui_kit::view;

/// The outline of one of the [`icons`], on a grid of 20 by 20, and whether it points the way that text runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(&'static (&'static str, bool));

/// A decorative icon in the colour of the text. It is 20 px unless CSS for `.icon` says otherwise.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let (outline, points) = *glyph.0;
    view! {
        <svg class=if points { "icon pointing" } else { "icon" } viewBox="0 0 20 20" aria-hidden="true">
            <path d=outline />
        </svg>
    }
}
