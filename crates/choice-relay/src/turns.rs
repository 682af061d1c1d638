//! The messages that the cards send. They stay in English, because the agent's instructions quote them.

use copilot_turns::Turn;

use crate::tools::{ShowChoices, ShowNextAction};

const NEXT_ACTION_REQUEST: &str = "Suggest one small, reversible next action in at most 25 words. \
    Ground it in this conversation. Do not invent details, and do not carry anything out.";
const SHOW_RESULT: &str = "Show the result with the ChoiceRelayShowNextAction component.";

pub fn selection(option: &str) -> String {
    Turn::new("Choice Relay selection")
        .quote("I selected", option)
        .quote("Please", NEXT_ACTION_REQUEST)
        .finish(SHOW_RESULT)
}

pub fn revision(current: &ShowNextAction, adjustment: &str) -> String {
    let request = ["Keep my selection and apply my adjustment. ", NEXT_ACTION_REQUEST].concat();
    Turn::new("Choice Relay revision")
        .quote("I selected", &current.selected_option)
        .quote("Current next action", &current.next_action)
        .quote("My adjustment", adjustment)
        .quote("Please", &request)
        .finish(SHOW_RESULT)
}

pub fn more_options(choices: &ShowChoices) -> String {
    Turn::new("Choice Relay request")
        .quote("The question was", &choices.question)
        .quote("Please", "Offer two to four distinct options. The card had fewer than two.")
        .finish("Show them with the ChoiceRelayShowChoices component.")
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    const INSTRUCTIONS: &str = include_str!("../../../manifests/choice-relay/instructions.md");

    fn messages() -> [String; 3] {
        let current = ShowNextAction {
            selected_option: "Soup".into(),
            next_action: "Check the menu.".into(),
            explanation: "It changes daily.".into(),
        };
        let choices = ShowChoices { question: "Lunch?".into(), options: Vec::new() };
        [selection("Soup"), revision(&current, "Sooner"), more_options(&choices)]
    }

    #[test]
    fn the_instructions_name_every_heading_and_label() {
        for message in messages() {
            for line in message.lines().filter(|line| line.starts_with(['#', '*'])) {
                let name = line.trim_matches(['#', '*', ' ']);
                assert!(INSTRUCTIONS.contains(&format!("\"{name}\"")), "{name}");
            }
        }
    }

    #[test]
    fn a_revision_carries_the_selection_the_action_and_the_adjustment() {
        let [_, revision, _] = messages();
        let quotes: Vec<_> = revision.lines().filter(|line| line.starts_with('>')).collect();
        assert_eq!(quotes[..3], ["> Soup", "> Check the menu.", "> Sooner"]);
    }
}
