//! From Send to the receipt, and back with Undo.

use std::sync::Arc;

use super::messages::{Call, Moment, Place, Request};
use super::shelf::Shelf;
use super::state::{Compose, Problem, Receipt, Stage};
use crate::addressing::Addressee;
use crate::briefing;
use crate::draft::DraftProblem;
use crate::keys::RowId;
use crate::kudos::{Card, Kudos};
use crate::programme::Programme;
use crate::send::{Delivery, SendError};
use crate::store::{StoreError, StoreResult};
use crate::text::is_blank;

impl Compose {
    pub(super) fn prepare(
        &mut self,
        fresh_id: String,
        typed_name: &str,
        moment: Moment,
        shelf: &mut Shelf,
    ) -> Vec<Request> {
        let unpicked =
            (!is_blank(typed_name)).then(|| DraftProblem::Unresolved(typed_name.trim().into()));
        let lapsed = self.known.programme.as_ref().and_then(|it| self.draft.lapsed_team(it));
        let lapsed = lapsed.map(|team| DraftProblem::TeamGone(team.label.clone()));
        self.known.problem = unpicked.or(self.draft.check().err()).or(lapsed).map(Problem::Draft);
        if self.known.problem.is_some() {
            return Vec::new();
        }
        if self.draft.is_private {
            return self.send_privately(fresh_id, shelf);
        }
        (self.known.has_left_notice, self.has_announced_notice) = (false, self.will_post());
        // An attempt that got no answer can still arrive, so later ones write the same keys.
        if !self.draft.attempted {
            self.draft.id = fresh_id;
        }
        (self.stage, self.is_unmet) = (Stage::Preparing, true);
        match self.use_look(moment) {
            Some(look) => self.go_ahead(look.programme, look.earlier),
            None => vec![Request::Call(Call::Prepare(self.draft.clone()))],
        }
    }

    /// Sends, unless the user has yet to see something that has changed since the card was drawn.
    pub(super) fn go_ahead(
        &mut self,
        latest: Option<Programme>,
        earlier: Vec<Kudos>,
    ) -> Vec<Request> {
        self.stage = Stage::Editing;
        if let Some(latest) = latest.map(Arc::new)
            && let Some(shown) = self.known.programme.replace(Arc::clone(&latest))
            && (self.draft.filing(&shown) != self.draft.filing(&latest)
                || self.draft.lapsed_team(&latest).is_some()
                || (latest.settings.tells_in_teams && !shown.settings.tells_in_teams)
                || !latest.settings.has_only_readers_of(&shown.settings))
        {
            self.known.problem = Some(Problem::SettingsChanged);
            return Vec::new();
        }
        if earlier.iter().any(|kudos| self.known.reminders.iter().all(|seen| seen.id != kudos.id)) {
            self.known.reminders = earlier;
            return vec![Request::Focus(Place::Reminder)];
        }
        self.deliver()
    }

    pub(super) fn deliver(&mut self) -> Vec<Request> {
        let Some(programme) = self.known.programme.clone() else { return Vec::new() };
        let mut draft = self.draft.clone();
        if let Some(receipt) = &self.known.receipt {
            let lacks = |addressee| receipt.missing.contains(&addressee);
            draft.recipients.retain(|recipient| lacks(Addressee::Person(recipient.person.clone())));
            draft.teams.retain(|team| lacks(Addressee::Team(team.clone())));
        }
        (self.stage, self.known.problem) = (Stage::Sending, None);
        (self.is_touched, self.draft.attempted) = (true, true);
        vec![Request::Call(Call::Deliver(draft, programme))]
    }

    pub(super) fn take_delivery(&mut self, outcome: Result<Delivery, SendError>) -> Vec<Request> {
        let Delivery { card, missing, created } = match outcome {
            Ok(delivery) => delivery,
            Err(SendError::Draft(problem)) => return self.refuse(Problem::Draft(problem)),
            Err(SendError::Store(error)) => return self.refuse(Problem::NotSent(error)),
            Err(SendError::Withdrawn) => {
                let requests = self.start_another();
                self.known.problem = Some(Problem::Withdrawn);
                return requests;
            }
        };
        let cause = missing.first().map(|(_, cause)| cause.clone());
        let Some(card) = card else {
            self.known.receipt = None;
            return self.refuse(Problem::NotSent(cause.unwrap_or(StoreError::NotFound)));
        };
        self.known.problem = cause.map(Problem::RestNotSent);
        let notices = self.tell_recipients(&card, &created);
        let mut requests =
            self.take_receipt(card, missing.into_iter().map(|(who, _)| who).collect());
        requests.push(Request::Focus(Place::Receipt));
        requests.extend(notices);
        requests
    }

