use copilot_host::say;
use copilot_host::testing::FakeHost;
use wasm_bindgen_test::wasm_bindgen_test;

use super::mount;
use crate::turns;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Drafts are stored by their arguments, so each test asks its own question.
fn choices(question: &str) -> FakeHost {
    let arguments = format!(r#"{{ question: "{question}", options: ["Soup", "Salad"] }}"#);
    FakeHost::new("ChoiceRelayShowChoices").arguments(&arguments).mount(mount)
}

#[wasm_bindgen_test]
async fn the_last_selection_is_sent_and_only_by_the_button() {
    let card = choices("Lunch?");
    card.click("button").await;
    card.click("[value=Soup]").await;
    card.click("[value=Salad]").await;
    assert!(card.follow_ups().is_empty());
    card.click("button").await;
    assert_eq!(card.follow_ups(), [turns::selection(say, "Salad")]);
}

#[wasm_bindgen_test]
async fn other_arguments_start_afresh_and_equal_ones_change_nothing() {
    let card = choices("Starter?");
    card.click("[value=Soup]").await;
    card.click("button").await;
    card.change("link.instance.properties = { ...link.instance.properties }").await;
    assert!(card.text("[role=status]").starts_with("Sent."));

    card.change("link.instance.properties.options = ['Soup', 'Bread', 'Olives']").await;
    assert!(card.query(":checked, :disabled, [role=status]").is_none());
    card.click("[value=Olives]").await;
    card.click("button").await;
    assert_eq!(card.follow_ups(), ["Soup", "Olives"].map(|option| turns::selection(say, option)));
}

#[wasm_bindgen_test]
async fn a_draft_and_then_its_sending_outlive_an_unmount() {
    choices("Dinner?").click("[value=Salad]").await;
    let replaced = choices("Dinner?");
    assert_eq!(replaced.text("label:has(:checked)"), "Salad");
    replaced.click("button").await;
    drop(replaced);
    assert!(
        choices("Dinner?").text("[role=alert]").starts_with("This may already be in the chat.")
    );
}

#[wasm_bindgen_test]
async fn an_adjustment_must_have_one_to_400_characters() {
    let card = FakeHost::new("ChoiceRelayShowNextAction").mount(mount);
    for (adjustment, sent) in [(" \n".into(), 0), ("😀".repeat(401), 0), ("😀".repeat(400), 1)]
    {
        card.enter("textarea", &adjustment).await;
        card.click("button").await;
        assert_eq!(card.follow_ups().len(), sent);
    }
}
