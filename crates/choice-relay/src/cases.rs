//! Holds the agent's model-labelled cases to the tools' schemas, and to the cards and their messages.

use phrasebook::{Language, Phrase};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::tools::{SHOW_CHOICES, ShowChoices, ShowNextAction};
use crate::turns;

const FOLDER: &str = "../../manifests/choice-relay";

#[derive(Deserialize)]
struct Case {
    say: String,
    tool: Option<String>,
    arguments: Map<String, Value>,
    #[serde(default)]
    free: Vec<String>,
}

impl Case {
    fn calls(&self, tool: &str) -> bool {
        self.tool.as_deref() == Some(tool)
    }

    fn quotes(&self) -> Vec<&str> {
        self.say.lines().filter_map(|line| line.strip_prefix("> ")).collect()
    }
}

fn read(file: &str) -> Value {
    serde_json::from_slice(&std::fs::read(format!("{FOLDER}/{file}")).expect(file)).expect(file)
}

fn cases() -> Vec<Case> {
    Vec::deserialize(&read("cases.json")["cases"]).expect("cases of the documented form")
}

#[test]
fn each_call_has_just_the_arguments_of_its_schema() {
    assert!(cases().len() >= 20);
    for Case { say, tool, arguments, free } in cases() {
        let schema = tool.map(|tool| read(&format!("tools/{tool}.schema.json")));
        let schema = schema.unwrap_or(json!({ "required": [] }));
        let mut names: Vec<_> = arguments.keys().cloned().chain(free).collect();
        let mut required = Vec::<String>::deserialize(&schema["required"]).unwrap();
        names.sort();
        required.sort();
        assert_eq!(names, required, "{say}");
        for (name, value) in &arguments {
            let fits = match schema["properties"][name]["type"].as_str() {
                Some("array") => Vec::<String>::deserialize(value).is_ok(),
                kind => kind == Some("string") && value.is_string(),
            };
            assert!(fits, "{name} in {say}");
        }
    }
}

#[test]
fn a_card_offers_all_of_the_users_own_options_word_for_word() {
    let cases = cases();
    let listing: Vec<_> =
        cases.iter().filter(|case| case.arguments.contains_key("options")).collect();
    assert!(!listing.is_empty());
    for Case { say, arguments, .. } in listing {
        let options = Vec::<String>::deserialize(&arguments["options"]).unwrap();
        let choices = ShowChoices { question: String::new(), options };
        let (shown, left_out) = choices.distinct_options();
        assert!(shown.len() >= 2 && shown == choices.options && !left_out, "{say}");
        let places: Option<Vec<_>> = shown.iter().map(|option| say.rfind(option)).collect();
        assert!(places.is_some_and(|places| places.is_sorted()), "{say}");
    }
}

#[test]
fn a_selection_is_copied_word_for_word() {
    for Case { say, arguments, .. } in cases() {
        let selected = arguments.get("selectedOption").and_then(Value::as_str);
        assert!(selected.is_none_or(|selected| say.contains(selected)), "{say}");
    }
}

#[test]
fn a_cards_message_is_what_the_card_sends_today_and_leads_to_the_card_that_it_asks_for() {
    let mut kinds_seen = [false; 3];
    for case in cases().iter().filter(|case| case.say.starts_with("## ")) {
        let quote = |place: usize| case.quotes().get(place).copied().unwrap_or_default();
        let current = ShowNextAction {
            selected_option: quote(0).into(),
            next_action: quote(1).into(),
            explanation: String::new(),
        };
        let choices = ShowChoices { question: quote(0).into(), options: Vec::new() };
        let kind = Language::ALL.into_iter().find_map(|language| {
            let say = |phrase: Phrase| phrase.text(language);
            let messages = [
                turns::more_options(say, &choices),
                turns::selection(say, quote(0)),
                turns::revision(say, &current, quote(2)),
            ];
            messages.iter().position(|message| *message == case.say)
        });
        let kind = kind.unwrap_or_else(|| panic!("no card sends this any more:\n{}", case.say));
        kinds_seen[kind] = true;
        assert_eq!(case.calls(SHOW_CHOICES), kind == 0, "{}", case.say);
        assert!(kind == 0 || case.arguments["selectedOption"] == quote(0), "{}", case.say);
    }
    assert_eq!(kinds_seen, [true; 3]);
}
