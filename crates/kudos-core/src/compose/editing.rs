//! Changing the draft, and finding out who its names are.

use super::messages::{Edit, Place, Request};
use super::state::{Compose, Known, Stage};
use crate::directory::{Matches, Person};
use crate::draft::{Draft, Recipient};
use crate::programme::slug;
use crate::store::StoreResult;

impl Compose {
    pub(super) fn edit(&mut self, edit: Edit) -> Vec<Request> {
        let changes_people =
            matches!(edit, Edit::Add(_) | Edit::Remove { .. } | Edit::Identify(..));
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
            Edit::Add(person) => self.draft.add(person.into()),
            Edit::Remove { login } => {
                self.draft.recipients.retain(|other| other.person.login != login)
            }
            Edit::Identify(name, person) => self.identify(&name, person, false),
        }
        (self.is_touched, self.is_unmet, self.known.problem) = (true, false, None);
        self.is_readdressed |= changes_people;
        if changes_people { self.remind_again() } else { Vec::new() }
    }

    pub(super) fn take_lookups(
        &mut self,
        lookups: Vec<(String, StoreResult<Matches>)>,
    ) -> Vec<Request> {
        let before = self.draft.recipients.len();
        for (name, mut found) in lookups {
            if !self.draft.unresolved.contains(&name) {
                continue;
            }
            if let Ok(matches) = &mut found {
                if let Some(person) = matches.unique() {
                    self.identify(&name, Some(person.clone()), true);
                    continue;
                }
                let team = self.draft.named_team.as_deref().map(slug);
                let people = std::mem::take(&mut matches.people).into_iter();
                let (in_team, others): (Vec<_>, _) =
                    people.partition(|person| Some(slug(&person.department)) == team);
                matches.people = [in_team, others].concat();
            }
            self.known.lookups.push((name, found));
        }
        if self.draft.recipients.len() == before { Vec::new() } else { self.remind_again() }
    }

    pub(super) fn start_another(&mut self) -> Vec<Request> {
        (self.is_touched, self.is_readdressed) = (false, true);
        self.show(Draft::default())
    }

    /// Back to the user's own words, as a draft that has never been sent.
    pub(super) fn reopen(&mut self) -> Vec<Request> {
        self.show(Draft {
            id: String::new(),
            attempted: false,
            is_begun: false,
            ..self.draft.clone()
        })
    }

    fn show(&mut self, draft: Draft) -> Vec<Request> {
        (self.draft, self.stage, self.is_unmet) = (draft, Stage::Editing, false);
        let Known { programme, offers, .. } = std::mem::take(&mut self.known);
        (self.known.programme, self.known.offers) = (programme, offers);
        let mut requests = vec![Request::ShowDraft, Request::Focus(Place::Heading)];
        requests
            .extend(self.look_up_call().into_iter().chain(self.reminder_call()).map(Request::Call));
        requests
    }

    /// Among namesakes, the named team says which one was meant, and not where to file another.
    fn identify(&mut self, name: &str, person: Option<Person>, is_only_match: bool) {
        let carried = self.known.carried_teams.iter().find(|(carried, _)| carried == name);
        let team = carried.and_then(|(_, team)| team.clone());
        self.draft.unresolved.retain(|other| other != name);
        if let Some(person) = person {
            self.draft.add(Recipient { person, team, takes_named_team: is_only_match });
        }
    }

    fn remind_again(&mut self) -> Vec<Request> {
        self.known.reminders.clear();
        self.known
            .programme
            .as_ref()
            .and(self.reminder_call())
            .map(Request::Call)
            .into_iter()
            .collect()
    }
}
