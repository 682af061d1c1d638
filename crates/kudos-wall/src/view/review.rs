//! Copying the user's own kudos for a review.

use copilot_host::{intl, say};
use fluent_controls::{Button, icons};
use kudos_core::ledger::{FeedCard, Ledger};
use kudos_core::review::{Review, Wording};
use kudos_core::store::{Archive, StoreError, StoreResult};
use kudos_ui::labels::day_label;
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::common::COULD_NOT_LOAD;
use phrasebook::wall as text;
use ui_kit::{Task, effect, view};

use super::copying::Copying;
use crate::model::{Results, Shown, Wall};

#[component]
pub fn CopyForReview(wall: Wall, results: Results) -> impl IntoView {
    let (error, writing) = (RwSignal::new(None), Task::default());
    let copying = Copying::new(wall.app.session.host, text::REVIEW_COPIED);
    effect(move || {
        _ = (wall.archive(), wall.scanner.filter.read(), wall.search.terms.read());
        writing.cancel();
    });
    // Text that waits to be copied goes as soon as it no longer says what the view does.
    effect(move || {
        _ = (wall.scanner.filter.read(), wall.search.terms.read(), results.total.get());
        wall.thanks.track_own();
        wall.replies.track_own();
        copying.clear();
    });
    let write = move || {
        let Some(archive) = wall.archive() else { return };
        error.set(None);
        copying.clear();
        writing.run(async move {
            match review_text(wall, &*archive)
                .await
                .unwrap_or_else(|not_loaded| Err(not_loaded.into()))
            {
                Ok(text) => {
                    // Rows that were found gone change the total, which would clear the text again.
                    leptos::task::tick().await;
                    copying.copy(text);
                }
                Err(failure) => error.set(Some(failure)),
            }
        });
    };
    let has_nothing = move || {
        !wall.is_exact() || wall.search.is_unfinished() || results.feed.read().cards.is_empty()
    };
    view! {
        <div class="review stack">
            <Button label=say(text::COPY_FOR_REVIEW) icon=icons::COPY disabled=Signal::derive(has_nothing) busy=writing.busy() on_click=write />
            <Trouble title=COULD_NOT_LOAD error on_retry=write />
            {copying.outcome()}
        </div>
    }
}

#[kudos_ui::lazy(wall_copying)]
async fn review_text(wall: Wall, archive: &dyn Archive) -> StoreResult<String> {
    wall.catch_up_on_hidings(archive, true).await?;
    // Even those on screen are read again, since one may have been withdrawn meanwhile.
    let rows: Vec<_> = all_in_view(wall).0.into_iter().flat_map(|card| card.rows).collect();
    wall.fetch(archive, &rows).await?;

    let (cards, total) = all_in_view(wall);
    let loaded = cards.iter().filter_map(|card| match wall.details.card(&card.rows) {
        Shown::Card(card) => Some(card),
        _ => None,
    });
    let (cards, viewer) = (loaded.collect::<Vec<_>>(), archive.viewer().await?);
    let zone = wall.scanner.with_ledger(|ledger| ledger.zone().clone());
    let (programme, zone) = wall.programme().zip(zone).ok_or(StoreError::NotSetUp)?;
    let review = Review {
        person: &viewer.name,
        view: &wall.shown_view(),
        today: zone.day(kudos_core::calendar::Timestamp(copilot_host::now())),
        kept_from: wall.kept_from(),
        total: Some(total),
        cards: &cards,
        programme: &programme,
        zone: &zone,
    };
    review
        .write(
            archive,
            &Wording { language: intl::language(), date: &day_label, list: &intl::list },
        )
        .await
}

/// Every card of the view, and how many kudos it counts.
fn all_in_view(wall: Wall) -> (Vec<FeedCard>, usize) {
    let is_found = wall.search.finder();
    let all = wall.scanner.filtered(|ledger: &Ledger, filter| {
        let total = ledger.counted(filter)?.filter(|row| is_found(row.credit.id)).count();
        Some((ledger.feed_where(filter, usize::MAX, &|row| is_found(row.id)).cards, total))
    });
    all.unwrap_or_default()
}
