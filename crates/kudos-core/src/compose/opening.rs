//! How a card starts, and how it takes up another's work.
//!
//! The host gives a card no identity, so a reload looks just like a new card with the same
//! arguments. What an earlier card kept is therefore taken over only where that suits both.

use super::messages::{Call, Place, Request};
use super::shelf::Shelf;
use super::state::{Carried, Compose, Offer, Problem, Situation, Stage};
use crate::arguments::{Purpose, ToolArguments};
use crate::draft::MOST_RECIPIENTS;

impl Compose {
    /// `handed` comes from this very card, in another module or another frame.
    pub fn open(
        arguments: &ToolArguments,
        handed: Option<Self>,
        shelf: &Shelf,
        carried: Carried,
        situation: Situation,
    ) -> (Self, Vec<Request>) {
        let suits = |kept: &&Self| match arguments.purpose() {
            Purpose::Compose => !kept.is_readdressed,
            // The user has yet to learn how it ended, or to finish it.
            _ => kept.is_writing() || kept.shows_receipt(),
        };
        let is_handed = handed.is_some();
        let mut compose = handed
            .or_else(|| shelf.unfinished.iter().find(suits).map(Self::taken_over))
            .unwrap_or_else(|| Self::asked_for(arguments));
        compose.known.situation = situation;
        compose.resume(shelf);
        // The model's words come again with each replay of its arguments, and the user's choice doesn't.
        let was_made_private =
            shelf.is_private && (arguments.message.is_some() || compose.draft.is_addressed());
        if !is_handed && compose.is_editable() && (carried.is_private || was_made_private) {
            compose.draft.is_private = true;
        }
        // A team in the arguments is the newer wish. Whole teams follow the people.
        let names = compose.draft.unresolved.iter().take(carried.teams.len());
        if arguments.team.is_none() && carried.teams.iter().map(|(name, _)| name).eq(names) {
            compose.known.carried_teams = carried.teams;
        }
        let requests = compose.look_up_call().map(Request::Call).into_iter().collect();
        (compose, requests)
    }

    pub(super) fn accept_offer(&mut self, slot: u32, shelf: &Shelf) -> Vec<Request> {
        let Some(kept) = shelf.get(slot) else { return Vec::new() };
        let known = std::mem::replace(self, Self::taken_over(kept)).known;
        (self.known.programme, self.known.situation) = (known.programme, known.situation);
        self.resume(shelf);
        let mut requests = vec![Request::ShowDraft, Request::Focus(Place::Heading)];
        requests.extend(self.look_up_call().map(Request::Call));
        requests.extend(self.first_calls(shelf));
        requests
    }

    pub(super) fn look_up_call(&self) -> Option<Call> {
        (!self.draft.unresolved.is_empty()).then(|| Call::LookUp(self.draft.unresolved.clone()))
    }

    /// What must be asked as soon as the list can be.
    pub(super) fn first_calls(&self, shelf: &Shelf) -> Vec<Request> {
        let mut requests = Vec::new();
        if self.known.programme.is_none() || self.stage == Stage::Private {
            return requests;
        }
        if self.is_writing() || self.shows_receipt() {
            let awaited_rows = match self.stage {
                Stage::Sending => Some(self.draft.size()),
                Stage::Undoing => Some(0),
                _ => None,
            };
            return vec![Request::Call(Call::ReadBack { id: self.draft.id.clone(), awaited_rows })];
        }
        if !shelf.last_sent.is_empty() && !self.is_readdressed && self.draft.is_addressed() {
            requests.push(Request::Call(Call::Recall(shelf.last_sent.clone())));
        }
        requests.extend(self.reminder_call().map(Request::Call));
        requests
    }

    pub(super) fn reminder_call(&self) -> Option<Call> {
        (self.draft.size() > 0 && !self.draft.is_private).then(|| Call::Remind(self.draft.clone()))
    }

    fn asked_for(arguments: &ToolArguments) -> Self {
        let mut fresh = Self { draft: arguments.draft(), ..Self::default() };
        let names = &mut fresh.draft.unresolved;
        fresh.known.left_out = names.split_off(names.len().min(MOST_RECIPIENTS));
        fresh
    }

    /// A failure was shown on the card that met it.
    fn taken_over(kept: &Self) -> Self {
        Self { is_unmet: kept.is_writing(), ..kept.clone() }
    }

    /// Admits to whatever was cut short, since nothing waits for it any longer.
    fn resume(&mut self, shelf: &Shelf) {
        self.known.problem = match self.stage {
            Stage::Improving => Some(Problem::MayBeInChat),
            Stage::Editing | Stage::Preparing if self.is_unmet => Some(Problem::Interrupted),
            Stage::Sent if self.is_unmet => Some(Problem::UndoInterrupted),
            _ => None,
        };
        if matches!(self.stage, Stage::Preparing | Stage::Improving) {
            self.stage = Stage::Editing;
        }
        self.give_up_posts();
        self.known.thanked_privately.clone_from(&shelf.thanked_privately);
        self.list_offers(shelf);
    }

    pub(super) fn list_offers(&mut self, shelf: &Shelf) {
        let offer = |kept: &Self| Offer {
            slot: kept.slot,
            names: kept.draft.names().chain(&kept.draft.unresolved).cloned().collect(),
        };
        let others = shelf.unfinished.iter().filter(|kept| kept.slot != self.slot);
        self.known.offers = others.map(offer).collect();
    }
}
