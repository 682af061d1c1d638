use copilot_host::Host;
use copilot_host::testing::{FakeHost, settle};
use leptos::prelude::*;
use ui_kit::view;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{HtmlInputElement, KeyboardEvent, KeyboardEventInit};

use crate::*;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn show<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> (FakeHost, Host) {
    FakeHost::new("Test").show(&[BASE_STYLES], view)
}

fn input(card: &FakeHost, selector: &str) -> HtmlInputElement {
    card.find(selector).unchecked_into()
}

fn focused_id(card: &FakeHost) -> Option<String> {
    Some(card.shadow()?.active_element()?.id())
}

fn choices() -> Vec<Choice> {
    vec![Choice::new("a", "Apple"), Choice::new("b", "<b>Banana</b>")]
}

#[wasm_bindgen_test]
async fn a_busy_button_ignores_clicks_and_keeps_focus() {
    let clicks = RwSignal::new(0);
    let (card, _) = show(move || {
        let (busy, on_click) = (move || clicks.get() > 0, move || *clicks.write() += 1);
        view! { <Button id="send" label="Send" busy on_click /> }
    });
    _ = card.find("button").focus();
    card.find("button").click();
    card.click("button").await;
    assert_eq!(clicks.get(), 1);
    assert!(card.query("[aria-disabled=true]").is_some());
    assert_eq!(focused_id(&card).as_deref(), Some("send"));
}

#[wasm_bindgen_test]
async fn a_text_area_counts_code_points_and_never_cuts() {
    let value = RwSignal::new("a\r\nb".to_owned());
    let (card, _) = show(move || view! { <TextArea label="Message" value limit=3 /> });
    settle().await;
    assert_eq!(value.get(), "a\nb");

    card.enter("textarea", "😀😀😀").await;
    assert_eq!((card.text(".counter"), card.text(".problem")), ("3/3".into(), String::new()));
    card.enter("textarea", "😀😀😀 ").await;
    assert_eq!(card.text(".problem"), "Too long. Shorten it to 3 characters.");
    assert_eq!(input(&card, "[aria-invalid=true]").value(), "😀😀😀 ");

    value.set(String::new());
    settle().await;
    assert_eq!(input(&card, "textarea").value(), "");
}

#[wasm_bindgen_test]
async fn a_text_area_grows_instead_of_scrolling() {
    let value = RwSignal::new(String::new());
    let (card, _) = show(move || view! { <TextArea label="Message" value limit=9000 /> });
    card.enter("textarea", &format!("{}{}", "w".repeat(900), "\n".repeat(9))).await;
    let area = card.find("textarea");
    assert!(area.client_height() > 200);
    assert_eq!(area.scroll_height(), area.client_height());
}

#[wasm_bindgen_test]
fn the_enter_that_ends_a_composition_submits_nothing() {
    let entered = RwSignal::new(0);
    let (card, _) = show(move || {
        let (value, on_enter) = (RwSignal::default(), move || *entered.write() += 1);
        view! { <TextInput label="Name" value on_enter /> }
    });
    for (composing, key_code, expected) in [(true, 13, 0), (false, 229, 0), (false, 13, 1)] {
        let key = KeyboardEventInit::new();
        key.set_key("Enter");
        key.set_is_composing(composing);
        key.set_key_code(key_code);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &key);
        _ = card.find("input").dispatch_event(&event.expect("a key event"));
        assert_eq!(entered.get(), expected);
    }
}

#[wasm_bindgen_test]
async fn a_select_and_chips_follow_their_value_when_choices_come_late() {
    let (value, offered) = (RwSignal::new("b".to_owned()), RwSignal::new(Vec::new()));
    let (card, _) = show(move || {
        let on_change = move |key| value.set(key);
        view! {
            <Select label="Fruit" choices=move || offered.get() value on_change />
            <RadioChips label="Fruit" choices=move || offered.get() value on_change />
        }
    });
    offered.set(choices());
    settle().await;
    assert_eq!(input(&card, "select").value(), "b");
    assert_eq!(card.text("label:has(:checked)"), "<b>Banana</b>");

    card.click("input[value=a]").await;
    assert_eq!((value.get(), input(&card, "select").value()), ("a".into(), "a".into()));

    offered.update(|offered| offered.reverse());
    settle().await;
    assert_eq!(input(&card, "select").value(), "a");
    assert_eq!(card.text("label:has(:checked)"), "Apple");
}

#[wasm_bindgen_test]
async fn a_checkbox_can_be_set_back() {
    let checked = RwSignal::new(false);
    let (card, _) = show(
        move || view! { <Checkbox label="Hide me" checked on_change=move |on| checked.set(on) /> },
    );
    card.click("label").await;
    assert!(checked.get());
    checked.set(false);
    settle().await;
    assert!(!input(&card, "input").checked());
}

#[wasm_bindgen_test]
async fn focus_waits_for_an_element_to_appear() {
    let failed = RwSignal::new(false);
    let (card, host) = show(move || {
        move || {
            failed
                .get()
                .then(|| view! { <MessageBar id="failure" tone=Tone::Error text="Try again." /> })
        }
    });
    focus(host, "failure");
    failed.set(true);
    settle().await;
    assert_eq!(focused_id(&card).as_deref(), Some("failure"));
    assert_eq!(card.text("[role=alert]").trim(), "Try again.");
}

#[wasm_bindgen_test]
async fn a_repeated_announcement_changes_the_live_region_again() {
    let (card, host) = show(|| ());
    for _ in 0..2 {
        announce(host, "Saved");
        assert_eq!(card.text("[aria-live=polite]"), "");
        while card.text("[aria-live=polite]").is_empty() {
            settle().await;
        }
        assert_eq!(card.text("[aria-live=polite]"), "Saved");
    }
}
