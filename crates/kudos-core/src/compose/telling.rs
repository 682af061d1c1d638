//! Messages in Teams: the notice that follows a kudos, and what private thanks share with it.

use super::messages::{Post, Request, Subject};
use super::shelf::Shelf;
use super::state::{Chat, Compose, Stage, TeamsAccess};
use crate::addressing::Addressee;
use crate::chat::Progress;
use crate::directory::Person;
use crate::keys::RowId;
use crate::kudos::Card;

impl Compose {
    /// Whether Send is expected to post in the user's chat with each person.
    pub fn will_post(&self) -> bool {
        self.tells_in_teams() && self.known.situation.teams == TeamsAccess::Posts
    }

    /// Whether the view must find out, and report [`Event::Consent`](super::Event::Consent).
    pub fn awaits_consent(&self) -> bool {
        self.tells_in_teams() && self.known.situation.teams == TeamsAccess::Unknown
    }

    /// Whom Send would tell of a kudos. Nobody is told again of one that was undone and reworded.
    pub fn to_be_told(&self) -> impl Iterator<Item = &Person> {
        let is_told = self.will_post() && !self.draft.is_private;
        self.draft
            .people()
            .filter(move |person| is_told && !self.told_before.contains(&person.login))
    }

    /// A message that waits its turn must not go once this holds.
    pub fn is_taken_back(&self, draft_id: &str) -> bool {
        self.known.situation.taken_back.iter().any(|id| id == draft_id)
    }

    /// Whether private thanks would only open Teams.
    pub fn leaves_posting_to_user(&self) -> bool {
        !self.will_post() && self.known.situation.teams != TeamsAccess::None
    }

    fn tells_in_teams(&self) -> bool {
        self.known.programme.as_ref().is_some_and(|programme| programme.settings.tells_in_teams)
    }

    pub fn is_posting(&self) -> bool {
        self.chats.iter().any(|chat| chat.progress == Progress::Posting)
    }

    /// How far the message to the person with this login has got.
    pub fn progress_of(&self, login: &str) -> Progress {
        let chat = self.chats.iter().find(|chat| chat.person.login == login);
        chat.map_or(Progress::Unsent, |chat| chat.progress)
    }

    /// Whether Teams may hold a message of this card's, which the card can't take back.
    pub fn may_have_posted(&self) -> bool {
        self.chats.iter().any(|chat| chat.progress.may_be_posted())
    }

    /// The list confirms a row to one request only, whichever frame or retry made it. Leaving the
    /// notice to that request's card is what keeps it from going twice.
    pub(super) fn tell_recipients(&mut self, card: &Card, created: &[RowId]) -> Option<Request> {
        let mut to = Vec::new();
        for person in self.to_be_told().filter(|_| self.has_announced_notice) {
            let addressee = Addressee::Person(person.clone());
            let is_new =
                card.rows().iter().any(|row| created.contains(&row.id) && addressee.has(row));
            if is_new && self.progress_of(&person.login) == Progress::Unsent {
                to.push(person.clone());
            }
        }
        for person in &to {
            self.chats.push(Chat { person: person.clone(), progress: Progress::Posting });
        }
        self.post(to, Subject::Kudos(card.clone()))
    }

    pub(super) fn post(&self, to: Vec<Person>, subject: Subject) -> Option<Request> {
        (!to.is_empty()).then(|| Request::Post(Post { id: self.draft.id.clone(), to, subject }))
    }

    pub(super) fn take_progress(
        &mut self,
        login: &str,
        progress: Progress,
        shelf: &mut Shelf,
    ) -> Vec<Request> {
        let Some(chat) = self.chats.iter_mut().find(|chat| chat.person.login == login) else {
            return Vec::new();
        };
        let before = chat.progress;
        // Opening the chat to look settles nothing.
        if (before, progress) != (Progress::Unknown, Progress::Opened) {
            chat.progress = progress;
        }
        // One refusal can be about that person.
        if self.chats.iter().all(|chat| chat.progress == Progress::Refused) {
            self.known.situation.teams = TeamsAccess::Links;
        }
        if self.stage != Stage::Private {
            return Vec::new();
        }
        if before == Progress::Posting && !progress.may_be_posted() {
            shelf.forget_private(login);
        }
        self.after_private_progress(progress)
    }

    /// The frame that was waiting for the answers has gone.
    pub(super) fn give_up_posts(&mut self) {
        for chat in self.chats.iter_mut().filter(|chat| chat.progress == Progress::Posting) {
            chat.progress = Progress::Unknown;
        }
    }
}
