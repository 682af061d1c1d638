//! Asking Copilot for better words. The request appears as the user's own turn, in their language.

use copilot_turns::Turn;
use phrasebook::{Language, fill, prompts as text};

use super::messages::{Place, Request, Wish};
use super::state::{Carried, CarriedTeams, Compose, Problem, Stage};
use crate::draft::DraftProblem;

impl Compose {
    pub(super) fn improve(&mut self, wish: &Wish, language: Language) -> Vec<Request> {
        let (Some(programme), true) = (&self.known.programme, self.draft.is_addressed()) else {
            // Without a recipient, the next tool call would open the launcher.
            self.known.problem = Some(Problem::Draft(DraftProblem::NoRecipient));
            return Vec::new();
        };
        let people = self.people_with_teams();
        let mut names = Vec::new();
        for (name, _) in &people {
            names.push(name.clone());
        }
        for team in &self.draft.teams {
            names.push(fill(text::THE_TEAM.text(language), &[("team", &team.label)]));
        }
        let shared_team = people.first().and_then(|(_, team)| team.as_ref()).filter(|first| {
            !first.is_empty() && people.iter().all(|(_, team)| team.as_ref() == Some(first))
        });
        let value = self.draft.value_key(programme);
        let wish = match wish {
            Wish::Shorter => text::MAKE_IT_SHORTER.text(language),
            Wish::Warmer => text::MAKE_IT_WARMER.text(language),
            Wish::MoreSpecific => text::MAKE_IT_MORE_SPECIFIC.text(language),
            Wish::Typed(words) => words,
        };

        let mut turn = Turn::new(text::HEADING.text(language))
            .quote(text::TO.text(language), &names.join("\n"));
        if !value.is_empty() {
            turn = turn.quote(text::VALUE.text(language), programme.value_label(value));
        }
        if let Some(team) = shared_team {
            turn = turn.quote(text::TEAM.text(language), programme.team_label(team));
        }
        let mut requests = Vec::new();
        if self.draft.is_private {
            turn = turn.quote(text::PRIVATE.text(language), text::KEEP_IT_PRIVATE.text(language));
            // The new card can open before Copilot has answered.
            requests.push(Request::Carry(Carried { teams: Vec::new(), is_private: true }));
        }
        let turn = turn
            .quote(text::DRAFT.text(language), &self.draft.message)
            .quote(text::PLEASE.text(language), wish);
        (self.stage, self.known.sent_to_copilot) = (Stage::Improving, Some(self.draft.clone()));
        requests.push(Request::AskCopilot(turn.finish(text::SHOW_A_NEW_CARD.text(language))));
        requests
    }

    pub(super) fn supersede(&mut self) -> Vec<Request> {
        self.stage = Stage::Superseded;
        let carried =
            Carried { teams: self.people_with_teams(), is_private: self.draft.is_private };
        vec![Request::Carry(carried), Request::Focus(Place::Superseded)]
    }

    fn people_with_teams(&self) -> CarriedTeams {
        let recipients = self.draft.recipients.iter().map(|recipient| {
            let team = self
                .known
                .programme
                .as_ref()
                .map(|programme| self.draft.team_key(recipient, programme).into());
            (recipient.person.address().into(), team)
        });
        recipients.chain(self.draft.unresolved.iter().map(|name| (name.clone(), None))).collect()
    }
}
