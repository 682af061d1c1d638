//! How a card starts.
//!
//! The host gives a card no identity, so a reload looks just like a new card with the same
//! arguments. What an earlier card kept is therefore taken over only where that suits both.

use super::messages::{Call, Request};
use super::state::{CarriedTeams, Compose, Stage};
use crate::arguments::{Purpose, ToolArguments};
use crate::draft::MOST_RECIPIENTS;

/// Older offers make way, so that they never crowd the card.
const MOST_OFFERS: usize = 3;

pub enum Inheritance {
    /// From this very card, in another module or another frame.
    Handed(Compose),
    /// From some card with the same arguments, if any.
    Kept(Option<Compose>),
}

impl Compose {
    pub fn open(
        arguments: &ToolArguments,
        inheritance: Inheritance,
        carried_teams: CarriedTeams,
    ) -> (Self, Vec<Request>) {
        let mut compose = match inheritance {
            Inheritance::Handed(handed) => handed,
            Inheritance::Kept(kept) => Self::after(arguments, kept.unwrap_or_default()),
        };
        // Neither has written anything, and whatever was waiting for them has gone.
        if matches!(compose.stage, Stage::Preparing | Stage::Improving) {
            compose.stage = Stage::Editing;
        }
        if carried_teams.iter().map(|(name, _)| name).eq(&compose.draft.unresolved) {
            compose.known.carried_teams = carried_teams;
        }
        let requests = compose.look_up_call().map(Request::Call).into_iter().collect();
        (compose, requests)
    }

    pub(super) fn look_up_call(&self) -> Option<Call> {
        (!self.draft.unresolved.is_empty()).then(|| Call::LookUp(self.draft.unresolved.clone()))
    }

    /// What must be asked as soon as the list can be.
    pub(super) fn first_calls(&self) -> Vec<Call> {
        if self.is_writing() || self.shows_receipt() {
            let awaited_rows = match self.stage {
                Stage::Sending => Some(self.draft.recipients.len()),
                Stage::Undoing => Some(0),
                _ => None,
            };
            return vec![Call::ReadBack { id: self.draft.id.clone(), awaited_rows }];
        }
        let recall =
            (!self.last_sent.is_empty() && !self.is_readdressed && self.draft.is_addressed())
                .then(|| Call::Recall(self.last_sent.clone()));
        recall.into_iter().chain(self.reminder_call()).collect()
    }

    pub(super) fn reminder_call(&self) -> Option<Call> {
        (!self.draft.recipients.is_empty()).then(|| Call::Remind(self.draft.clone()))
    }

    /// Moves the draft among the offers, if it is the user's work.
    pub(super) fn set_draft_aside(&mut self) {
        let draft = std::mem::take(&mut self.draft);
        if self.is_touched && draft.is_addressed() && !self.offers.contains(&draft) {
            self.offers.insert(0, draft);
            self.offers.truncate(MOST_OFFERS);
        }
    }

    fn after(arguments: &ToolArguments, mut kept: Self) -> Self {
        let is_unsent = matches!(kept.stage, Stage::Editing | Stage::Preparing | Stage::Improving);
        match kept.stage {
            // The user has yet to learn how it ended, or to finish it.
            Stage::Sending | Stage::PartlySent => return kept,
            _ if !is_unsent => {}
            _ if kept.is_readdressed && kept.draft.is_addressed() => kept.set_draft_aside(),
            _ if kept.is_touched
                && (!kept.is_readdressed || arguments.purpose() != Purpose::Compose) =>
            {
                return kept;
            }
            _ => {}
        }
        let mut fresh = Self {
            draft: arguments.draft(),
            offers: kept.offers,
            last_sent: kept.last_sent,
            ..Self::default()
        };
        let names = &mut fresh.draft.unresolved;
        fresh.known.left_out = names.split_off(names.len().min(MOST_RECIPIENTS));
        fresh
    }
}
