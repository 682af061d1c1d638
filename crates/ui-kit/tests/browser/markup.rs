use leptos::prelude::*;
use ui_kit::view;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::{Page, settle};

#[component]
fn Quote(children: Children) -> impl IntoView {
    view! { <q>{children()}</q> }
}

#[wasm_bindgen_test]
async fn signals_update_text_attributes_and_classes_in_place() {
    let clicks = RwSignal::new(0);
    let page = Page::show(move || {
        provide_context(1_u8);
        // A handler has its view's context.
        let click = move |_| *clicks.write() += expect_context::<u8>();
        view! {
            <button autofocus title=move || clicks.get() class:used={move || clicks.get() > 0} on:click=click>
                <Quote>"<i>" {move || clicks.get()}</Quote>
            </button>
            <svg viewBox="0 0 1 1"><rect /></svg>
        }
    });
    let button = page.find("button[autofocus][title='0']:not(.used)");
    button.click();
    settle().await;
    assert_eq!(page.find("button[title='1'].used"), button);
    assert_eq!(page.find("button > q").text_content().as_deref(), Some("<i>1"));
    let namespace = page.find("button + svg > rect").namespace_uri();
    assert_eq!(namespace.as_deref(), Some("http://www.w3.org/2000/svg"));
}

#[wasm_bindgen_test]
async fn a_replaced_view_keeps_its_place_and_stops_listening() {
    let (number, clicks) = (RwSignal::new(1), RwSignal::new(0));
    let page = Page::show(move || {
        let content = move || view! { <b on:click=move |_| *clicks.write() += 1>{number.get()}</b> <i>"!"</i> };
        view! { <p>"[" {content} "]"</p> }
    });
    let old = page.find("b");
    number.set(2);
    settle().await;
    assert_eq!(page.text(), "[2!]");
    old.click();
    page.find("b").click();
    assert_eq!(clicks.get_untracked(), 1);
}
