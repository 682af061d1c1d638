//! The messages that the cards send. They appear as the user's own, so `say` gives the user's language.

use copilot_turns::Turn;
use phrasebook::Phrase;
use phrasebook::turns as text;

use crate::tools::{ShowChoices, ShowNextAction};

pub fn selection(say: impl Fn(Phrase) -> &'static str, option: &str) -> String {
    Turn::new(say(text::SELECTION_HEADING))
        .quote(say(text::I_SELECTED), option)
        .quote(say(text::PLEASE), say(text::SUGGEST_ACTION))
        .finish(say(text::SHOW_RESULT))
}

pub fn revision(
    say: impl Fn(Phrase) -> &'static str,
    current: &ShowNextAction,
    adjustment: &str,
) -> String {
    let request = [say(text::APPLY_ADJUSTMENT), say(text::SUGGEST_ACTION)].join(" ");
    Turn::new(say(text::REVISION_HEADING))
        .quote(say(text::I_SELECTED), &current.selected_option)
        .quote(say(text::CURRENT_ACTION), &current.next_action)
        .quote(say(text::MY_ADJUSTMENT), adjustment)
        .quote(say(text::PLEASE), &request)
        .finish(say(text::SHOW_RESULT))
}

pub fn more_options(say: impl Fn(Phrase) -> &'static str, choices: &ShowChoices) -> String {
    Turn::new(say(text::REQUEST_HEADING))
        .quote(say(text::QUESTION_WAS), &choices.question)
        .quote(say(text::PLEASE), say(text::OFFER_OPTIONS))
        .finish(say(text::SHOW_OPTIONS))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use phrasebook::Language;

    use super::*;

    const INSTRUCTIONS: &str = include_str!("../../../../manifests/choice-relay/instructions.md");

    fn messages(language: Language) -> [String; 3] {
        let say = |phrase: Phrase| phrase.text(language);
        let current = ShowNextAction {
            selected_option: "Soup".into(),
            next_action: "Check the menu.".into(),
            explanation: "It changes daily.".into(),
        };
        let choices = ShowChoices { question: "Lunch?".into(), options: Vec::new() };
        [selection(say, "Soup"), revision(say, &current, "Sooner"), more_options(say, &choices)]
    }

    #[test]
    fn the_instructions_name_every_heading_and_label() {
        for message in messages(Language::English) {
            for line in message.lines().filter(|line| line.starts_with(['#', '*'])) {
                let name = line.trim_matches(['#', '*', ' ']);
                assert!(INSTRUCTIONS.contains(&format!("\"{name}\"")), "{name}");
            }
        }
    }

    #[test]
    fn a_revision_carries_the_selection_the_action_and_the_adjustment() {
        let [_, revision, _] = messages(Language::English);
        let quotes: Vec<_> = revision.lines().filter(|line| line.starts_with('>')).collect();
        assert_eq!(quotes[..3], ["> Soup", "> Check the menu.", "> Sooner"]);
    }
}
