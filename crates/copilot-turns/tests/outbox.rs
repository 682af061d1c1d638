use copilot_turns::HostAnswer::{Accepted, Rejected, Unknown};
use copilot_turns::{Attempt, Outbox, SendState};

/// An outbox whose first attempt has passed its deadline.
fn overdue() -> (Outbox, Attempt) {
    let mut outbox = Outbox::default();
    let attempt = outbox.begin().expect("a new outbox is ready");
    outbox.answer(attempt, Unknown);
    (outbox, attempt)
}

#[test]
fn a_message_is_sent_once_and_only_acceptance_rules_out_a_retry() {
    for (answer, expected, retry) in [
        (Accepted, SendState::Sent, false),
        (Rejected, SendState::Rejected, true),
        (Unknown, SendState::Unconfirmed, true),
    ] {
        let mut outbox = Outbox::default();
        let attempt = outbox.begin().expect("a new outbox is ready");
        outbox.reset();
        assert_eq!(outbox.begin(), None, "one is on its way");
        outbox.answer(attempt, answer);
        assert_eq!(outbox.state(), expected);
        assert_eq!(outbox.begin().is_some(), retry);
    }
}

#[test]
fn a_late_answer_settles_the_doubt() {
    for (answer, expected) in [(Accepted, SendState::Sent), (Rejected, SendState::Rejected)] {
        let (mut outbox, attempt) = overdue();
        outbox.answer(attempt, answer);
        assert_eq!(outbox.state(), expected);
    }
}

#[test]
fn a_rejected_retry_says_nothing_of_the_first_attempt() {
    let (mut outbox, first) = overdue();
    let retry = outbox.begin().expect("a retry is allowed");
    outbox.answer(retry, Rejected);
    assert_eq!(outbox.state(), SendState::Unconfirmed);
    outbox.answer(first, Rejected);
    assert_eq!(outbox.state(), SendState::Rejected);
}

#[test]
fn a_late_answer_ends_a_retry_only_by_accepting() {
    for (late, expected) in [(Accepted, SendState::Sent), (Rejected, SendState::Sending)] {
        let (mut outbox, first) = overdue();
        let retry = outbox.begin().expect("a retry is allowed");
        outbox.answer(first, late);
        assert_eq!(outbox.state(), expected);
        outbox.answer(retry, Rejected);
        assert_eq!(outbox.state() == SendState::Sent, late == Accepted);
    }
}

#[test]
fn a_late_answer_is_not_taken_for_the_next_message() {
    let (mut outbox, first) = overdue();
    outbox.reset();
    assert!(outbox.begin().is_some());
    outbox.answer(first, Accepted);
    assert_eq!(outbox.state(), SendState::Sending);
}
