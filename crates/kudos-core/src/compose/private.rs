//! Private thanks, which go by Teams chat. Nothing here asks for a write to the list.

use super::messages::{Call, Place, Request, Subject};
use super::shelf::Shelf;
use super::state::{Chat, Compose, Problem, Stage, TeamsAccess};
use crate::briefing;
use crate::chat::Progress;
use crate::directory::Person;
use crate::draft::DraftProblem;

impl Compose {
    /// Empty where they were delivered before this frame or module started.
    pub fn private_words(&self) -> &str {
        if self.draft.message.is_empty() {
            &self.known.delivered_words
        } else {
            self.draft.message.trim()
        }
    }

    pub fn can_return_to_draft(&self) -> bool {
        self.stage == Stage::Private && !self.may_have_posted() && !self.private_words().is_empty()
    }

    /// Those on the draft to whom a card with these arguments has posted private thanks.
    pub fn thanked_privately(&self) -> impl Iterator<Item = &Person> {
        self.draft.people().filter(|person| self.known.thanked_privately.contains(&person.login))
    }

    pub(super) fn send_privately(&mut self, fresh_id: String, shelf: &mut Shelf) -> Vec<Request> {
        if self.is_to_oneself() {
            self.known.problem = Some(Problem::Draft(DraftProblem::ToOneself));
            return Vec::new();
        }
        // Another card with this draft may have sent it meanwhile.
        if self.known.thanked_privately != shelf.thanked_privately {
            self.known.thanked_privately.clone_from(&shelf.thanked_privately);
            if self.thanked_privately().next().is_some() {
                return vec![Request::Focus(Place::Reminder)];
            }
        }

        let mut requests = vec![Request::Focus(Place::Receipt)];
        self.known.sent_earlier = None;
        if self.draft.attempted {
            // An attempt to put these words on the wall may have landed after all.
            requests.push(Request::Call(Call::Recall(self.draft.id.clone())));
        } else {
            self.draft.id = fresh_id;
        }
        let mut to = Vec::new();
        for person in self.draft.people() {
            let mut progress = Progress::Unsent;
            if self.will_post() {
                progress = Progress::Posting;
                shelf.thanked_privately.push(person.login.clone());
                to.push(person.clone());
            }
            self.chats.push(Chat { person: person.clone(), progress });
        }
        (self.stage, self.is_touched, self.is_unmet) = (Stage::Private, true, false);
        match (self.chats.as_slice(), self.known.situation.teams) {
            (_, TeamsAccess::None) => self.forget_words(),
            // One click can open only one chat.
            ([only], _) if to.is_empty() => requests.push(Request::OpenChat(only.person.clone())),
            _ => {}
        }
        requests.extend(self.post(to, Subject::Private(self.private_words().to_owned())));
        requests
    }

    pub(super) fn after_private_progress(&mut self, latest: Progress) -> Vec<Request> {
        let is_done = |chat: &Chat| matches!(chat.progress, Progress::Posted | Progress::Opened);
        if self.chats.iter().all(is_done) {
            self.forget_words();
        }
        let posted = self.chats.iter().filter(|chat| chat.progress == Progress::Posted);
        let news = briefing::sent_privately(&mut posted.map(|chat| chat.person.name.as_str()));
        if latest == Progress::Posted { vec![Request::TellModel(news)] } else { Vec::new() }
    }

    pub(super) fn return_to_draft(&mut self) -> Vec<Request> {
        self.draft.message = self.private_words().to_owned();
        self.show(self.draft.clone())
    }

    /// The site is not asked, since it would make a record of the recipient.
    pub fn is_to_oneself(&self) -> bool {
        let own = &self.known.situation.own_addresses;
        self.draft.people().any(|person| own.iter().any(|address| person.has_address(address)))
    }

    /// Takes them out of all that is stored. The receipt shows them for as long as it lasts.
    fn forget_words(&mut self) {
        self.known.delivered_words = self.private_words().to_owned();
        self.draft.message.clear();
    }
}
