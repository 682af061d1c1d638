//! Changing the draft, and finding out who its names are.

use super::messages::{Call, Edit, Place, Request};
use super::shelf::Shelf;
use super::state::{Carried, Compose, Known, Stage};
use crate::addressing::{Candidate, Found};
use crate::briefing;
use crate::draft::{Draft, MOST_RECIPIENTS, Recipient};
use crate::store::StoreResult;

impl Compose {
    pub(super) fn edit(&mut self, edit: Edit, shelf: &mut Shelf) -> Vec<Request> {
        let changes_people = matches!(
            edit,
            Edit::Add(_) | Edit::Remove { .. } | Edit::RemoveTeam { .. } | Edit::Identify(..)
        );
        let changes_reminders = changes_people || matches!(edit, Edit::Private(_));
        let mut requests = Vec::new();
        match edit {
            Edit::Message(message) if message == self.draft.message => return Vec::new(),
            Edit::Message(message) => self.draft.message = message,
            Edit::Value(key) => self.draft.value = Some(key),
            Edit::Team { login, key } => {
                let mut recipients = self.draft.recipients.iter_mut();
                if let Some(recipient) =
                    recipients.find(|recipient| recipient.person.login == login)
                {
                    recipient.team = Some(key);
                }
            }
            Edit::Private(is_private) => {
                (self.draft.is_private, shelf.is_private) = (is_private, is_private);
                // The user may ask for other words in the chat, which opens a new card.
                requests.push(Request::TellModel(briefing::privacy(is_private).into()));
                if self.known.sent_to_copilot.is_some() {
                    requests.push(Request::Carry(Carried { teams: Vec::new(), is_private }));
                }
            }
            Edit::Add(candidate) => requests.extend(self.add(candidate, None, false)),
            Edit::RemoveTeam { key } => self.draft.teams.retain(|team| team.key != key),
            Edit::Remove { login } => {
                self.draft.recipients.retain(|other| other.person.login != login)
            }
            Edit::Identify(name, candidate) => {
                requests.extend(self.identify(&name, candidate, false))
            }
        }
        (self.is_touched, self.is_unmet, self.known.problem) = (true, false, None);
        self.is_readdressed |= changes_people;
        if changes_reminders {
            requests.extend(self.remind_again());
        }
        requests
    }

    pub(super) fn take_lookups(
        &mut self,
        lookups: Vec<(String, StoreResult<Found>)>,
    ) -> Vec<Request> {
        let (before, mut requests) = (self.draft.size(), Vec::new());
        for (name, mut found) in lookups {
            if !self.draft.unresolved.contains(&name) {
                continue;
            }
            if let Ok(found) = &mut found {
                let named_team = self.draft.named_team.as_deref().unwrap_or_default();
                if let Some(meant) =
                    found.certain().or(found.named_team().filter(|_| name == named_team))
                {
                    // The team in the arguments is not for people whom the user has added since.
                    requests.extend(self.identify(
                        &name,
                        Some(meant.clone()),
                        !self.is_readdressed,
                    ));
                    continue;
                }
                found.prefer(named_team);
            }
            self.known.lookups.push((name, found));
        }
        if self.draft.size() != before {
            requests.extend(self.remind_again());
        }
        requests
    }

    pub(super) fn start_another(&mut self) -> Vec<Request> {
        (self.is_touched, self.is_readdressed) = (false, true);
        self.told_before.clear();
        self.show(Draft::default())
    }

    /// Back to the user's own words, as a draft that has never been sent.
    pub(super) fn reopen(&mut self) -> Vec<Request> {
        for chat in self.chats.iter().filter(|chat| chat.progress.may_be_posted()) {
            self.told_before.push(chat.person.login.clone());
        }
        self.show(Draft {
            id: String::new(),
            attempted: false,
            is_begun: false,
            ..self.draft.clone()
        })
    }

    pub(super) fn show(&mut self, draft: Draft) -> Vec<Request> {
        (self.draft, self.stage, self.is_unmet) = (draft, Stage::Editing, false);
        self.chats.clear();
        let Known { programme, situation, offers, .. } = std::mem::take(&mut self.known);
        (self.known.programme, self.known.situation, self.known.offers) =
            (programme, situation, offers);
        let mut requests = vec![Request::ShowDraft, Request::Focus(Place::Heading)];
        requests
            .extend(self.look_up_call().into_iter().chain(self.reminder_call()).map(Request::Call));
        requests
    }

    /// Among namesakes, the named team says which one was meant, and not where to file another.
    fn identify(
        &mut self,
        name: &str,
        meant: Option<Candidate>,
        is_only_match: bool,
    ) -> Option<Request> {
        let carried = self.known.carried_teams.iter().find(|(carried, _)| carried == name);
        let team = carried.and_then(|(_, team)| team.clone());
        self.draft.unresolved.retain(|other| other != name);
        self.draft.named_team.take_if(|team| team == name);
        self.add(meant?, team, is_only_match)
    }

    /// Gives the call that looks up any new names.
    fn add(
        &mut self,
        candidate: Candidate,
        team: Option<String>,
        takes_named_team: bool,
    ) -> Option<Request> {
        let Self { draft, known, .. } = self;
        let mut fresh = Vec::new();
        match candidate {
            Candidate::Person(person) => draft.add(Recipient { person, team, takes_named_team }),
            Candidate::Team(team) if draft.teams.iter().any(|own| own.key == team.key) => {}
            Candidate::Team(team) => draft.teams.push(team),
            Candidate::Listed(names) | Candidate::Reports(names) => {
                known.left_out.clear();
                for name in names {
                    if draft.unresolved.contains(&name)
                        || draft.people().any(|own| own.has_address(&name))
                    {
                        continue;
                    }
                    if draft.size() + draft.unresolved.len() >= MOST_RECIPIENTS {
                        known.left_out.push(name);
                    } else {
                        known.lookups.retain(|(asked, _)| *asked != name);
                        draft.unresolved.push(name.clone());
                        fresh.push(name);
                    }
                }
            }
        }
        (!fresh.is_empty()).then_some(Request::Call(Call::LookUp(fresh)))
    }

    fn remind_again(&mut self) -> Option<Request> {
        self.known.reminders.clear();
        self.known.programme.as_ref().and(self.reminder_call()).map(Request::Call)
    }
}
