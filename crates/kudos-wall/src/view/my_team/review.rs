//! Copying one report's kudos for their review.

use copilot_host::{intl, say};
use fluent_controls::{Appearance, Button, icons};
use kudos_core::kudos::{Card, Member};
use kudos_core::my_team::{Received, Roster};
use kudos_core::review::{Review, Wording};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::view::View;
use kudos_ui::labels::day_label;
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::common::COULD_NOT_LOAD;
use phrasebook::wall as text;
use ui_kit::{Task, effect, view};

use crate::model::{Shown, Wall};
use crate::view::copying::Copying;

#[derive(Clone, Copy)]
pub struct CopyReview {
    wall: Wall,
    roster: Memo<Option<Roster>>,
    member: StoredValue<Member>,
    received: Memo<Option<Received>>,
    error: RwSignal<Option<StoreError>>,
    writing: Task,
    copying: Copying,
}

impl CopyReview {
    pub fn new(
        wall: Wall,
        roster: Memo<Option<Roster>>,
        member: Member,
        received: Memo<Option<Received>>,
    ) -> Self {
        let (error, writing) = Default::default();
        let copying = Copying::new(wall.app.session.host, text::REVIEW_COPIED);
        let this = Self {
            wall,
            roster,
            member: StoredValue::new(member),
            received,
            error,
            writing,
            copying,
        };
        effect(move || {
            wall.selection.tabs.track();
            this.writing.cancel();
        });
        // Text that waits to be copied goes as soon as it no longer says what the view does.
        effect(move || {
            wall.selection.tabs.track();
            _ = received.read();
            copying.clear();
        });
        this
    }

    pub fn button(self) -> AnyView {
        view! {
            <Button
                label=say(text::COPY_FOR_REVIEW)
                icon=icons::COPY
                appearance=Appearance::Subtle
                busy=self.writing.busy()
                on_click=move || self.copy()
            />
        }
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
        self.writing.run(async move {
            match self.write().await {
                Ok(Some(text)) => {
                    // Rows that were found gone change the line, which would clear the text again.
                    leptos::task::tick().await;
                    self.copying.copy(text);
                }
                Ok(None) => {}
                Err(failure) => self.error.set(Some(failure)),
            }
        });
    }

    /// `None` where the line no longer shows kudos.
    async fn write(self) -> StoreResult<Option<String>> {
        let wall = self.wall;
        let Some((archive, before)) = wall.archive().zip(self.received.get()) else {
            return Ok(None);
        };
        let user = self.member.read_value().id;
        let visibility = wall.app.session.read_visibility(Some(&[user])).await;
        if !visibility.may_gather(user) || !wall.team.is_turned_on() {
            // The view then says why.
            wall.visibility.forget();
            return Ok(None);
        }
        wall.catch_up_on_hidings(&*archive, true).await?;
        // Even those on screen are read again, since one may have been withdrawn meanwhile.
        wall.fetch(&*archive, &before.rows).await?;

        let Some((roster, received)) = self.roster.get().zip(self.received.get()) else {
            return Ok(None);
        };
        let rows = received.rows.iter().filter_map(|row| match wall.details.card(&[*row]) {
            Shown::Card(card) => Some(card.first().clone()),
            _ => None,
        });
        let zone = wall.scanner.with_ledger(|ledger| ledger.zone().clone());
        let ((programme, zone), today) =
            wall.programme().zip(zone).zip(wall.scanner.today()).ok_or(StoreError::NotSetUp)?;
        let review = Review {
            person: &self.member.get_value().name,
            view: &View { period: roster.period, ..wall.view() },
            today,
            kept_from: wall
                .scanner
                .with_ledger(|ledger| ledger.kept_from(roster.period.days(today)))
                .flatten(),
            total: received.total,
            cards: &Card::group(rows),
            programme: &programme,
            zone: &zone,
        };
        let wording = Wording { language: intl::language(), date: &day_label, list: &intl::list };
        review.write(&*archive, &wording).await.map(Some)
    }
}
