//! A kudos to a whole team is sent like any other.

use kudos_core::arguments::ToolArguments;
use kudos_core::compose::{Event, Problem, Request, Stage, Wish};
use kudos_core::draft::DraftProblem;
use phrasebook::Language;

use super::network::Fate;
use super::tab::{Tab, thanking};

/// For each row: whether it is for a person, and its team.
fn stored(tab: &Tab) -> Vec<(bool, String)> {
    tab.network.rows().into_iter().map(|row| (row.recipient.is_some(), row.team)).collect()
}

#[test]
fn a_team_with_a_message_is_a_draft_to_it_and_a_second_one_is_reminded() {
    let arguments = ToolArguments { team: Some("Finance".into()), ..thanking(&[]) };
    let tab = Tab::showing(arguments.clone());
    tab.send();
    assert_eq!(stored(&tab), [(false, "finance".into())]);
    let is_news = |request: &Request| matches!(request, Request::TellModel(news) if news.ends_with("[\"Finance\"]"));
    assert!(tab.requests.take().iter().any(is_news));

    tab.ask(arguments);
    assert_eq!(tab.card().known.reminders, tab.network.rows());
    tab.ask(thanking(&["Design", "Elif"]));
    assert_eq!(tab.card().known.reminders, []);
}

#[test]
fn a_retry_after_a_reload_adds_the_missing_team_and_undo_removes_all() {
    let tab = Tab::showing(thanking(&["Elif", "the Finance team", "Design"]));
    tab.network.writes.replace([Fate::Answered, Fate::Refused, Fate::ReplyLost].into());
    tab.send();
    tab.reload();
    tab.settle();
    let missing = tab.card().known.receipt.clone().unwrap().missing;
    assert_eq!(missing.iter().map(|who| who.name()).collect::<Vec<_>>(), ["Finance"]);
    tab.send();
    let rows = [(true, "finance".into()), (false, "design".into()), (false, "finance".into())];
    assert_eq!((tab.card().stage, stored(&tab)), (Stage::Sent, rows.into()));
    tab.act(Event::Undo);
    assert_eq!((stored(&tab).len(), tab.addressees().len()), (0, 3));
}

#[test]
fn a_team_that_is_retired_meanwhile_gets_nothing() {
    let tab = Tab::showing(thanking(&["Finance"]));
    tab.network.programme.borrow_mut().teams[3].retired = true;
    for problem in
        [Problem::SettingsChanged, Problem::Draft(DraftProblem::TeamGone("Finance".into()))]
    {
        tab.send();
        assert_eq!((tab.card().known.problem.clone(), stored(&tab)), (Some(problem), vec![]));
    }
}

#[test]
fn improve_names_a_team_in_words_that_find_it_again() {
    for language in Language::ALL {
        let tab = Tab::showing(thanking(&["Client Services"]));
        tab.act(Event::Improve(Wish::Warmer, language));
        let Some(Request::AskCopilot(turn)) = tab.requests.take().pop() else { panic!("no turn") };
        tab.ask(thanking(&[turn.lines().find_map(|line| line.strip_prefix("> ")).unwrap()]));
        assert_eq!(tab.addressees(), ["Client Services"], "{turn}");
    }
}
