//! Copying a digest of the view, for an email or a post.

use copilot_host::{intl, now, plural, say};
use fluent_controls::{Appearance, Button, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::digest::Digest;
use kudos_core::ledger::{Among, Source};
use kudos_core::review::Wording;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::view::Whose;
use kudos_ui::labels::day_label;
use kudos_ui::trouble::Trouble;
use kudos_ui::{CountCache, lazy};
use leptos::prelude::*;
use phrasebook::common::COULD_NOT_LOAD;
use phrasebook::digest as text;
use ui_kit::{Task, effect, view, when};

use super::copying::Copying;
use crate::model::{Results, Wall};

#[derive(Clone, Copy)]
pub struct CopyDigest {
    wall: Wall,
    results: Results,
    reading: Task,
    error: RwSignal<Option<StoreError>>,
    copying: Copying,
}

impl CopyDigest {
    pub fn new(wall: Wall, results: Results) -> Self {
        let copying = Copying::new(wall.app.session.host, text::COPIED);
        let (reading, error) = (Task::default(), RwSignal::new(None));
        let view = Memo::new(move |_| wall.shown_view());
        effect(move || {
            _ = view.read();
            reading.cancel();
            error.set(None);
        });
        // Text that waits to be copied goes as soon as it may no longer be right.
        effect(move || {
            _ = (view.read(), results.figures.read());
            copying.clear();
        });
        Self { wall, results, reading, error, copying }
    }

    pub fn button(self) -> AnyView {
        let is_offered = move || {
            let view = self.wall.view();
            (view.whose, view.among) == (Whose::Everyone, Among::Shown) && !self.wall.search.is_on()
        };
        when(is_offered, move || {
            let has_nothing =
                Signal::derive(move || self.results.total.get().is_none_or(|total| total == 0));
            view! {
                <Button id="digest" label=say(text::COPY) icon=icons::COPY appearance=Appearance::Subtle disabled=has_nothing busy=self.reading.busy() on_click=move || self.copy() />
            }
        })
    }

    pub fn outcome(self) -> AnyView {
        view! {
            <Trouble title=COULD_NOT_LOAD error=self.error on_retry=move || self.copy() />
            {self.copying.outcome()}
        }
    }

    fn copy(self) {
        self.error.set(None);
        self.copying.clear();
        let pending = self.wall.app.session.host.begin_copy();
        self.reading.run(async move {
            match written(self.wall).await.unwrap_or_else(|not_loaded| Err(not_loaded.into())) {
                Ok((html, text)) => self.copying.copy_html(pending, html, text),
                Err(error) => self.error.set(Some(error)),
            }
        });
    }
}

/// As HTML, and as plain text.
#[lazy(wall_copying)]
async fn written(wall: Wall) -> StoreResult<(String, String)> {
    let (session, scanner) = (wall.app.session, wall.scanner);
    let (archive, zone) = wall
        .archive()
        .zip(scanner.with_ledger(|ledger| ledger.zone().clone()))
        .ok_or(StoreError::NotSetUp)?;
    let (cache, now) = (CountCache::new(session.host, archive.address()), Timestamp(now()));
    let (source, today) = (Source { archive: &*archive, cache: &cache, now }, zone.day(now));
    let digest = Digest::read(source, zone, &wall.shown_view(), today).await?;
    let wording = Wording { language: intl::language(), date: &day_label, list: &intl::list };
    let counted = |phrase, count| plural(phrase, count, &[]);
    let outline = digest.outline(&|query| session.links()?.to_view(query), &wording, &counted);
    Ok((outline.html(), outline.plain_text()))
}
