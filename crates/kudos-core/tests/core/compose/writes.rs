//! What the card says of a write agrees with the list.

use std::collections::HashSet;
use std::rc::Rc;

use futures::executor::block_on;
use kudos_core::addressing::{Addressee, Candidate};
use kudos_core::arguments::ToolArguments;
use kudos_core::compose::{Edit, Event, Problem, Request, Stage};
use kudos_core::keys::{CardKey, UserId};
use kudos_core::kudos::Kudos;
use kudos_core::send::send;
use kudos_core::store::{Store, StoreError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::network::Fate;
use super::tab::{Tab, thanking};
use crate::support::{Pauses, seeded};

#[test]
fn a_send_in_doubt_is_never_called_a_failure_and_needs_no_click() {
    let tab = Tab::showing(thanking(&["Bo", "Cy"]));
    tab.network.writes.replace([Fate::ReplyLost].into());
    tab.dispatch(tab.send_click());
    while tab.card().stage == Stage::Preparing {
        tab.tick();
    }
    tab.network.reads.replace([Fate::NeverArrives; 6].into());
    (0..100).for_each(|_| tab.tick());
    assert!(tab.card().known.is_unconfirmed);
    assert_eq!((tab.card().stage, &tab.card().known.problem), (Stage::Sending, &None));

    tab.settle();
    assert!(!tab.card().known.is_unconfirmed);
    assert_eq!((tab.card().stage, tab.network.rows().len()), (Stage::Sent, 2));
}

#[test]
fn a_retry_writes_only_who_is_missing() {
    let tab = Tab::showing(thanking(&["Ana", "Bo", "Cy"]));
    tab.network.writes.replace([Fate::Answered, Fate::Refused].into());
    tab.send();
    assert_eq!(tab.card().known.problem, Some(Problem::RestNotSent(StoreError::NoAccess)));
    tab.reload();
    tab.settle();
    assert_eq!(
        tab.card().known.receipt.as_ref().unwrap().missing,
        [Addressee::Person(tab.person("Bo"))]
    );
    tab.send();
    assert_eq!((tab.card().stage, tab.network.rows().len()), (Stage::Sent, 3));
}

fn partly_sent() -> Rc<Tab> {
    let tab =
        Tab::showing(ToolArguments { value: Some("Teamwork".into()), ..thanking(&["Ana", "Bo"]) });
    tab.network.writes.replace([Fate::Answered, Fate::Refused].into());
    tab.send();
    tab
}

#[test]
fn a_retry_never_brings_back_a_kudos_that_was_removed() {
    let tab = partly_sent();
    block_on(tab.network.list.remove(tab.network.rows()[0].id)).unwrap();
    tab.send();
    assert_eq!(
        (tab.card().known.problem.clone(), tab.network.rows()),
        (Some(Problem::Withdrawn), vec![])
    );
}

#[test]
fn a_card_that_is_partly_undone_is_not_offered_for_completion() {
    let tab = Tab::showing(thanking(&["Ana", "Bo", "Cy"]));
    let first_two_succeed = [Fate::Answered, Fate::Answered, Fate::Refused];
    tab.network.writes.replace(first_two_succeed.into());
    tab.send();
    tab.network.writes.replace([Fate::Answered, Fate::Refused].into());
    tab.act(Event::Undo);
    tab.replace_frame();
    tab.settle();
    assert_eq!(tab.card().known.problem, Some(Problem::UndoInterrupted));
    tab.send();
    assert_eq!((tab.card().stage, tab.network.rows().len()), (Stage::Sent, 1));
}

#[test]
fn every_attempt_after_a_silent_one_has_its_id() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.network.writes.replace([Fate::NeverArrives, Fate::Refused].into());
    (0..3).for_each(|_| tab.send());
    assert_eq!(tab.network.rows()[0].card, Some(CardKey::new(UserId(1), "send1")));
}

