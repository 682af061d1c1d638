use futures::executor::block_on;
use kudos_core::demo::Demo;
use kudos_core::directory::{Directory, NameQuery};
use kudos_core::draft::{Draft, DraftProblem, LONGEST_MESSAGE};
use kudos_core::kudos::Card;
use kudos_core::newest::newest_cards;
use kudos_core::send::{SendError, send, thanked_lately};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::write;

use crate::support::{Pauses, demo, now, programme};

pub fn draft_to(store: &Demo, names: &[&str]) -> Draft {
    let mut draft = Draft {
        id: "abc".into(),
        message: "Thank you!".into(),
        value: Some("teamwork".into()),
        ..Draft::default()
    };
    for name in names {
        let mut found = block_on(store.search(&NameQuery::parse(name).unwrap())).unwrap();
        draft.add(found.people.remove(0).into());
    }
    draft
}

pub fn sent(store: &Demo, draft: &Draft) -> Card {
    block_on(send(store, &programme(), draft, &Pauses::default())).unwrap().card.unwrap()
}

#[test]
fn a_message_is_measured_in_code_points() {
    let draft = |message: String| Draft { message, ..draft_to(&demo(), &["Alan"]) }.check();
    assert_eq!(draft("🎉".repeat(LONGEST_MESSAGE)), Ok(()));
    assert_eq!(draft("a".repeat(LONGEST_MESSAGE + 1)), Err(DraftProblem::MessageTooLong));
    for blank in [" \n\u{3000}", "\u{200b}", "\u{feff}\u{2800} \u{3164}"] {
        assert_eq!(draft(blank.into()), Err(DraftProblem::NoMessage));
    }
}

#[test]
fn a_write_in_doubt_is_read_back_until_it_is_known() {
    use StoreError::{Busy, Duplicate, NoAccess, Unreachable};
    let outcome = |error: StoreError, looks: &[StoreResult<Option<()>>]| {
        let (looks, pauses) = (std::cell::RefCell::new(looks.iter()), Pauses::default());
        let look = async || looks.borrow_mut().next().unwrap().clone();
        (block_on(write(async { Err(error) }, look, &pauses)), pauses.0.take())
    };
    assert_eq!(outcome(NoAccess, &[]), (Err(NoAccess), vec![]));
    assert_eq!(outcome(Duplicate, &[Ok(None)]), (Err(Duplicate), vec![]));
    assert_eq!(outcome(Unreachable, &[Ok(None), Ok(Some(()))]), (Ok(()), vec![1]));
    assert_eq!(outcome(Unreachable, &[const { Ok(None) }; 3]), (Err(Unreachable), vec![1, 2]));
    let outage = [vec![Err(Busy); 7], vec![Ok(Some(()))]].concat();
    assert_eq!(outcome(Unreachable, &outage), (Ok(()), vec![1, 2, 4, 8, 16, 30, 30]));
}

#[test]
fn several_recipients_make_one_card_with_a_team_each() {
    let store = demo();
    let card = sent(&store, &draft_to(&store, &["Alan", "Müller", "Alan"]));
    assert_eq!(
        card.rows().iter().map(|row| &row.team).collect::<Vec<_>>(),
        ["client-services", "finance"]
    );
    assert_eq!(block_on(newest_cards(&store, 1)).unwrap(), [card]);
}

#[test]
fn a_second_send_shows_what_the_first_stored() {
    let store = demo();
    let first = sent(&store, &draft_to(&store, &["Alan"]));
    for attempted in [false, true] {
        let edited = Draft { message: "Edited".into(), attempted, ..draft_to(&store, &["Alan"]) };
        assert_eq!(sent(&store, &edited), first);
    }
}

#[test]
fn nothing_is_written_when_one_recipient_is_the_giver() {
    let store = demo();
    let before = block_on(newest_cards(&store, 1));
    let outcome = block_on(send(
        &store,
        &programme(),
        &draft_to(&store, &["Alan", "Robin"]),
        &Pauses::default(),
    ));
    assert_eq!(outcome, Err(SendError::Draft(DraftProblem::ToOneself)));
    assert_eq!(block_on(newest_cards(&store, 1)), before);
}

#[test]
fn an_old_kudos_is_recalled_only_for_the_same_words() {
    let store = demo();
    let first = draft_to(&store, &["Alan"]);
    sent(&store, &first);
    let reminders = |message: &str, days_later: i64| {
        let draft = Draft { id: "next".into(), message: message.into(), ..first.clone() };
        block_on(thanked_lately(&store, &draft, now().days_earlier(-days_later))).unwrap().len()
    };
    assert_eq!(
        [reminders("New", 30), reminders("New", 31), reminders("Thank you!", 400)],
        [1, 0, 1]
    );
}
