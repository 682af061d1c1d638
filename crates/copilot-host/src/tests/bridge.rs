use wasm_bindgen_test::wasm_bindgen_test;

use super::card;
use crate::testing::{FakeHost, settle};
use crate::{FollowUp, MODEL_CONTEXT_LIMIT, SendState};

fn contexts(card: &FakeHost) -> String {
    let texts = "return link.calls.updateModelContextAsync.map(([update]) => update.content[0].text).join()";
    card.run(texts).as_string().expect("joined texts")
}

#[wasm_bindgen_test]
async fn a_follow_up_recovers_from_each_failure_and_is_sent_once() {
    let (card, host) = card("");
    let follow_up = FollowUp::new(host);
    for (answer, expected) in [
        ("async () => ({ isError: true })", SendState::Rejected),
        ("async () => { throw new Error() }", SendState::Unconfirmed),
        ("() => { throw new Error() }", SendState::Unconfirmed),
        ("async () => undefined", SendState::Sent),
    ] {
        card.run(&format!("link.answers.sendFollowUpMessageAsync = {answer}"));
        follow_up.send("Hello");
        follow_up.send("The second click");
        assert_eq!(follow_up.state(), SendState::Sending);
        settle().await;
        assert_eq!(follow_up.state(), expected);
    }
    follow_up.send("Too late");
    assert_eq!(card.follow_ups(), ["Hello"; 4]);
}

#[wasm_bindgen_test]
async fn model_context_goes_one_call_at_a_time_and_only_on_a_change() {
    let (card, host) = card(
        "link.answers.updateModelContextAsync = () => new Promise(done => link.finish = done)",
    );
    for text in ["first", "overtaken", "last"] {
        host.set_model_context(text);
        settle().await;
    }
    assert_eq!(contexts(&card), "first");
    card.change("link.finish()").await;
    card.change("link.finish()").await;
    host.set_model_context("last");
    settle().await;
    assert_eq!(contexts(&card), "first,last");
}

#[wasm_bindgen_test]
async fn model_context_that_failed_is_sent_again_only_when_set_again() {
    let (card, host) = card("link.answers.updateModelContextAsync = () => Promise.reject()");
    for expected in ["view", "view,view"] {
        host.set_model_context("view");
        settle().await;
        assert_eq!(contexts(&card), expected);
    }
}

#[wasm_bindgen_test]
async fn model_context_is_cut_at_a_line_or_else_a_character() {
    let wide = "語".repeat(MODEL_CONTEXT_LIMIT);
    for (text, expected) in [
        (format!("Totals\n{wide}"), "Totals".to_owned()),
        (wide, "語".repeat(MODEL_CONTEXT_LIMIT / 3)),
    ] {
        let (card, host) = card("");
        host.set_model_context(&text);
        settle().await;
        assert_eq!(contexts(&card), expected);
    }
}

#[wasm_bindgen_test]
async fn only_web_links_are_opened_and_a_refusal_is_reported() {
    let (card, host) = card("");
    assert!(!host.open_link("javascript:void 0").await);
    assert!(host.open_link("http://127.0.0.1/chat").await);
    assert_eq!(card.calls("openLinkAsync"), [r#"["http://127.0.0.1/chat"]"#]);
    card.run("link.answers.openLinkAsync = async () => ({ isError: true })");
    assert!(!host.open_link("http://127.0.0.1/chat").await);
}

#[wasm_bindgen_test]
async fn a_follow_up_waits_for_the_context_and_repeats_one_that_failed() {
    let (card, host) = card(
        "link.answers.updateModelContextAsync = () => new Promise((...ends) => [link.accept, link.fail] = ends)",
    );
    host.set_model_context("view");
    FollowUp::new(host).send("Summarise");
    settle().await;
    card.change("link.fail()").await;
    assert_eq!((contexts(&card), card.follow_ups().len()), ("view,view".into(), 0));
    card.change("link.accept()").await;
    assert_eq!(card.follow_ups(), ["Summarise"]);
}