#[test]
fn words_that_an_earlier_attempt_displaced_outlast_a_reload() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.network.writes.replace([Fate::NeverArrives].into());
    tab.send();
    let (first_attempt, programme) =
        (tab.card().draft.clone(), tab.network.programme.borrow().clone());
    block_on(send(&*tab.network.list, &programme, &first_attempt, &Pauses::default())).unwrap();
    tab.act(Event::Edit(Edit::Message("Second thoughts".into())));
    tab.send();
    tab.ask(thanking(&["Alan"]));
    assert!(tab.card().known.receipt.as_ref().unwrap().differs);
    tab.act(Event::TakeBack);
    assert_eq!((&*tab.card().draft.message, tab.network.rows().len()), ("Second thoughts", 1));
}

#[test]
fn a_retry_completes_the_card_with_the_value_that_it_has() {
    let tab = partly_sent();
    tab.network.programme.borrow_mut().settings.values[0].retired = true;
    tab.reload();
    tab.settle();
    tab.send();
    let values: Vec<_> = tab.network.rows().into_iter().map(|row| row.value).collect();
    assert_eq!(values, ["teamwork"; 2]);
    assert!(!tab.card().known.receipt.as_ref().unwrap().differs);
}

#[test]
fn a_send_that_came_to_nothing_is_admitted_in_the_next_frame() {
    for has_answer in [false, true] {
        let tab = Tab::showing(thanking(&["Alan"]));
        tab.network.writes.replace([Fate::Refused].into());
        tab.dispatch(tab.send_click());
        if has_answer {
            tab.settle();
        }
        tab.replace_frame();
        assert!(tab.card().needs_attention());
        assert_eq!(tab.card().known.problem, Some(Problem::Interrupted));
    }
}

#[test]
fn an_undo_that_is_cut_short_goes_on_and_keeps_the_words() {
    let tab = Tab::showing(thanking(&["Ana", "Bo"]));
    tab.act(Event::Edit(Edit::Message("Mine".into())));
    tab.send();
    tab.dispatch(Event::Undo);
    while tab.network.rows().len() == 2 {
        tab.tick();
    }
    tab.reload();
    tab.settle();
    assert_eq!((tab.card().stage, tab.network.rows()), (Stage::Editing, vec![]));
    assert_eq!(tab.card().draft.message, "Mine");
}

#[test]
fn a_confirmed_send_is_never_doubted_again() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.send();
    tab.network.reads.replace([Fate::NeverArrives; 6].into());
    tab.replace_frame();
    (0..20).for_each(|_| tab.tick());
    assert_eq!((tab.card().stage, tab.card().known.is_unconfirmed), (Stage::Sent, false));
}

#[test]
fn an_undo_whose_reply_is_lost_gives_the_draft_back() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.send();
    tab.network.writes.replace([Fate::ReplyLost].into());
    tab.act(Event::Undo);
    assert_eq!((tab.card().stage, tab.network.rows()), (Stage::Editing, vec![]));
    assert_eq!(tab.addressees(), ["Alan Partridge"]);
}

