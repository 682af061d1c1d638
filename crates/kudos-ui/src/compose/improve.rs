//! The controls that ask Copilot for better words.

use copilot_host::{Surface, fill, intl, say};
use fluent_controls::{Appearance, Button, TextInput, focus, icons};
use kudos_core::compose::{Event, Wish};
use kudos_core::text::is_blank;
use leptos::prelude::*;
use phrasebook::common::TOO_LONG;
use phrasebook::compose as text;
use ui_kit::view;

use super::composer::Composer;
use crate::trouble::FollowUpTrouble;

const PANEL_ID: &str = "improve";
const LONGEST_WISH: usize = 400;

#[component]
pub fn ImproveButton(composer: Composer, is_panel_open: RwSignal<bool>) -> impl IntoView {
    let host = composer.session.host;
    let toggle = move || is_panel_open.update(|open| *open = !*open);
    (host.surface() == Surface::Copilot).then(|| {
        view! {
            <Button
                label=say(text::IMPROVE)
                icon=icons::SPARKLE
                appearance=Appearance::Subtle
                disabled=Signal::derive(move || !composer.state().can_improve())
                on_click=toggle
            />
        }
    })
}

#[crate::lazy(improve)]
#[component]
pub fn ImprovePanel(composer: Composer) -> impl IntoView {
    focus(composer.session.host, PANEL_ID);
    let improve = move |wish| composer.dispatch(Event::Improve(wish, intl::language()));
    let own_words = RwSignal::new(String::new());
    let disabled = Signal::derive(move || !composer.state().can_improve());
    let is_too_long = move || own_words.get().chars().count() > LONGEST_WISH;
    let cannot_ask =
        Signal::derive(move || disabled.get() || is_too_long() || is_blank(&own_words.get()));
    let ask = move || {
        if !cannot_ask.get() {
            improve(Wish::Typed(own_words.get().trim().into()));
        }
    };
    let problem = move || match is_too_long() {
        true => fill(TOO_LONG, &[("limit", &intl::number(LONGEST_WISH))]),
        false => String::new(),
    };
    let wishes = [
        (text::SHORTER, Wish::Shorter),
        (text::WARMER, Wish::Warmer),
        (text::MORE_SPECIFIC, Wish::MoreSpecific),
    ];
    let wishes = wishes.map(|(label, wish)| {
        view! { <Button label=say(label) small=true disabled on_click=move || improve(wish.clone()) /> }
    });
    view! {
        <div class="panel stack" role="group" aria-label=say(text::IMPROVE) id=PANEL_ID tabindex="-1">
            <div class="row">{Vec::from(wishes)}</div>
            <div class="row wish">
                <TextInput label=say(text::OWN_WORDS) hide_label=true placeholder=say(text::OWN_WORDS) value=own_words problem on_enter=ask />
                <Button label=say(text::ASK_COPILOT) disabled=cannot_ask on_click=ask />
            </div>
            <FollowUpTrouble follow_up=composer.follow_up />
        </div>
    }
}
