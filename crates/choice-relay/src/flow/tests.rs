use copilot_turns::{HostAnswer, SendState};

use super::{Flow, Lookalikes};

/// Opens a card, chooses, and saves it after `then`.
fn choose(cards: &mut Lookalikes, frame: &str, draft: &str, then: impl FnOnce(&mut Flow)) {
    let mut flow = cards.open(frame);
    flow.choose_again();
    flow.edit(draft);
    then(&mut flow);
    cards.save(frame, &flow);
}

fn send(flow: &mut Flow, answer: Option<HostAnswer>) {
    let attempt = flow.send().expect("the card can send");
    if let Some(answer) = answer {
        flow.answer(attempt, answer);
    }
}

/// Replaces a frame, with only JSON in between.
fn reload(cards: &mut Lookalikes, frame: &str) -> Flow {
    cards.release(frame);
    let json = serde_json::to_string(cards).expect("the cards are JSON");
    *cards = serde_json::from_str(&json).expect("they read back");
    cards.open(frame)
}

fn shown(flow: &Flow) -> (&str, SendState, Option<&str>) {
    (flow.draft(), flow.send_state(), flow.offer())
}

#[test]
fn a_draft_survives_its_own_frame_and_is_only_offered_to_another_card() {
    let mut cards = Lookalikes::default();
    choose(&mut cards, "first", "Soup", |_| {});
    assert_eq!(shown(&cards.open("second")), ("", SendState::Ready, Some("Soup")));
    assert_eq!(shown(&reload(&mut cards, "second")), ("", SendState::Ready, Some("Soup")));
    assert_eq!(shown(&reload(&mut cards, "first")), ("Soup", SendState::Ready, None));
}

#[test]
fn when_two_frames_go_together_neither_draft_is_adopted() {
    let mut cards = Lookalikes::default();
    choose(&mut cards, "first", "Soup", |_| {});
    choose(&mut cards, "second", "Salad", |_| {});
    cards.release("first");
    cards.release("second");
    for frame in ["third", "fourth"] {
        assert_eq!(shown(&cards.open(frame)), ("", SendState::Ready, Some("Salad")));
    }
}

#[test]
fn what_may_be_in_the_chat_is_unconfirmed_in_every_later_frame() {
    for answer in [None, Some(HostAnswer::Unknown), Some(HostAnswer::Accepted)] {
        let mut cards = Lookalikes::default();
        choose(&mut cards, "first", "Soup", |flow| send(flow, answer));
        for flow in [reload(&mut cards, "first"), reload(&mut cards, "first"), cards.open("second")]
        {
            assert_eq!(shown(&flow), ("Soup", SendState::Unconfirmed, None), "{answer:?}");
        }
    }
}

#[test]
fn a_rejected_message_comes_back_as_a_draft() {
    let mut cards = Lookalikes::default();
    choose(&mut cards, "first", "Soup", |flow| send(flow, Some(HostAnswer::Rejected)));
    assert_eq!(shown(&reload(&mut cards, "first")), ("Soup", SendState::Ready, None));
}

#[test]
fn another_cards_draft_does_not_erase_the_memory_of_a_send() {
    let mut cards = Lookalikes::default();
    choose(&mut cards, "first", "Soup", |flow| send(flow, Some(HostAnswer::Accepted)));
    choose(&mut cards, "second", "Salad", |_| {});
    assert_eq!(shown(&reload(&mut cards, "first")), ("Soup", SendState::Unconfirmed, None));
    assert_eq!(shown(&reload(&mut cards, "second")), ("Salad", SendState::Ready, None));
}

#[test]
fn choosing_the_same_again_brings_the_warning_back_after_a_reload() {
    let mut cards = Lookalikes::default();
    choose(&mut cards, "first", "Soup", |flow| {
        send(flow, Some(HostAnswer::Unknown));
        flow.choose_again();
    });
    assert_eq!(shown(&reload(&mut cards, "first")), ("Soup", SendState::Unconfirmed, None));
}

#[test]
fn a_late_acceptance_never_confirms_another_choice() {
    let mut flow = Flow::default();
    flow.edit("Soup");
    let attempt = flow.send().expect("the card can send");
    flow.answer(attempt, HostAnswer::Unknown);
    flow.edit("Salad");
    assert_eq!(flow.draft(), "Soup");
    flow.choose_again();
    flow.edit("Salad");
    flow.answer(attempt, HostAnswer::Accepted);
    assert_eq!(shown(&flow), ("Salad", SendState::Ready, None));
}
