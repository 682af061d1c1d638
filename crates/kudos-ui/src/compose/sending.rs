//! What the compose card does to the list: send, undo, and look for earlier sends.

use std::pin::pin;

use copilot_host::{fill, intl, now, random_id, say};
use fluent_controls::{announce, focus};
use futures::future::{Either, select};
use kudos_core::briefing;
use kudos_core::calendar::Timestamp;
use kudos_core::directory::Person;
use kudos_core::draft::{Draft, DraftProblem, LONGEST_MESSAGE, MOST_RECIPIENTS};
use kudos_core::keys::RowId;
use kudos_core::kudos::{Card, Kudos};
use kudos_core::programme::Programme;
use kudos_core::send::{self, Delivery, SendError};
use kudos_core::store::{Store, StoreError};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::{Composer, HEADING_ID, text};
use crate::text::isolate;
use crate::trouble::explain;

const WAIT_FOR_ADVICE_MS: u32 = 4000;

pub(super) const RECEIPT_ID: &str = "receipt";
pub(super) const REMINDER_ID: &str = "reminder";

pub enum RowChange<'a> {
    Added(&'a [Kudos]),
    Removed(&'a [RowId]),
}

/// What the list holds of this draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Receipt {
    pub card: Card,
    pub missing: Vec<Person>,
    /// An earlier attempt stored other words, so the draft as it now stands was not sent.
    pub differs: bool,
}

impl Composer {
    pub(super) fn send(self) {
        let (Some(store), Some(programme)) = (self.session.store(), self.session.programme())
        else {
            return;
        };
        self.problem.set(String::new());
        self.writing.run(async move {
            match self.deliver(&*store, &programme).await {
                Ok(()) => {}
                Err(SendError::Draft(problem)) => self.problem.set(describe(&problem)),
                Err(SendError::Store(error)) => {
                    self.problem.set(fill(text::NOT_SENT, &[("reason", &explain(&error))]))
                }
            }
        });
    }

    pub(super) fn undo(self) {
        let (Some(store), Some(receipt)) = (self.session.store(), self.receipt.get()) else {
            return;
        };
        self.problem.set(String::new());
        self.writing.run(async move {
            let (gone, outcome) = send::withdraw(&*store, &receipt.card).await;
            self.observer.get_value()(RowChange::Removed(&gone));
            self.forget(&gone, outcome.is_ok());
            match outcome {
                Ok(()) => {
                    focus(self.session.host, HEADING_ID);
                    announce(self.session.host, say(text::UNDONE));
                }
                Err(error) => {
                    self.problem.set(fill(text::NOT_UNDONE, &[("reason", &explain(&error))]))
                }
            }
        });
    }

    /// Takes note that the user has withdrawn these rows of one card.
    pub fn forget(self, gone: &[RowId], is_wholly_gone: bool) {
        if gone.is_empty() {
            return;
        }
        self.session.last_action.set(briefing::withdrawn(is_wholly_gone).into());
        self.reminders.update(|reminders| reminders.retain(|earlier| !gone.contains(&earlier.id)));
        let Some(receipt) = self.receipt.get() else { return };
        let left = receipt.card.rows().iter().filter(|row| !gone.contains(&row.id));
        match Card::group(left.cloned()).pop() {
            Some(card) => self.receipt.set(Some(Receipt { card, ..receipt })),
            None => self.reopen(),
        }
    }

