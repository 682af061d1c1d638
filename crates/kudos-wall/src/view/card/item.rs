//! A card's place in the feed, which stays while its rows load and change.

use copilot_host::say;
use fluent_controls::Skeleton;
use kudos_core::ledger::{CardId, FeedCard};
use kudos_ui::kudos_view::kudos_view;
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view};

use super::actions::CardActions;
use super::buttons::buttons;
use super::panels::panel;
use super::replies::replies;
use super::thankers::thankers;
use crate::model::{Linked, Results, Shown, Wall};
use crate::view::copying::Copying;

pub fn item_id(card: &CardId) -> String {
    format!("card-{card}")
}

pub fn item(wall: Wall, results: Results, first: FeedCard) -> AnyView {
    let id = first.id;
    let summary: Memo<FeedCard> = Memo::new(move |last: Option<&FeedCard>| {
        results.feed.with(|feed| {
            let current = feed.cards.iter().find(|card| card.id == id);
            // A card that has left the feed is about to be removed, and must not change meanwhile.
            current.or(last).unwrap_or(&first).clone()
        })
    });
    let (actions, copying) =
        (CardActions::new(wall, summary), Copying::new(wall.app.session.host, text::LINK_COPIED));
    let draw = move |shown| match (shown, wall.programme()) {
        (Shown::Card(card), Some(programme)) => kudos_view(wall.app, &programme, &card),
        (Shown::Unreadable, _) => {
            view! { <p class="muted waiting">{say(text::UNREADABLE_CARD)}</p> }
        }
        _ => view! { <div class="waiting"><Skeleton avatar=true lines=3 /></div> },
    };
    let key = move || actions.card()?.first().card.clone();
    let is_linked =
        move || (results.pinned.linked.get() == Some(Linked::Card(id))).then_some("true");
    // Each part is drawn by itself, so that a panel and its error outlast a change to the card's rows.
    view! {
        <li id=item_id(&id) tabindex="-1" aria-current=is_linked>
            {keyed(move || actions.shown(), draw)}
            <div class="foot">
                {maybe(key, move |key| thankers(wall, key))}
                {maybe(key, move |key| replies(actions, key))}
                {maybe(move || actions.card().zip(wall.viewer.get()), move |(card, viewer)| buttons(actions, &card, &viewer, copying))}
                {copying.outcome()}
                {panel(actions)}
            </div>
        </li>
    }
}
