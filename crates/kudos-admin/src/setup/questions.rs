//! What a new wall's owner must decide. No answer is chosen for them.

use copilot_host::{Host, Phrase, say};
use fluent_controls::{Choice, RadioChips, focus};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::setup::Answers;
use leptos::prelude::*;
use phrasebook::settings::{MY_TEAM_HINT, PAGES_HINT};
use phrasebook::setup as text;
use ui_kit::view;

use crate::parts::introduction;

const HEADING_ID: &str = "questions";
const YES: &str = "yes";
const NO: &str = "no";
const QUESTIONS: [(Phrase, Phrase); 3] = [
    (text::ASK_RANKING, text::RANKING_HINT),
    (text::ASK_PAGES, PAGES_HINT),
    (text::ASK_MY_TEAM, MY_TEAM_HINT),
];

#[derive(Clone, Copy, Default)]
pub struct Questions([RwSignal<String>; 3]);

impl Questions {
    pub fn answers(self, host: Host) -> Result<Answers, SetupError> {
        let given = self.0.map(|answer| answer.get());
        if given.iter().any(String::is_empty) {
            focus(host, HEADING_ID);
            return Err(SetupError::Unanswered);
        }
        let [ranks_people, opens_pages, offers_my_team] = given.map(|answer| answer == YES);
        Ok(Answers { ranks_people, opens_pages, offers_my_team })
    }

    pub fn view(self) -> AnyView {
        let ask = |((question, hint), answer): ((Phrase, Phrase), RwSignal<String>)| {
            let choices = vec![Choice::new(YES, say(text::YES)), Choice::new(NO, say(text::NO))];
            view! {
                <div class="stack tight">
                    <RadioChips label=say(question) choices value=move || answer.get() on_change=move |key| answer.set(key) />
                    <p class="caption muted">{say(hint)}</p>
                </div>
            }
        };
        view! {
            {introduction(HEADING_ID, text::QUESTIONS, text::QUESTIONS_HINT)}
            {QUESTIONS.into_iter().zip(self.0).map(ask).collect::<Vec<_>>()}
        }
    }
}