    pub(super) fn take_read_back(&mut self, card: Option<Card>) -> Vec<Request> {
        let was_sending = matches!(self.stage, Stage::Sending | Stage::PartlySent);
        match (card, self.stage) {
            // The undo was cut short.
            (Some(card), Stage::Undoing) => {
                self.known.receipt = Some(Receipt { card, missing: Vec::new(), differs: false });
                self.undo()
            }
            (Some(card), _) => {
                let mut missing = self.draft.addressees();
                missing.retain(|who| was_sending && !card.rows().iter().any(|row| who.has(row)));
                self.take_receipt(card, missing)
            }
            (None, Stage::Sending) if !self.draft.is_begun => self.refuse(Problem::Interrupted),
            (None, Stage::Undoing) => self.reopen(),
            // It has been withdrawn or removed since.
            (None, _) => self.move_on(),
        }
    }

    pub(super) fn undo(&mut self) -> Vec<Request> {
        let Some(receipt) = &self.known.receipt else { return Vec::new() };
        (self.stage, self.is_unmet, self.known.problem) = (Stage::Undoing, true, None);
        self.known.situation.taken_back.push(self.draft.id.clone());
        vec![Request::Call(Call::Undo(receipt.card.clone()))]
    }

    pub(super) fn take_undoing(
        &mut self,
        gone: Vec<RowId>,
        outcome: StoreResult<()>,
    ) -> Vec<Request> {
        let mut requests = self.forget(&gone, outcome.is_ok());
        requests.push(Request::RowsRemoved(gone));
        match outcome {
            Err(error) if self.known.receipt.is_some() => {
                self.known.problem = Some(Problem::NotUndone(error));
                self.stage = self.stage_of_receipt();
            }
            _ => {
                let has_left_notice = self.may_have_posted();
                requests.extend(self.reopen());
                self.known.has_left_notice = has_left_notice;
                requests.push(Request::AnnounceUndo);
            }
        }
        requests
    }

    /// Unlike Undo, withdrawing on the wall is no wish to write the kudos again.
    pub(super) fn take_withdrawal(&mut self, gone: &[RowId], is_wholly_gone: bool) -> Vec<Request> {
        let had_receipt = self.known.receipt.is_some();
        let mut requests = self.forget(gone, is_wholly_gone);
        if had_receipt && !self.is_writing() {
            self.stage = self.stage_of_receipt();
            if self.known.receipt.is_none() {
                self.known.situation.taken_back.push(self.draft.id.clone());
                requests.extend(self.move_on());
            }
            // The user is on the wall, which looks after the focus.
            requests.retain(|request| !matches!(request, Request::Focus(_)));
        }
        requests
    }

    /// The stored card is gone. Words that never reached it are still a draft.
    fn move_on(&mut self) -> Vec<Request> {
        if self.draft.is_begun { self.start_another() } else { self.reopen() }
    }

    fn take_receipt(&mut self, card: Card, mut missing: Vec<Addressee>) -> Vec<Request> {
        let reads_as_draft = |row: &Kudos| {
            self.known
                .programme
                .as_ref()
                .is_some_and(|programme| self.draft.reads_as(row, programme))
        };
        // What the user has seen to be sent stays so, whatever the owners have changed since.
        let differs = !self.draft.is_begun && !card.rows().iter().all(reads_as_draft);
        if differs {
            missing.clear();
        }
        let mut requests = vec![Request::RowsAdded(card.rows().to_vec())];
        if let Some(programme) = &self.known.programme {
            requests.push(Request::TellModel(briefing::sent(&card, programme)));
        }
        self.known.receipt = Some(Receipt { card, missing, differs });
        self.is_unmet &= self.stage != Stage::Sending;
        (self.stage, self.draft.is_begun) = (self.stage_of_receipt(), !differs);
        requests
    }

    fn refuse(&mut self, problem: Problem) -> Vec<Request> {
        self.stage = self.stage_of_receipt();
        self.known.problem = Some(match problem {
            Problem::NotSent(error) if self.known.receipt.is_some() => Problem::RestNotSent(error),
            problem => problem,
        });
        Vec::new()
    }

    fn stage_of_receipt(&self) -> Stage {
        match &self.known.receipt {
            None => Stage::Editing,
            Some(receipt) if receipt.missing.is_empty() => Stage::Sent,
            Some(_) => Stage::PartlySent,
        }
    }

    /// Takes rows that no longer exist out of everything that the card shows.
    fn forget(&mut self, gone: &[RowId], is_wholly_gone: bool) -> Vec<Request> {
        let known = &mut self.known;
        let rest = |card: &Card| {
            Card::group(card.rows().iter().filter(|row| !gone.contains(&row.id)).cloned()).pop()
        };
        known.reminders.retain(|earlier| !gone.contains(&earlier.id));
        known.sent_earlier = known.sent_earlier.as_ref().and_then(rest);
        known.receipt = known.receipt.take().and_then(|mut receipt| {
            let card = rest(&receipt.card)?;
            // A card that is being taken down is not to be completed.
            if card.rows().len() < receipt.card.rows().len() {
                receipt.missing.clear();
            }
            Some(Receipt { card, ..receipt })
        });
        let news = (!gone.is_empty()).then(|| briefing::withdrawn(is_wholly_gone).into());
        news.map(Request::TellModel).into_iter().collect()
    }
}
