use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use ui_kit::{effect, use_styles};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{MutationObserver, MutationObserverInit};

use super::card;
use crate::storage::TAB;
use crate::testing::{FakeHost, painted, settle};
use crate::{DisplayMode, Host, Surface, Theme, User, js};

#[wasm_bindgen_test]
async fn unchanged_renders_wake_nothing_and_touch_no_dom() {
    let runs = Rc::new(Cell::new(0));
    let counted = Rc::clone(&runs);
    let (card, _) = FakeHost::new("Test").arguments(r#"{"a":[1]}"#).show(&[], move || {
        let host = Host::current();
        effect(move || {
            _ = (host.theme(), host.display_mode(), host.offers_fullscreen(), host.arguments());
            counted.set(counted.get() + 1);
        });
    });
    let observer =
        MutationObserver::new(js_sys::Function::new_no_args("").unchecked_ref()).expect("observer");
    let options: MutationObserverInit = js::parse(r#"{"attributes":true}"#).unchecked_into();
    observer.observe_with_options(&card.find(".app"), &options).expect("observing");

    card.run("link.instance.properties = { a: [1] }");
    (0..1000).for_each(|_| card.update());
    assert_eq!(observer.take_records().length(), 0);
    settle().await;
    assert_eq!(runs.get(), 1);

    card.change("link.instance.properties.a.push(2)").await;
    assert_eq!(runs.get(), 2);
}

#[wasm_bindgen_test]
async fn the_view_follows_the_hosts_theme_and_mode_but_not_a_request() {
    let (card, host) = card("");
    host.request_fullscreen();
    settle().await;
    assert_eq!(card.calls("requestDisplayModeAsync"), [r#"["fullscreen"]"#]);
    assert_eq!(host.display_mode(), DisplayMode::Inline);

    card.change("link.instance.hostContext = { theme: 'dark', displayMode: 'fullscreen' }").await;
    assert_eq!((host.theme(), host.display_mode()), (Theme::Dark, DisplayMode::Fullscreen));
    assert!(!host.offers_fullscreen());
    assert!(card.query("[data-theme=dark][data-mode=fullscreen][lang=en]").is_some());
}

#[wasm_bindgen_test]
async fn every_host_field_may_be_missing() {
    let (card, host) = card("for (const key in link) delete link[key]");
    host.request_fullscreen();
    host.set_model_context("Looking at nothing");
    painted().await;
    assert_eq!(card.text(".app"), "A card");
    assert_eq!((host.theme(), host.surface()), (Theme::Light, Surface::Copilot));
    assert_eq!((host.user(), host.web_url()), (User::default(), None));
    assert!(!host.open_link("http://127.0.0.1/").await);
}

#[wasm_bindgen_test]
async fn a_web_part_takes_its_sites_colours_and_asks_for_no_size() {
    let (card, host) = card("link.surface = 'page'; delete link.instance.hostContext");
    card.change("link.theme = { isInverted: true, palette: { themePrimary: '#a4262c' } }").await;
    painted().await;
    let style = web_sys::HtmlElement::style(&card.find(".app"));
    assert_eq!(style.get_property_value("--siteBrand").as_deref(), Ok("#a4262c"));
    assert_eq!(host.theme(), Theme::Dark);
    assert!(card.calls("requestSizeChangeAsync").is_empty());
}

#[wasm_bindgen_test]
async fn each_inline_height_is_requested_once() {
    let (card, _) = FakeHost::new("Test").show(&[".app { height: 99.5px }"], || ());
    let resize = async |css: &str| {
        card.find(".app").set_attribute("style", css).expect("a style");
        painted().await;
    };
    resize("").await;
    resize("width: 200px").await;
    resize("height: 150px").await;
    card.change("link.instance.hostContext.displayMode = 'fullscreen'").await;
    resize("height: 900px").await;
    resize("height: 150px").await;
    card.change("link.instance.hostContext.displayMode = 'inline'").await;
    painted().await;
    let heights = card.run("return link.calls.requestSizeChangeAsync.map(call => call[1]).join()");
    assert_eq!(heights, "100,150,150");
}

#[wasm_bindgen_test]
async fn unmounting_ends_tasks_and_removes_only_its_own_dom() {
    let ((mut first, host), (second, _)) = (card(""), card(""));
    let held = Rc::new(());
    let in_task = Rc::clone(&held);
    host.task().run(async move {
        host.sleep(60_000).await;
        drop(in_task);
    });
    settle().await;
    assert_eq!(Rc::strong_count(&held), 2);

    let state = Rc::downgrade(&host.state());
    first.unmount();
    settle().await;
    assert_eq!((Rc::strong_count(&held), state.strong_count()), (1, 0));
    assert!(first.shadow().is_none());
    assert_eq!(second.text(".app"), "A card");
    assert_eq!(host.alias(), "", "a late call finds an empty host");
}

#[wasm_bindgen_test]
fn the_handover_is_taken_when_the_shim_asks() {
    let (card, host) = card("link.handover = 'from before'");
    let draft = RwSignal::new("early");
    host.switch_to("kudos-wall", move || draft.get().into());
    draft.set("late");
    let handed =
        card.run("const [module, take] = link.calls.switchTo[0]; return module + ' ' + take()");
    assert_eq!(handed, "kudos-wall late");
    assert_eq!(host.handover().as_deref(), Some("from before"));
}

#[wasm_bindgen_test]
fn a_style_sheet_is_adopted_once() {
    let (card, _) = FakeHost::new("Test").show(&["a{}"], || ["b{}", "a{}", "b{}"].map(use_styles));
    let sheets = js::get(&card.shadow().expect("mounted"), "adoptedStyleSheets.length");
    assert_eq!(sheets, 2);
}

#[wasm_bindgen_test]
fn storage_that_is_full_keeps_nothing_and_does_not_throw() {
    TAB.set("draft", "Thanks");
    TAB.set("huge", &"x".repeat(6_000_000));
    assert_eq!((TAB.get("draft").as_deref(), TAB.get("huge")), (Some("Thanks"), None));
    TAB.remove("draft");
    assert_eq!(TAB.get("draft"), None);
}
