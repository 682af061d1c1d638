use leptos::prelude::*;
use ui_kit::view;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::Host;
use crate::testing::{FakeHost, settle};

#[component]
fn Quote(children: Children) -> impl IntoView {
    view! { <q>{children()}</q> }
}

#[wasm_bindgen_test]
async fn signals_update_text_attributes_and_classes_in_place() {
    let clicks = RwSignal::new(0);
    let (card, _) = FakeHost::new("Test").show(&[], move || {
        let click = move |_| {
            assert_eq!(Host::current().alias(), "Test", "a handler has its view's context");
            *clicks.write() += 1;
        };
        view! {
            <button autofocus title=move || clicks.get() class:used={move || clicks.get() > 0} on:click=click>
                <Quote>"<i>" {move || clicks.get()}</Quote>
            </button>
            <svg viewBox="0 0 1 1"><rect /></svg>
        }
    });
    let button = card.find("button[autofocus][title='0']:not(.used)");
    card.click("button").await;
    assert_eq!(card.find("button[title='1'].used"), button);
    assert_eq!(card.text("button > q"), "<i>1");
    let namespace = card.find("button + svg > rect").namespace_uri();
    assert_eq!(namespace.as_deref(), Some("http://www.w3.org/2000/svg"));
}

#[wasm_bindgen_test]
async fn a_replaced_view_keeps_its_place_and_stops_listening() {
    let (page, clicks) = (RwSignal::new(1), RwSignal::new(0));
    let (card, _) = FakeHost::new("Test").show(&[], move || {
        let content =
            move || view! { <b on:click=move |_| *clicks.write() += 1>{page.get()}</b> <i>"!"</i> };
        view! { <p>"[" {content} "]"</p> }
    });
    let old = card.find("b");
    page.set(2);
    settle().await;
    assert_eq!(card.text("p"), "[2!]");
    old.click();
    card.click("b").await;
    assert_eq!(clicks.get(), 1);
}
