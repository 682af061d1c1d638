use kudos_core::arguments::{Purpose, Question, ToolArguments, Unknown};
use kudos_core::ledger::Role;
use kudos_core::period::Period;
use serde_json::{Value, json};

use crate::support::programme;

fn read(arguments: &Value) -> ToolArguments {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let texts =
        |name: &str| arguments[name].as_array().into_iter().flatten().filter_map(text).collect();
    ToolArguments::read(&|name| text(&arguments[name]), &texts)
}

#[test]
fn the_arguments_choose_the_view() {
    for (arguments, purpose) in [
        (json!({}), Purpose::Launch),
        (json!({ "recipient": " \n", "recipients": [""], "message": "Thanks" }), Purpose::Launch),
        (json!({ "message": "Thanks", "value": "Teamwork" }), Purpose::Launch),
        (json!({ "recipient": "Ana", "show": "received" }), Purpose::Compose),
        (json!({ "recipients": ["Ana"] }), Purpose::Compose),
        (json!({ "team": "Finance" }), Purpose::Answer),
        (json!({ "team": "Finance", "message": "Thanks" }), Purpose::Compose),
        (json!({ "private": "true" }), Purpose::Compose),
        (json!({ "private": "False" }), Purpose::Launch),
        (json!({ "show": "received" }), Purpose::Answer),
    ] {
        assert_eq!(read(&arguments).purpose(), purpose, "{arguments}");
    }
}

#[test]
fn a_surname_first_is_one_recipient() {
    let draft =
        read(&json!({ "recipient": "Smith, John", "recipients": ["Ana", "Smith, John"] })).draft();
    assert_eq!(draft.unresolved, ["Smith, John", "Ana"]);
}

#[test]
fn a_question_is_read_in_any_spelling() {
    let arguments = json!({ "value": "extra mile", "team": "CLIENT services", "period": "Last Month", "show": "Recognized" });
    let expected = Question {
        period: Period::LastMonth,
        value: Some("extra-mile".into()),
        team: Some("client-services".into()),
        ..Question::default()
    };
    assert_eq!(read(&arguments).question(&programme()), expected);
    let mine = read(&json!({ "show": "received" })).question(&programme());
    assert_eq!((mine.mine, mine.period), (Some(Role::Recipient), Period::ThisYear));
}

#[test]
fn what_the_wall_lacks_is_reported() {
    let question =
        read(&json!({ "value": "Grit", "team": "?", "period": "2019" })).question(&programme());
    assert_eq!(
        question.unknown,
        [Unknown::Value("Grit".into()), Unknown::Team("?".into()), Unknown::Period("2019".into())]
    );
}

#[test]
fn a_new_label_wins_over_an_old_key() {
    let mut programme = programme();
    programme.settings.values[0].label = "One team".into();
    programme.settings.values[2].label = "Teamwork".into();
    assert_eq!(programme.value_named("teamwork").unwrap().key, "innovation");
}

#[test]
fn the_committed_schema_is_current() {
    sppkg::tool_schema::assert_current::<ToolArguments>(
        "kudos-wall",
        kudos_core::arguments::TOOL_NAME,
    );
}
