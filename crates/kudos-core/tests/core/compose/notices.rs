//! A recipient is told in Teams once or not at all.

use kudos_core::chat::Progress;
use kudos_core::compose::{Edit, Event, Problem, Stage};

use super::network::Fate;
use super::tab::{Tab, thanking};

#[test]
fn the_receipt_comes_before_the_notices_and_a_team_gets_none() {
    let tab = Tab::telling(thanking(&["Ana", "Finance", "Bo"]));
    tab.post_fates.replace([Progress::Failed].into());
    tab.dispatch(tab.send_click());
    while tab.card().stage != Stage::Sent {
        tab.tick();
    }
    assert_eq!(tab.progress(), [Progress::Posting; 2]);
    tab.settle();
    assert_eq!(tab.posted_to(), ["Ana Costa", "Bo Nielsen"]);
    assert_eq!(tab.progress(), [Progress::Failed, Progress::Posted]);
    assert_eq!((tab.card().stage, &tab.card().known.problem), (Stage::Sent, &None));
    tab.act(Event::Undo);
    assert!(tab.card().known.has_left_notice && tab.card().is_taken_back("send1"));

    tab.reload();
    tab.settle();
    tab.send();
    assert_eq!(tab.posted_to(), ["Ana Costa", "Bo Nielsen", "Ana Costa"], "Bo has had his");
}

#[test]
fn consent_that_comes_after_send_posts_nothing() {
    let tab = Tab::telling(thanking(&["Ana"]));
    tab.dispatch(Event::Consent(false));
    tab.dispatch(tab.send_click());
    tab.act(Event::Consent(true));
    assert_eq!((tab.card().stage, tab.posted_to().len()), (Stage::Sent, 0));
}

#[test]
fn the_model_hears_that_a_draft_has_become_private() {
    let tab = Tab::showing(thanking(&["Ana"]));
    tab.act(Event::Edit(Edit::Private(true)));
    let news = kudos_core::compose::Request::TellModel(kudos_core::briefing::privacy(true).into());
    assert!(tab.requests.borrow().contains(&news));
}

#[test]
fn a_team_s_name_may_have_commas() {
    let tab = Tab::showing(thanking(&["Ana, Bo, Cy"]));
    assert_eq!(tab.addressees().len(), 3);
    tab.network
        .programme
        .borrow_mut()
        .teams
        .push(kudos_core::programme::Team::new("Legal, Risk, Compliance"));
    tab.ask(thanking(&["Legal, Risk, Compliance"]));
    assert_eq!(tab.addressees(), ["Legal, Risk, Compliance"]);
}

#[test]
fn nothing_is_posted_that_the_card_has_not_announced() {
    let tab = Tab::showing(thanking(&["Ana"]));
    tab.network.programme.borrow_mut().settings.tells_in_teams = true;
    tab.send();
    assert_eq!(tab.card().known.problem, Some(Problem::SettingsChanged));
    assert!(tab.card().will_post());

    tab.has_consent.set(false);
    tab.ask(thanking(&["Bo"]));
    assert!(!tab.card().will_post());
    tab.send();
    assert_eq!((tab.card().stage, tab.posted_to().len()), (Stage::Sent, 0));
}

#[test]
fn a_retry_tells_only_those_whom_it_adds() {
    let tab = Tab::telling(thanking(&["Ana", "Bo"]));
    tab.network.writes.replace([Fate::Answered, Fate::Refused].into());
    tab.send();
    tab.reload();
    tab.settle();
    tab.send();
    assert_eq!(tab.posted_to(), ["Ana Costa", "Bo Nielsen"]);
    assert_eq!(tab.progress(), [Progress::Posted; 2]);
}

#[test]
fn of_two_cards_with_one_draft_only_the_one_that_stored_it_tells() {
    let tab = Tab::telling(thanking(&["Ana"]));
    tab.act(Event::Edit(Edit::Message("Mine".into())));
    tab.network.writes.replace([Fate::NeverArrives].into());
    tab.send();
    let second = tab.card().clone();
    tab.send();
    tab.turn_to(second);
    tab.send();
    assert_eq!((tab.card().stage, tab.posted_to().len()), (Stage::Sent, 1));
}

#[test]
fn a_notice_whose_frame_has_gone_is_unknown_and_not_repeated() {
    let tab = Tab::telling(thanking(&["Ana"]));
    tab.dispatch(tab.send_click());
    while !tab.card().is_posting() {
        tab.tick();
    }
    tab.replace_frame();
    tab.settle();
    assert_eq!((tab.progress(), tab.posted_to().len()), (vec![Progress::Unknown], 1));
}
