//! A draft turns up only where it belongs.

use kudos_core::addressing::Candidate;
use kudos_core::arguments::ToolArguments;
use kudos_core::compose::{Edit, Event, Problem, Request, Stage, Wish};
use kudos_core::draft::DraftProblem;
use phrasebook::Language;

use super::tab::{Tab, thanking};

fn typing(words: &str) -> Event {
    Event::Edit(Edit::Message(words.into()))
}

#[test]
fn edited_words_survive_a_reload() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(typing("My own words"));
    tab.ask(thanking(&["Alan"]));
    assert_eq!(tab.card().draft.message, "My own words");
}

#[test]
fn a_draft_to_other_people_is_offered_and_can_be_discarded() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.swap("Alan", "Priya");
    tab.ask(thanking(&["Alan"]));
    assert_eq!(tab.addressees(), ["Alan Partridge"]);

    tab.act(Event::AcceptOffer(tab.first_offer()));
    assert_eq!((tab.addressees(), tab.offers().len()), (vec!["Priya Raman".into()], 0));

    tab.ask(thanking(&["Alan"]));
    tab.act(Event::DiscardOffer(tab.first_offer()));
    tab.ask(thanking(&["Alan"]));
    assert_eq!((tab.addressees(), tab.offers().len()), (vec!["Alan Partridge".into()], 0));
}

#[test]
fn launchers_keep_a_draft_each_and_offer_none_that_was_sent() {
    let tab = Tab::showing(ToolArguments::default());
    let write = |name| {
        tab.act(Event::Edit(Edit::Add(Candidate::Person(tab.person(name)))));
        tab.act(typing("Thanks"));
        tab.card().clone()
    };
    let to_alan = write("Alan");
    tab.ask(ToolArguments::default());
    let to_cy = write("Cy");
    tab.ask(ToolArguments::default());
    assert_eq!(tab.offers(), ["Cy Whitlock", "Alan Partridge"]);

    let stale_offer = to_cy.known.offers[0].slot;
    tab.turn_to(to_alan);
    tab.send();
    tab.turn_to(to_cy);
    tab.act(Event::AcceptOffer(stale_offer));
    assert_eq!((tab.addressees(), tab.offers().len()), (vec!["Cy Whitlock".into()], 0));
    tab.act(typing("Thanks again"));
    tab.ask(ToolArguments::default());
    assert_eq!(tab.offers(), ["Cy Whitlock"]);
}

#[test]
fn two_cards_on_one_draft_never_erase_each_others_words() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(typing("First card"));
    let first = tab.card().clone();
    tab.ask(thanking(&["Alan"]));
    tab.act(typing("Second card"));
    tab.turn_to(first);
    tab.send();
    tab.ask(thanking(&["Alan"]));
    assert_eq!(tab.card().draft.message, "Second card");
}

#[test]
fn words_without_a_recipient_are_offered_too() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Edit(Edit::Remove { login: tab.person("Alan").login }));
    tab.act(typing("For somebody"));
    tab.ask(thanking(&["Alan"]));
    tab.act(typing("For Alan"));
    tab.act(Event::AcceptOffer(tab.first_offer()));
    assert_eq!(tab.card().draft.message, "For somebody");
    assert_eq!(tab.offers(), ["Alan Partridge"]);
}

#[test]
fn after_a_reload_a_request_to_copilot_may_be_in_the_chat() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Improve(Wish::Warmer, Language::English));
    tab.reload();
    assert_eq!(tab.card().known.problem, Some(Problem::MayBeInChat));
    tab.reload();
    assert_eq!(tab.card().known.problem, None);
}

#[test]
fn a_withdrawn_kudos_is_not_the_next_draft() {
    let tab = Tab::showing(ToolArguments::default());
    tab.act(Event::Edit(Edit::Add(Candidate::Person(tab.person("Alan")))));
    tab.act(typing("Thanks"));
    tab.send();
    tab.act(Event::Withdrawn { gone: vec![tab.network.rows()[0].id], is_wholly_gone: true });
    for _ in ["at once", "after a reload"] {
        assert_eq!((tab.card().stage, &*tab.card().draft.message), (Stage::Editing, ""));
        assert_eq!((tab.addressees().len(), tab.offers().len()), (0, 0));
        tab.ask(ToolArguments::default());
    }
}

#[test]
fn a_card_that_was_used_for_somebody_else_says_so() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.send();
    tab.act(Event::Undo);
    tab.swap("Alan", "Priya");
    tab.send();
    tab.ask(thanking(&["Alan"]));
    let earlier = tab.card().known.sent_earlier.clone().unwrap();
    assert_eq!(earlier.first().recipient.as_ref().unwrap().name, "Priya Raman");
}

#[test]
fn a_frame_that_replaces_this_one_keeps_the_receipt_and_undo() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.send();
    tab.replace_frame();
    tab.settle();
    tab.act(Event::Undo);
    assert_eq!((tab.card().stage, tab.network.rows()), (Stage::Editing, vec![]));
}

#[test]
fn after_improve_the_same_arguments_give_a_card_that_works() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(typing("Old words"));
    tab.act(Event::Improve(Wish::Shorter, Language::English));
    tab.act(Event::CopilotAnswered { is_accepted: true });
    assert_eq!(tab.card().stage, Stage::Superseded);
    tab.ask(thanking(&["Alan"]));
    assert_eq!((tab.card().stage, &*tab.card().draft.message), (Stage::Editing, "Thank you!"));
}

#[test]
fn a_late_answer_from_copilot_leaves_a_draft_that_has_changed_since() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Improve(Wish::Shorter, Language::English));
    tab.act(Event::CopilotAnswered { is_accepted: false });
    tab.act(typing("I did it myself"));
    tab.act(Event::CopilotAnswered { is_accepted: true });
    assert_eq!(tab.card().stage, Stage::Editing);
}

#[test]
fn only_an_accepted_improve_passes_its_teams_on() {
    for (is_accepted, named, team) in [
        (true, None, "people"),
        (true, Some("Finance"), "finance"),
        (false, None, "client-services"),
    ] {
        let tab = Tab::showing(thanking(&["Alan"]));
        let alan = tab.person("Alan");
        tab.act(Event::Edit(Edit::Team { login: alan.login, key: "people".into() }));
        tab.act(Event::Improve(Wish::Warmer, Language::English));
        tab.act(Event::CopilotAnswered { is_accepted });
        tab.ask(ToolArguments { team: named.map(Into::into), ..thanking(&[&alan.email]) });
        tab.send();
        assert_eq!(tab.network.rows()[0].team, team);
    }
}

#[test]
fn the_request_to_improve_is_in_the_users_language() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Improve(Wish::Shorter, Language::German));
    let Some(Request::AskCopilot(turn)) = tab.requests.take().pop() else { panic!("no turn") };
    assert!(turn.contains("kürzer") && turn.contains("Thank you!"), "{turn}");
    assert!(!turn.contains("Improve") && !turn.contains("Draft"), "{turn}");
}

#[test]
fn a_name_that_was_typed_and_not_picked_stops_the_send() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.act(Event::Send {
        fresh_id: "id".into(),
        typed_name: " Pri ".into(),
        moment: tab.moment.get(),
    });
    let problem = Problem::Draft(DraftProblem::Unresolved("Pri".into()));
    assert_eq!((tab.card().known.problem.clone(), tab.network.rows()), (Some(problem), vec![]));
}
