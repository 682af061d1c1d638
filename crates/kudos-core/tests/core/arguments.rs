use kudos_core::addressing::Candidate;
use kudos_core::arguments::{Purpose, TOOL_NAME, ToolArguments, Unknown};
use kudos_core::calendar::Day;
use kudos_core::keys::UserId;
use kudos_core::programme::{Programme, Team};
use kudos_core::question::{Doubt, Pick, Question};
use serde_json::{Value, json};

use crate::support::programme;

pub fn read(arguments: &Value) -> ToolArguments {
    let text = |value: &Value| match value {
        Value::Bool(flag) => Some(flag.to_string()),
        other => other.as_str().map(str::to_owned),
    };
    let texts =
        |name: &str| arguments[name].as_array().into_iter().flatten().filter_map(text).collect();
    ToolArguments::read(&|name| text(&arguments[name]), &texts)
}

/// With two teams that share a word, and their division.
pub fn company() -> Programme {
    let mut programme = programme();
    let in_europe = |label| Team { division: "Europe".into(), ..Team::new(label) };
    programme.teams.push(Team::new("Monitoring"));
    programme.teams.extend(["Support North", "Support South"].map(in_europe));
    programme
}

pub fn question(arguments: &Value) -> Question {
    Question::read(&read(arguments), &company(), &|| Day::parse("2026-11-20").unwrap())
}

fn answer(question: &Question) -> Result<String, Doubt> {
    question.answer().map(|view| view.query())
}

