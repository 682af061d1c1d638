//! The cards that match, newest first, after any that lead.

use copilot_host::{Host, say};
use fluent_controls::{Button, MessageBar, Skeleton, focus};
use kudos_core::ledger::{Among, Ledger};
use kudos_core::period::Period;
use kudos_ui::kudos_view::nothing_here;
use kudos_ui::news::news_line;
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::common::{BE_FIRST, NO_KUDOS_YET, WIDEN};
use phrasebook::wall as text;
use ui_kit::{maybe, view, when};

use super::card::{item, item_id, outcome_notice};
use crate::model::{Linked, Results, Wall};

#[component]
pub fn Feed(wall: Wall, results: Results) -> impl IntoView {
    let (feed, host) = (results.feed, Host::current());
    let cards = move || feed.get().cards;
    let is_whole = move || wall.is_exact() && !wall.search.is_unfinished();
    let is_looking = move || !is_whole() && !wall.has_trouble() && !feed.with(|feed| feed.more);
    let emptiness = move || {
        (is_whole() && feed.with(|feed| feed.cards.is_empty())).then(|| match wall.view() {
            _ if wall.search.is_on() => (text::NOTHING_FOUND, text::OTHER_WORDS),
            view if view.among == Among::Hidden => (text::NOTHING_HIDDEN, text::HOW_TO_HIDE),
            _ if wall.scanner.with_ledger(Ledger::is_empty) == Some(true) => {
                (NO_KUDOS_YET, BE_FIRST)
            }
            _ => (text::NO_MATCH, WIDEN),
        })
    };
    let can_search_further = move || {
        wall.search.is_on()
            && is_whole()
            && !feed.read().more
            && wall.shown_view().period != Period::AllTime
    };
    let search_all_time = move || {
        wall.selection.change(|view| view.period = Period::AllTime);
        focus(host, kudos_ui::VIEW_HEADING_ID);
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
        {outcome_notice(wall)}
        {when(move || results.pinned.linked.get() == Some(Linked::Gone), || view! { <MessageBar text=say(text::LINKED_IS_GONE) /> })}
        <Trouble title=text::NO_THANKERS error=wall.thanks.trouble on_retry=move || wall.thanks.trouble.set(None) />
        <Trouble title=text::NO_REPLIES error=wall.replies.trouble on_retry=move || wall.replies.trouble.set(None) />
        {maybe(move || results.pinned.news.get(), move |news| news_line(wall.app, news, true))}
        <ol class="feed" aria-label=say(text::FEED)>
            <For each=cards key=|card| card.id children=move |card| item(wall, results, card) />
        </ol>
        {when(is_looking, placeholder)}
        {maybe(emptiness, |(title, next_step)| nothing_here(title, next_step))}
        {when(can_search_further, move || view! { <div class="further"><Button label=say(text::SEARCH_ALL_TIME) on_click=search_all_time /></div> })}
        {when(move || feed.with(|feed| feed.more), move || view! { <div class="further"><Button label=say(text::MORE_KUDOS) on_click=show_more /></div> })}
    }
}

pub fn placeholder() -> AnyView {
    view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> }
}
