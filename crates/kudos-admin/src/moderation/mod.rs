//! The queue of reported kudos and replies.

mod bulk;
mod case;
mod contents;
mod state;

use copilot_host::{plural, say};
use fluent_controls::{Appearance, Button, Choice, Icon, RadioChips, Skeleton, icons};
use kudos_m365::admin::reports::{Pile, Queue};
use leptos::prelude::*;
use phrasebook::common::REFRESH;
use phrasebook::moderation as text;
use ui_kit::{effect, keyed, view, when};

use crate::console::{Console, Page};
use crate::parts::{introduction, loading};
use state::{HEADING_ID, Moderation};

pub fn page(console: Console) -> AnyView {
    let this = Moderation::new(console);
    // At the start and after an erasure, for the count in the navigation.
    effect(move || {
        console.kudos_removed.track();
        if console.page.get_untracked() != Page::Reports {
            this.load();
        }
    });
    effect(move || {
        if console.page.get() == Page::Reports {
            this.load();
        }
    });
    effect(move || {
        if let Some(queue) = &*this.queue.read() {
            this.count(queue);
        }
    });

    let content = move |queue: Option<Queue>| match queue {
        Some(queue) => cases(this, queue),
        None => when(
            move || this.loading.is_running(),
            || view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> },
        ),
    };
    view! {
        <div class="headline">
            {introduction(HEADING_ID, text::TITLE, text::HINT)}
            <Button
                label=say(REFRESH)
                icon=icons::ARROW_CLOCKWISE
                icon_only=true
                appearance=Appearance::Subtle
                disabled=this.closing.busy()
                busy=this.loading.busy()
                on_click=move || this.load()
            />
        </div>
        {when(move || console.catalogue.read().programme.is_upgraded, move || piles(this))}
        {this.all_done.notice()}
        {loading(this.loading, move || this.load(), || ().into_any())}
        {keyed(move || this.queue.get(), content)}
    }
}

fn piles(this: Moderation) -> AnyView {
    const OPEN: &str = "open";
    const DISMISSED: &str = "dismissed";
    let choices = vec![
        Choice::new(OPEN, say(text::OPEN_PILE)),
        Choice::new(DISMISSED, say(text::DISMISSED_PILE)),
    ];
    let value = move || if this.pile.get() == Pile::Open { OPEN } else { DISMISSED };
    let choose =
        move |key: String| this.show(if key == OPEN { Pile::Open } else { Pile::Dismissed });
    view! { <RadioChips label=say(text::PILE) hide_label=true choices value disabled=this.closing.busy() on_change=choose /> }
}

fn cases(this: Moderation, queue: Queue) -> AnyView {
    let pile = queue.pile;
    let (none, hint) = match pile {
        Pile::Open => (text::NONE, text::NONE_HINT),
        Pile::Dismissed => (text::NONE_DISMISSED, text::NONE_DISMISSED_HINT),
    };
    let none = (queue.open_cases() == 0).then(|| {
        view! {
            <div class="sheet empty stack">
                <Icon glyph=icons::CHECKMARK_CIRCLE />
                <p class="heading">{say(none)}</p>
                <p class="muted">{say(hint)}</p>
            </div>
        }
    });
    let cases: Vec<_> = queue
        .cases
        .iter()
        .enumerate()
        .map(|(place, one)| case::case(this, pile, place, one))
        .collect();
    let further = (queue.further > 0).then(|| plural(text::FURTHER, queue.further, &[]));
    let deletion = (pile == Pile::Dismissed && !queue.cases.is_empty())
        .then(|| bulk::deletion(this, queue.reports.len()));
    let reporters: Vec<_> = queue
        .frequent_reporters
        .into_iter()
        .map(|reporter| bulk::reporter(this, pile, reporter))
        .collect();
    view! {
        {deletion}
        {reporters}
        {cases}
        {none}
        {further.map(|further| view! { <p class="muted">{further}</p> })}
    }
}
