//! Private words reach no list, go at most once, and are not kept.

use kudos_core::arguments::ToolArguments;
use kudos_core::chat::Progress;
use kudos_core::compose::{Edit, Event, Problem, Request, Stage, Wish};
use kudos_core::draft::DraftProblem;
use phrasebook::Language;

use super::tab::{Tab, thanking};

const WORDS: &str = "Thank you for covering while I was ill.";

fn privately(names: &[&str]) -> ToolArguments {
    ToolArguments { private: Some(true), message: Some(WORDS.into()), ..thanking(names) }
}

fn news(tab: &Tab) -> Vec<String> {
    let told = |request| match request {
        Request::TellModel(news) => Some(news),
        _ => None,
    };
    tab.requests.take().into_iter().filter_map(told).collect()
}

#[test]
fn each_person_gets_a_post_and_the_words_are_then_nowhere() {
    let tab = Tab::telling(privately(&["Ana", "Bo"]));
    tab.send();
    tab.send();
    assert_eq!(tab.posted_to(), ["Ana Costa", "Bo Nielsen"]);
    assert_eq!((tab.network.rows(), tab.keeps("covering")), (vec![], false));
    assert_eq!(tab.card().private_words(), WORDS);
    let news = news(&tab);
    assert!(news.last().unwrap().ends_with(r#"["Ana Costa","Bo Nielsen"]"#));
    assert!(!news.concat().contains("covering"));

    tab.ask(privately(&["Ana", "Bo"]));
    assert_eq!(tab.card().thanked_privately().count(), 2);
}

#[test]
fn a_second_card_with_the_draft_stops_to_say_that_it_went() {
    let tab = Tab::telling(privately(&["Ana"]));
    let second = tab.card().clone();
    tab.send();
    tab.turn_to(second);
    tab.send();
    assert_eq!((tab.card().stage, tab.posted_to().len()), (Stage::Editing, 1));
    assert_eq!(tab.card().thanked_privately().count(), 1);
}

#[test]
fn an_unknown_outcome_is_never_retried_and_loses_no_words() {
    let tab = Tab::telling(privately(&["Ana"]));
    tab.dispatch(tab.send_click());
    tab.reload();
    tab.send();
    tab.act(Event::TakeBack);
    assert_eq!((tab.progress(), tab.posted_to().len()), (vec![Progress::Unknown], 1));
    assert_eq!((tab.card().private_words(), news(&tab).len()), (WORDS, 0));
}

#[test]
fn a_post_that_failed_can_be_sent_again_from_the_draft() {
    let tab = Tab::telling(privately(&["Ana"]));
    tab.post_fates.replace([Progress::Failed].into());
    tab.send();
    tab.act(Event::TakeBack);
    tab.send();
    assert_eq!(tab.progress(), [Progress::Posted]);
}

#[test]
fn without_posting_teams_is_opened_and_nothing_is_claimed() {
    let tab = Tab::showing(privately(&["Ana"]));
    tab.send();
    assert!(tab.requests.borrow().contains(&Request::OpenChat(tab.person("Ana"))));
    assert!(tab.keeps("covering"));
    let (id, login) = (tab.card().draft.id.clone(), tab.person("Ana").login);
    tab.act(Event::Chatted { id, login, progress: Progress::Opened });
    assert_eq!((tab.keeps("covering"), news(&tab).len(), tab.posted_to().len()), (false, 0, 0));
    assert_eq!(tab.network.rows(), []);
}

#[test]
fn neither_a_team_nor_oneself_can_be_thanked_privately() {
    for (name, problem) in
        [("Finance", DraftProblem::PrivateToTeam), ("Robin", DraftProblem::ToOneself)]
    {
        let tab = Tab::telling(privately(&["Ana", name]));
        tab.send();
        assert_eq!(tab.card().known.problem, Some(Problem::Draft(problem)));
        assert_eq!((tab.network.rows().len(), tab.posted_to().len()), (0, 0));
    }
}

#[test]
fn only_the_users_click_makes_a_private_draft_public() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Edit(Edit::Private(true)));
    tab.swap("Alan", "Priya");
    tab.ask(thanking(&["Alan"]));
    assert!(tab.card().draft.is_private, "the replayed words");
    tab.act(Event::AcceptOffer(tab.first_offer()));
    assert!(tab.card().draft.is_private, "the offer");

    // The model leaves the argument out, and its card opens before Copilot has answered.
    tab.act(Event::Improve(Wish::Warmer, Language::English));
    let Some(Request::AskCopilot(turn)) = tab.requests.take().pop() else { panic!("no turn") };
    assert!(turn.contains("**Private**"), "{turn}");
    for _ in ["the improved card", "reloaded"] {
        tab.ask(thanking(&["Priya"]));
        assert!(tab.card().draft.is_private);
    }
    tab.act(Event::Edit(Edit::Private(false)));
    tab.ask(thanking(&["Priya"]));
    tab.send();
    assert_eq!(tab.network.rows().len(), 1);
}
