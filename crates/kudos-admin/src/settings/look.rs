//! Choosing a value's artwork and colour from pictures.

use copilot_host::{Host, Phrase, say};
use kudos_ui::artwork::{COLOURS, Look, artwork};
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{keyed, view};

/// By their names in the settings. A new value starts with the first.
pub const DRAWINGS: [(&str, Phrase); 11] = [
    ("star", text::STAR),
    ("people", text::PEOPLE),
    ("target", text::TARGET),
    ("lightbulb", text::LIGHTBULB),
    ("rocket", text::ROCKET),
    ("heart", text::HEART),
    ("trophy", text::TROPHY),
    ("handshake", text::HANDSHAKE),
    ("shield", text::SHIELD),
    ("leaf", text::LEAF),
    ("book", text::BOOK),
];

/// In the order of [`COLOURS`].
const COLOUR_NAMES: [Phrase; COLOURS.len()] = [
    text::BLUE,
    text::TEAL,
    text::GOLD,
    text::PURPLE,
    text::GREEN,
    text::ORANGE,
    text::PINK,
    text::STEEL,
];

/// `usual_colour` is what the value has while `colour` names none.
pub fn chooser(
    label: RwSignal<String>,
    drawing: RwSignal<String>,
    colour: RwSignal<String>,
    usual_colour: &'static str,
) -> AnyView {
    let shown_colour =
        move || COLOURS.into_iter().find(|known| *known == *colour.read()).unwrap_or(usual_colour);
    let picture = move |drawing: &str| artwork(Look { drawing, colour: shown_colour() });
    let group = Host::current().unique_id();
    let drawings = DRAWINGS.map(|(key, name)| {
        let face = keyed(shown_colour, move |_| picture(key));
        option(&group, name, face, move || *drawing.read() == key, move || drawing.set(key.into()))
    });
    let group = Host::current().unique_id();
    let colours = COLOURS.into_iter().zip(COLOUR_NAMES).map(|(key, name)| {
        let face = view! { <span class="swatch" data-colour=key /> };
        option(&group, name, face, move || shown_colour() == key, move || colour.set(key.into()))
    });
    let colours: Vec<_> = colours.collect();
    view! {
        <fieldset class="pictures" role="radiogroup">
            <legend class="strong">{say(text::ARTWORK)}</legend>
            <div class="row">{drawings}</div>
        </fieldset>
        <fieldset class="pictures" role="radiogroup">
            <legend class="strong">{say(text::COLOUR)}</legend>
            <div class="row">{colours}</div>
        </fieldset>
        <div class="stack tight">
            <p class="strong">{say(text::PREVIEW)}</p>
            <div class="look-preview washed" data-colour=shown_colour>
                <bdi class="heading grow">{move || label.get()}</bdi>
                {keyed(move || (drawing.get(), shown_colour()), move |(drawing, _)| picture(&drawing))}
            </div>
        </div>
    }
}

fn option(
    group: &str,
    name: Phrase,
    face: AnyView,
    is_chosen: impl Fn() -> bool + Send + Sync + 'static,
    choose: impl Fn() + 'static,
) -> AnyView {
    let group = group.to_owned();
    view! {
        <label title=say(name)>
            <input type="radio" name=group aria-label=say(name) prop:checked=is_chosen on:change=move |_| choose() />
            {face}
        </label>
    }
}
