//! The cards that match, newest first.

use copilot_host::{Host, say};
use fluent_controls::{Button, Skeleton, focus};
use kudos_core::ledger::{CardId, FeedCard, Ledger};
use kudos_ui::kudos_view::{kudos_view, nothing_here};
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::common::{BE_FIRST, NO_KUDOS_YET, WIDEN};
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view, when};

use super::actions::{CardActions, withdrawn_notice};
use super::thankers::thankers;
use crate::model::{Results, Shown, Wall};

#[component]
pub fn Feed(wall: Wall, results: Results) -> impl IntoView {
    let (feed, host) = (results.feed, Host::current());
    let cards = move || feed.get().cards;
    let is_searching =
        move || !wall.is_exact() && !wall.has_trouble() && !feed.with(|feed| feed.more);
    // True for a list with no rows at all, false where only the filters are to blame.
    let emptiness = move || {
        let is_empty = wall.is_exact() && feed.with(|feed| feed.cards.is_empty());
        wall.scanner.with_ledger(Ledger::is_empty).filter(|_| is_empty)
    };
    let show_more = move || {
        let shown = cards().len();
        wall.pages.update(|pages| *pages += 1);
        // The button goes with the last page, so the keyboard moves on to what is new.
        if let Some(first_new) = cards().get(shown) {
            focus(host, &item_id(&first_new.id));
        }
    };
    view! {
        {withdrawn_notice(wall)}
        <Trouble title=text::NO_THANKERS error=wall.thanks.trouble on_retry=move || wall.thanks.trouble.set(None) />
        <ol class="feed" aria-label=say(text::FEED)>
            <For each=cards key=|card| card.id children=move |card| item(wall, results, card) />
        </ol>
        {when(is_searching, placeholder)}
        {maybe(emptiness, |is_new| if is_new { nothing_here(NO_KUDOS_YET, BE_FIRST) } else { nothing_here(text::NO_MATCH, WIDEN) })}
        {when(move || feed.with(|feed| feed.more), move || view! { <Button label=say(text::SHOW_MORE) on_click=show_more /> })}
    }
}

pub fn placeholder() -> AnyView {
    view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> }
}

fn item_id(card: &CardId) -> String {
    format!("card-{card}")
}

fn item(wall: Wall, results: Results, first: FeedCard) -> impl IntoView {
    let id = item_id(&first.id);
    let summary: Memo<FeedCard> = Memo::new(move |last: Option<&FeedCard>| {
        results.feed.with(|feed| {
            let current = feed.cards.iter().find(|card| card.id == first.id);
            // A card that has left the feed is about to be removed, and must not change meanwhile.
            current.or(last).unwrap_or(&first).clone()
        })
    });
    // Outside the card's drawing, so that a panel and its error outlast a change to the card's rows.
    let actions = CardActions::new(wall, summary);
    let draw = move |shown| match (shown, wall.programme()) {
        (Shown::Card(card), Some(programme)) => {
            view! {
                {kudos_view(wall.app, &programme, &card, Some(actions.buttons(card.clone())))}
                {card.first().card.clone().map(|key| thankers(wall, key))}
            }
        }
        (Shown::Unreadable, _) => view! { <p class="muted">{say(text::UNREADABLE_CARD)}</p> },
        _ => view! { <Skeleton avatar=true lines=3 /> },
    };
    view! {
        <li class="sheet" id=id tabindex="-1">
            {keyed(move || summary.with(|summary| wall.details.card(&summary.rows)), draw)}
            {actions.panel()}
        </li>
    }
}