#[test]
fn the_arguments_choose_the_view() {
    for (arguments, purpose) in [
        (json!({}), Purpose::Launch),
        (json!({ "recipient": " \n", "recipients": [""] }), Purpose::Launch),
        (json!({ "private": "False" }), Purpose::Launch),
        (json!({ "message": "Thanks", "value": "Teamwork" }), Purpose::Compose),
        (json!({ "recipients": ["Ana"] }), Purpose::Compose),
        (json!({ "recipient": "Ana", "period": "last-month" }), Purpose::Compose),
        (json!({ "recipient": "Ana", "message": "Thanks", "show": "given" }), Purpose::Compose),
        (json!({ "team": "Finance", "message": "Thanks" }), Purpose::Compose),
        (json!({ "person": "Ana", "message": "Thanks" }), Purpose::Compose),
        (json!({ "private": "true" }), Purpose::Compose),
        (json!({ "show": "Compose" }), Purpose::Compose),
        (json!({ "recipient": "Ana", "show": "received" }), Purpose::Answer),
        (json!({ "team": "Finance" }), Purpose::Answer),
        (json!({ "search": "launch" }), Purpose::Answer),
        (json!({ "show": "leaders" }), Purpose::Answer),
        (json!({ "show": "about" }), Purpose::About),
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
    for (arguments, query) in [
        (
            json!({ "value": "mile", "team": "CLIENT services", "period": "Last Month", "show": "Recognized" }),
            "kudosPeriod=last-month&kudosTeam=client-services&kudosValue=extra-mile",
        ),
        (
            json!({ "value": "arbeit", "team": "the Fin department" }),
            "kudosTeam=finance&kudosValue=teamwork",
        ),
        (json!({ "team": "Europe division" }), "kudosTeam=division%3Aeurope"),
        (json!({ "team": "south" }), "kudosTeam=support-south"),
        (json!({ "show": "given", "person": "Myself" }), "kudosPerson=me&kudosPart=given"),
        (json!({ "period": "2024" }), "kudosPeriod=2024-01-01..2024-12-31"),
        (
            json!({ "from": "2024-02", "to": "2024-02", "period": "all-time" }),
            "kudosPeriod=2024-02-01..2024-02-29",
        ),
        (json!({ "from": "2026-03-05T00:00:00Z" }), "kudosPeriod=2026-03-05..2026-11-20"),
    ] {
        assert_eq!(answer(&question(&arguments)), Ok(query.into()), "{arguments}");
    }
}

#[test]
fn what_means_nothing_or_several_things_is_asked_and_never_dropped() {
    let supports = vec!["support-north".into(), "support-south".into()];
    for (arguments, doubt) in [
        (json!({ "value": "Grit" }), Doubt::Filter(Unknown::Value("Grit".into()), vec![])),
        (json!({ "team": "?" }), Doubt::Filter(Unknown::Team("?".into()), vec![])),
        (json!({ "team": "Support" }), Doubt::Filter(Unknown::Team("Support".into()), supports)),
        (json!({ "period": "Easter" }), Doubt::Period("Easter".into())),
        (json!({ "from": "Alan", "show": "received" }), Doubt::Period("Alan".into())),
        (json!({ "from": "03/04/2026" }), Doubt::Period("03/04/2026".into())),
        (
            json!({ "from": "2026-05-02", "to": "2026-05-01" }),
            Doubt::Period("2026-05-02 – 2026-05-01".into()),
        ),
        (json!({ "show": "leaders" }), Doubt::Show("leaders".into())),
        (json!({ "show": "my-team", "search": "audit" }), Doubt::NotInMyTeam),
        (json!({ "team": "my team" }), Doubt::OwnTeam("my team".into())),
        (json!({ "team": "mon équipe" }), Doubt::OwnTeam("mon équipe".into())),
    ] {
        assert_eq!(answer(&question(&arguments)), Err(doubt), "{arguments}");
    }
}

#[test]
fn doubts_are_settled_in_turn() {
    let mut asked =
        question(&json!({ "show": "given", "recipients": ["Ana", "Bo"], "team": "Support" }));
    assert_eq!(answer(&asked), Err(Doubt::People(vec!["Ana".into(), "Bo".into()])));
    asked.settle(Pick::Names(vec!["Bo".into()]));
    assert_eq!(answer(&asked), Err(Doubt::Person("Bo".into())));

    let mut without = asked.clone();
    asked.settle(Pick::Person(UserId(7)));
    asked.settle(Pick::Unit("support-north".into()));
    assert_eq!(answer(&asked), Ok("kudosPerson=7&kudosPart=given&kudosTeam=support-north".into()));

    [Pick::Nothing, Pick::Nothing].into_iter().for_each(|pick| without.settle(pick));
    assert_eq!(answer(&without), Ok(String::new()));

    for (arguments, pick, outcome) in [
        (
            json!({ "show": "given", "team": "my team" }),
            Pick::Unit("legal".into()),
            Ok("kudosPerson=me&kudosPart=given&kudosTeam=legal".into()),
        ),
        (
            json!({ "show": "given", "person": "Legal" }),
            Pick::Unit("legal".into()),
            Err(Doubt::GivenByGroup),
        ),
        (
            json!({ "show": "hidden", "person": "Alan" }),
            Pick::Person(UserId(7)),
            Err(Doubt::HiddenByOthers),
        ),
    ] {
        let mut asked = question(&arguments);
        asked.settle(pick);
        assert_eq!(answer(&asked), outcome, "{arguments}");
    }

    let mut of_a_team = question(&json!({ "show": "received", "person": "the Legal team" }));
    let (legal, store) = (Candidate::Team(Team::new("Legal")), crate::support::demo());
    of_a_team.settle(futures::executor::block_on(Pick::of(legal, &store)).unwrap());
    assert_eq!(answer(&of_a_team), Ok("kudosTeam=legal".into()));
}

#[test]
fn a_draft_takes_part_of_a_name_only_where_it_fits_one() {
    let (programme, draft) = (company(), |arguments| read(&arguments).draft());
    let innovative = draft(json!({ "recipient": "Ana", "value": "innov", "team": "north" }));
    assert_eq!(
        (innovative.value_key(&programme), innovative.unknown_team(&programme)),
        ("innovation", None)
    );
    let unclear = draft(json!({ "recipient": "Ana", "team": "Support" }));
    assert_eq!(unclear.unknown_team(&programme).map(String::as_str), Some("Support"));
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
    sppkg::tool_schema::assert_current::<ToolArguments>("kudos-wall", TOOL_NAME);
}