    /// Looks for earlier sends whenever the recipients change: of this draft, and to these people.
    pub(super) fn watch_the_list(self) {
        let (looking, mut looked_for) = (Task::default(), None);
        effect(move || {
            let (Some(store), Some(_)) = (self.session.store(), self.session.programme()) else {
                return;
            };
            let draft = self.parts.get();
            let people: Vec<_> =
                draft.recipients.iter().map(|recipient| recipient.person.clone()).collect();
            if looked_for.replace(people.clone()).as_ref() == Some(&people) {
                return;
            }
            self.reminders.set(Vec::new());
            if people.is_empty() {
                return looking.cancel();
            }
            looking.run(async move {
                // A failure here is not shown: sending looks again.
                let draft = self.draft();
                if let Ok(Some(card)) = send::already_stored(&*store, &draft).await {
                    let has_row = |person: &Person| {
                        card.recipients().any(|member| member.login == person.login)
                    };
                    let missing = people.into_iter().filter(|person| !has_row(person)).collect();
                    if !self.is_writing() {
                        self.confirm(card, missing);
                    }
                } else if let Ok(earlier) =
                    send::thanked_lately(&*store, &draft, Timestamp(now())).await
                {
                    self.reminders.set(earlier);
                }
            });
        });
    }

    async fn deliver(self, store: &dyn Store, programme: &Programme) -> Result<(), SendError> {
        let draft = self.draft();
        draft.check(programme)?;
        if self.receipt.get().is_none() {
            // Another card may have sent since this one last looked. That is only advice, so
            // neither a failure nor a slow answer holds the send up.
            let seen = self.reminders.get();
            let looking = pin!(send::thanked_lately(store, &draft, Timestamp(now())));
            let earlier =
                match select(looking, pin!(self.session.host.sleep(WAIT_FOR_ADVICE_MS))).await {
                    Either::Left((Ok(earlier), _)) => earlier,
                    _ => Vec::new(),
                };
            if earlier.iter().any(|kudos| seen.iter().all(|known| known.id != kudos.id)) {
                self.reminders.set(earlier);
                focus(self.session.host, REMINDER_ID);
                return Ok(());
            }
        }

        // Saved before the first write, so that a frame that replaces this one checks the list.
        self.parts.update(|draft| draft.attempted = true);
        self.save();
        let outcome = send::send(store, programme, &draft).await;
        if !outcome.as_ref().is_ok_and(Delivery::may_have_written) {
            self.parts.update(|parts| parts.attempted = draft.attempted);
        }
        let delivery = outcome?;
        let (missing, mut causes): (Vec<Person>, Vec<StoreError>) =
            delivery.missing.into_iter().unzip();
        let Some(card) = delivery.card else {
            return causes.pop().map_or(Ok(()), |cause| Err(cause.into()));
        };
        self.problem.set(causes.first().map(explain).unwrap_or_default());
        self.observer.get_value()(RowChange::Added(card.rows()));
        self.confirm(card, missing);
        focus(self.session.host, RECEIPT_ID);
        Ok(())
    }

    fn confirm(self, card: Card, missing: Vec<Person>) {
        self.session.last_action.set(briefing::sent(&card));
        let differs = !self.draft().reads_as(card.first());
        let missing = if differs { Vec::new() } else { missing };
        self.receipt.set(Some(Receipt { card, missing, differs }));
    }

    /// Back to the user's own words, as a draft that has never been sent.
    pub(super) fn reopen(self) {
        self.parts
            .update(|draft| *draft = Draft { id: random_id(), attempted: false, ..draft.clone() });
        self.receipt.set(None);
    }
}

pub(super) fn describe(problem: &DraftProblem) -> String {
    let limit = |phrase, limit| fill(phrase, &[("limit", &intl::number(limit))]);
    match problem {
        DraftProblem::Unresolved(name) => fill(text::UNRESOLVED, &[("name", &isolate(name))]),
        DraftProblem::NoRecipient => say(text::NO_RECIPIENT).into(),
        DraftProblem::TooManyRecipients => limit(text::TOO_MANY, MOST_RECIPIENTS),
        DraftProblem::ToOneself => say(text::TO_ONESELF).into(),
        DraftProblem::NoMessage => say(text::NO_MESSAGE).into(),
        DraftProblem::MessageTooLong => limit(text::TOO_LONG, LONGEST_MESSAGE),
        DraftProblem::NoValue => say(text::NO_VALUE).into(),
    }
}
