//! Somebody's words: folded where they are long, and text but for `https` addresses.

use copilot_host::{Host, say};
use fluent_controls::{Appearance, Button};
use kudos_core::message::{Message, Piece};
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{keyed, view};

pub fn words(host: Host, written: &str) -> AnyView {
    let Message { whole, opening } = Message::of(written);
    let Some(opening) = opening else { return paragraph(host, &whole) };
    let is_open = RwSignal::new(false);
    let label = move || say(if is_open.get() { text::SHOW_LESS } else { text::SHOW_MORE });
    view! {
        {keyed(move || is_open.get(), move |is_open| paragraph(host, if is_open { &whole } else { &opening }))}
        <Button label small=true appearance=Appearance::Subtle expanded=is_open on_click=move || is_open.update(|open| *open = !*open) />
    }
}

/// All of them with no link, and with no line breaks, of which there could be hundreds.
pub(super) fn running_text(written: &str) -> AnyView {
    let text = written.split_whitespace().collect::<Vec<_>>().join(" ");
    view! { <p dir="auto">{text}</p> }
}

fn paragraph(host: Host, pieces: &[Piece]) -> AnyView {
    let piece = |piece: &Piece| match piece.clone() {
        Piece::Text(text) => view! { {text} },
        Piece::Link(address) => link(host, address),
    };
    let pieces: Vec<_> = pieces.iter().map(piece).collect();
    view! { <p class="verbatim" dir="auto">{pieces}</p> }
}

/// Copilot's frame may not navigate, so the host is asked to open it.
fn link(host: Host, address: String) -> AnyView {
    let (href, shown) = (address.clone(), address.clone());
    let open = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        let address = address.clone();
        host.task().run(async move { _ = host.open_link(&address).await });
    };
    // SharePoint's router would otherwise take a click on an address of its own.
    view! { <a href=href rel="noopener noreferrer" target="_blank" data-interception="off" dir="ltr" on:click=open>{shown}</a> }
}
