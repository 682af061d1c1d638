use leptos::prelude::*;
use ui_kit::{keyed, view, when};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::{Page, settle};

#[wasm_bindgen_test]
async fn only_a_new_key_redraws() {
    let (number, other) = (RwSignal::new(1), RwSignal::new("a"));
    let page = Page::show(move || {
        keyed(move || number.get() / 10, move |tens| view! { <b>{tens} {other.get()}</b> })
    });
    let first = page.find("b");
    number.set(2);
    other.set("b");
    settle().await;
    assert_eq!((page.find("b"), page.text().as_str()), (first, "0a"));
    number.set(10);
    settle().await;
    assert_eq!(page.text(), "1b");
}

#[wasm_bindgen_test]
async fn a_view_of_any_shape_is_replaced_and_stays_live() {
    type Shape = fn(u8, RwSignal<u8>) -> AnyView;
    let shapes: [(&str, Shape); 5] = [
        ("siblings", |key, live| view! { <b>{key}</b> <i>{live}</i> }),
        ("text and an element", |key, live| view! { {move || key} <b>{live}</b> }),
        ("a closure", |key, live| view! { {move || view! { <b>{key} {live.get()}</b> }} }),
        ("a redraw", |key, live| {
            keyed(move || live.get(), move |live| view! { <b>{key} {live}</b> })
        }),
        ("Leptos's own", |key, live| leptos::view! { <b>{key} {live}</b> }.into_any()),
    ];
    for (name, shape) in shapes {
        let (key, live) = (RwSignal::new(1), RwSignal::new(1));
        let page = Page::show(
            move || view! { <p>"[" {keyed(move || key.get(), move |key| shape(key, live))} "]"</p> },
        );
        for next in 2..4 {
            let old = page.find("b");
            key.set(next);
            settle().await;
            assert_ne!(page.find("b"), old, "{name}");
            live.set(next);
            settle().await;
            assert_eq!(page.text(), format!("[{next}{next}]"), "{name}");
        }
    }
}

#[wasm_bindgen_test]
async fn a_view_that_goes_is_cleaned_up_and_can_come_back() {
    let (shown, cleanups) = (RwSignal::new(true), RwSignal::new(0));
    let draw = move || {
        on_cleanup(move || *cleanups.write() += 1);
        "here"
    };
    let page = Page::show(move || when(move || shown.get(), draw));
    for (show, text) in [(false, ""), (true, "here")] {
        shown.set(show);
        settle().await;
        assert_eq!((page.text().as_str(), cleanups.get_untracked()), (text, 1));
    }
}
