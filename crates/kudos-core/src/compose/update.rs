//! Which events each stage takes. Any other is ignored, as the second of two clicks must be.

use super::messages::{Event, Place, Request};
use super::shelf::Shelf;
use super::state::{Compose, Stage, TeamsAccess};

impl Compose {
    /// Store `shelf` before carrying out the requests, so that the next frame knows of any write.
    #[must_use]
    pub fn update(&mut self, event: Event, shelf: &mut Shelf) -> Vec<Request> {
        let (draft, chats) = (self.draft.clone(), self.chats.clone());
        let stage = shelf.get(self.slot).unwrap_or(self).stage;
        let requests = self.react(event, shelf);
        if self.draft != draft || self.stage != stage || self.chats != chats {
            shelf.keep(self);
        }
        shelf.is_private |= self.draft.is_private;
        // Another card has changed or finished what was offered.
        if self.known.offers.iter().any(|offer| shelf.get(offer.slot).is_none()) {
            self.list_offers(shelf);
        }
        requests
    }

    fn react(&mut self, event: Event, shelf: &mut Shelf) -> Vec<Request> {
        use Stage::{
            Editing, Improving, PartlySent, Preparing, Private, Sending, Sent, Superseded, Undoing,
        };

        let has_receipt = self.known.receipt.is_some();
        match (event, self.stage) {
            (Event::Edit(edit), Editing) => self.edit(edit, shelf),
            (Event::AcceptOffer(slot), Editing) => self.accept_offer(slot, shelf),
            (Event::DiscardOffer(slot), _) => {
                shelf.clear(slot);
                Vec::new()
            }
            (Event::LookedUp(lookups), _) => self.take_lookups(lookups),
            (Event::Reminded { of, earlier }, Editing)
                if of.addressees() == self.draft.addressees() && !self.draft.is_private =>
            {
                self.take_reminders(earlier);
                Vec::new()
            }
            (Event::Attention(moment), _) if self.wants_look(moment) => self.look_ahead(moment),
            (Event::LookedAhead(look), Editing) if look.at == self.draft.addressees() => {
                self.known.look = Some(look);
                Vec::new()
            }
            (Event::Recalled(card), Editing) if !self.is_readdressed => {
                self.known.sent_earlier = Some(card);
                Vec::new()
            }
            (Event::Recalled(card), Private) if self.draft.attempted => {
                self.known.sent_earlier = Some(card);
                Vec::new()
            }
            (Event::Consent(is_given), _) => {
                self.known.situation.teams =
                    if is_given { TeamsAccess::Posts } else { TeamsAccess::Links };
                Vec::new()
            }
            (Event::Chatted { id, login, progress }, _) if id == self.draft.id => {
                self.take_progress(&login, progress, shelf)
            }
            (Event::Configured(programme), _) => match self.known.programme.replace(programme) {
                None => {
                    let mut requests = self.first_calls(shelf);
                    // These were answered while the teams couldn't be read.
                    if !std::mem::take(&mut self.known.lookups).is_empty() {
                        requests.extend(self.look_up_call().map(Request::Call));
                    }
                    requests
                }
                Some(_) => {
                    // Its settings may be older than these.
                    self.known.look = None;
                    Vec::new()
                }
            },

            (Event::Send { fresh_id, typed_name, moment }, Editing) if self.can_send() => {
                self.prepare(fresh_id, &typed_name, moment, shelf)
            }
            (Event::Send { .. }, PartlySent) if has_receipt => self.deliver(),
            (Event::Prepared { programme, earlier }, Preparing) => {
                self.go_ahead(programme, earlier)
            }
            (Event::Unconfirmed(is_unconfirmed), _) => {
                self.known.is_unconfirmed = is_unconfirmed;
                Vec::new()
            }
            (Event::Delivered(outcome), Sending) => self.take_delivery(outcome),
            (Event::ReadBack { id, card }, Sending | PartlySent | Sent | Undoing)
                if id == self.draft.id =>
            {
                self.take_read_back(card)
            }
            (Event::Undo, PartlySent | Sent) => self.undo(),
            (Event::Undone { gone, outcome }, Undoing) => self.take_undoing(gone, outcome),
            (Event::Withdrawn { gone, is_wholly_gone }, _) if !gone.is_empty() => {
                self.take_withdrawal(&gone, is_wholly_gone)
            }

            (Event::Improve(wish, language), Editing) if self.can_improve() => {
                self.improve(&wish, language)
            }
            // The answer can come after the card has stopped waiting, and the user has moved on.
            (Event::CopilotAnswered { is_accepted: true }, Improving | Editing)
                if self.known.sent_to_copilot.as_ref() == Some(&self.draft) =>
            {
                self.supersede()
            }
            (Event::CopilotAnswered { is_accepted: false }, Improving) => {
                self.stage = Editing;
                Vec::new()
            }
            (Event::TakeBack, Superseded) => {
                self.stage = Editing;
                vec![Request::Focus(Place::Message)]
            }
            (Event::TakeBack, Sent) if has_receipt => self.reopen(),
            (Event::TakeBack, Private) if self.can_return_to_draft() => self.return_to_draft(),
            (Event::StartAnother, Superseded | PartlySent | Sent) => self.start_another(),
            (Event::StartAnother, Private) if !self.is_posting() => self.start_another(),
            _ => Vec::new(),
        }
    }
}