#[derive(Clone, Debug)]
enum Step {
    Send,
    Undo,
    TakeBack,
    StartAnother,
    AcceptOffer,
    Type(u8),
    Add(&'static str),
    Remove(&'static str),
    Team(&'static str),
    Reload,
    ReplaceFrame,
}

fn steps() -> impl Strategy<Value = Vec<(Step, u32)>> {
    let name = || select(&["Ana", "Bo", "Cy"][..]);
    let step = prop_oneof![
        6 => Just(Step::Send),
        2 => Just(Step::Undo),
        2 => Just(Step::Reload),
        2 => Just(Step::ReplaceFrame),
        2 => select(vec![Step::TakeBack, Step::StartAnother, Step::AcceptOffer]),
        2 => any::<u8>().prop_map(Step::Type),
        1 => name().prop_map(Step::Add),
        1 => name().prop_map(Step::Remove),
        1 => name().prop_map(Step::Team),
    ];
    vec((step, prop_oneof![0..8_u32, 0..40_u32]), 1..30)
}

fn fates() -> impl Strategy<Value = Vec<Fate>> {
    let trouble = vec![Fate::Refused, Fate::NeverArrives, Fate::ReplyLost, Fate::ArrivesLate];
    vec(prop_oneof![Just(Fate::Answered), select(trouble)], 0..24)
}

fn take(tab: &Rc<Tab>, step: Step) {
    let edit = match step {
        Step::Send => return tab.dispatch(tab.send_click()),
        Step::Undo => return tab.dispatch(Event::Undo),
        Step::TakeBack => return tab.dispatch(Event::TakeBack),
        Step::StartAnother => return tab.dispatch(Event::StartAnother),
        Step::AcceptOffer => return tab.dispatch(Event::AcceptOffer(tab.first_offer())),
        Step::Reload => return tab.reload(),
        Step::ReplaceFrame => return tab.replace_frame(),
        Step::Type(number) => Edit::Message(format!("Thanks {number}")),
        Step::Add(name) => Edit::Add(Candidate::Person(tab.person(name))),
        Step::Remove(name) => Edit::Remove { login: tab.person(name).login },
        Step::Team(name) => Edit::Team { login: tab.person(name).login, key: "people".into() },
    };
    tab.dispatch(Event::Edit(edit));
}

/// Compares the card with the list, and notes which cards the user believes to be on the wall.
fn check(tab: &Tab, believed: &mut HashSet<CardKey>) {
    let (card, rows) = (tab.card(), tab.network.rows());
    let key = CardKey::new(UserId(1), &card.draft.id);
    let own: Vec<&Kudos> = rows.iter().filter(|row| row.card.as_ref() == Some(&key)).collect();
    match (card.stage, &card.known.receipt) {
        (Stage::Sent | Stage::PartlySent, Some(receipt)) => {
            assert_eq!(receipt.card.rows().iter().collect::<Vec<_>>(), own);
            assert!(receipt.missing.iter().all(|who| own.iter().all(|row| !who.has(row))));
            assert_eq!(receipt.missing.is_empty(), card.stage == Stage::Sent);
            let programme = tab.network.programme.borrow();
            assert!(own.iter().all(|row| card.draft.reads_as(row, &programme)));
            believed.insert(key);
        }
        (Stage::Editing, _) => assert_eq!(own, [] as [&Kudos; 0], "a draft is on the wall"),
        _ => {}
    }
    if tab.requests.take().contains(&Request::AnnounceUndo) {
        believed.retain(|key| rows.iter().any(|row| row.card.as_ref() == Some(key)));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_card_agrees_with_the_list_and_nothing_is_stored_unseen(
        steps in steps(), writes in fates(), reads in fates(),
    ) {
        let (tab, mut believed) = (Tab::telling(thanking(&["Ana", "Bo", "Finance"])), HashSet::new());
        tab.network.writes.replace(writes.into());
        tab.network.reads.replace(reads.into());
        for (step, ticks) in steps {
            take(&tab, step);
            for _ in 0..ticks {
                check(&tab, &mut believed);
                if tab.is_at_rest() {
                    break;
                }
                tab.tick();
            }
            check(&tab, &mut believed);
        }
        tab.settle();
        check(&tab, &mut believed);

        assert!(!tab.card().is_writing() && !tab.card().known.is_unconfirmed);
        // A send to other people than the arguments' waits behind an offer.
        tab.ask(thanking(&["Ana", "Bo", "Finance"]));
        check(&tab, &mut believed);
        let offers = tab.card().known.offers.clone();
        for slot in offers.iter().map(|offer| offer.slot) {
            tab.act(Event::StartAnother);
            tab.act(Event::AcceptOffer(slot));
            check(&tab, &mut believed);
        }
        let mut told = HashSet::new();
        for request in tab.posts.take() {
            assert!(told.insert(request), "told twice");
        }
        let mut seen = HashSet::new();
        for row in tab.network.rows() {
            let card = row.card.unwrap();
            assert!(believed.contains(&card), "{card:?} was stored and never shown as sent");
            assert!(seen.insert((card, row.recipient.map(|person| person.id))), "stored twice");
        }
    }
}
