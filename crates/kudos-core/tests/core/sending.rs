use futures::executor::block_on;
use kudos_core::demo::Demo;
use kudos_core::directory::{Directory, NameQuery};
use kudos_core::draft::{Draft, DraftProblem, LONGEST_MESSAGE};
use kudos_core::kudos::Card;
use kudos_core::send::{SendError, send, thanked_lately};
use kudos_core::store::newest_cards;

use crate::support::{demo, now, programme};

pub fn draft_to(store: &Demo, names: &[&str]) -> Draft {
    let mut draft = Draft {
        id: "abc".into(),
        message: "Thank you!".into(),
        value: "teamwork".into(),
        ..Draft::default()
    };
    for name in names {
        draft.add(
            block_on(store.search(&NameQuery::parse(name).unwrap())).unwrap().people.remove(0),
            None,
        );
    }
    draft
}

pub fn sent(store: &Demo, draft: &Draft) -> Card {
    block_on(send(store, &programme(), draft)).unwrap().card.unwrap()
}

#[test]
fn a_message_is_measured_in_code_points() {
    let draft =
        |message: String| Draft { message, ..draft_to(&demo(), &["Alan"]) }.check(&programme());
    assert_eq!(draft("🎉".repeat(LONGEST_MESSAGE)), Ok(()));
    assert_eq!(draft("a".repeat(LONGEST_MESSAGE + 1)), Err(DraftProblem::MessageTooLong));
    assert_eq!(draft(" \n\u{3000}".into()), Err(DraftProblem::NoMessage));
}

#[test]
fn a_retired_value_cannot_be_given() {
    let mut programme = programme();
    programme.settings.values[0].retired = true;
    assert_eq!(draft_to(&demo(), &["Alan"]).check(&programme), Err(DraftProblem::NoValue));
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
    let outcome = block_on(send(&store, &programme(), &draft_to(&store, &["Alan", "Robin"])));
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
