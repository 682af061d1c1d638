//! The module through its real `mount`, on a host whose SharePoint has nothing set up.

use copilot_host::testing::{FakeHost, settle};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const ALAN: &str = r#"{"recipient":"Alan Partridge","message":"Thank you."}"#;

fn host(arguments: &str) -> FakeHost {
    FakeHost::new("KudosWall").with("sessionStorage.clear()").arguments(arguments)
}

async fn until(card: &FakeHost, selector: &str) {
    for _ in 0..500 {
        if card.query(selector).is_some() {
            return;
        }
        settle().await;
    }
    panic!("nothing came to match {selector}");
}

async fn in_demo(arguments: &str) -> FakeHost {
    let card = host(arguments).mount(crate::mount);
    until(&card, ".message-bar button").await;
    assert_eq!(card.text(".message-bar button"), "Try with demo data");
    card.click(".message-bar button").await;
    card
}

#[wasm_bindgen_test]
async fn a_demo_kudos_goes_from_the_card_to_the_wall() {
    let card = in_demo(ALAN).await;
    until(&card, ".recipient select").await;
    card.enter("textarea", "<img src=x> stays text").await;
    card.click(".primary").await;
    until(&card, "#receipt").await;
    assert_eq!(card.text("#receipt"), "Kudos sent to Alan Partridge");

    card.change("link.instance.hostContext.displayMode = 'fullscreen'").await;
    // What is new for the viewer comes before it.
    until(&card, ".feed li:last-child article").await;
    assert!(card.text(".feed").contains("<img src=x> stays text"));
    assert!(card.text(".message-bar").contains("nothing is saved"));
    let told = card.calls("updateModelContextAsync");
    assert!(told.iter().any(|call| call.contains("their kudos was sent")), "{told:?}");
    assert!(told.iter().all(|call| call.contains("demo data")), "{told:?}");
}

#[wasm_bindgen_test]
async fn asking_for_the_wall_changes_nothing_until_the_host_agrees() {
    let card = in_demo("{}").await;
    until(&card, "article").await;
    card.click("#give + button").await;
    assert_eq!(card.calls("requestDisplayModeAsync"), [r#"["fullscreen"]"#]);
    assert_eq!(card.text("h2"), "Newest kudos");
}

#[wasm_bindgen_test]
async fn a_draft_is_handed_over_only_to_its_own_arguments() {
    let first = host(ALAN).mount(crate::mount);
    first.enter("textarea", "My own words").await;
    until(&first, ".message-bar button").await;
    first.click(".message-bar button:nth-of-type(2)").await;
    let handover =
        first.run("return JSON.stringify(link.calls.switchTo[0][1]())").as_string().unwrap();

    for (arguments, expected) in
        [(ALAN, "My own words"), (r#"{"recipient":"Ana","message":"For Ana"}"#, "For Ana")]
    {
        let next = host(arguments).with(&format!("link.handover = {handover}")).mount(crate::mount);
        assert_eq!(next.find(".growing").get_attribute("data-text").as_deref(), Some(expected));
    }
}

#[wasm_bindgen_test]
async fn a_host_with_nothing_still_gets_a_card() {
    let card = host(ALAN)
        .with("link.instance.hostContext = link.instance.context = undefined")
        .mount(crate::mount);
    until(&card, "[role=alert]").await;
    assert!(card.text("[role=alert]").contains("Open this in Copilot"));
    assert!(card.query("textarea").is_some());
}
