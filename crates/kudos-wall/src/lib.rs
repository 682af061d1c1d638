//! Everything that users see. A card starts with the compose form, and loads the wall, the launcher
//! and demo data as parts.

mod display;
mod model;
mod strip;
mod subject;
#[cfg(test)]
mod tests;
mod view;

use std::cell::Cell;
use std::rc::Rc;

use copilot_host::{DisplayMode, Host, Link, Mounted, Surface, intl, now};
use fluent_controls::BASE_STYLES;
use kudos_core::arguments::Purpose;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_core::placement::Layout;
use kudos_ui::parts::{self, Loading};
use kudos_ui::{App, Handover, InlineView, Source, lazy};
use leptos::prelude::*;
use ui_kit::{effect, keyed, view, when};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use model::Wall;
use view::Screen;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn mount(root: HtmlElement, link: Link) -> Mounted {
    copilot_host::mount(root, link, &[BASE_STYLES], || {
        let host = Host::current();
        let handover = Cell::new(Handover::received(host));
        let in_demo = RwSignal::new(App::is_demo_address(host));
        keyed(
            move || (host.arguments(), in_demo.get()),
            move |(_, is_demo)| {
                // Only the first state inherits, so a real draft never enters the demo.
                let handover = handover.take();
                if is_demo {
                    parts::preload("wall");
                    demo_card(host, in_demo, handover)
                } else {
                    real_card(host, in_demo, handover)
                }
            },
        )
    })
}

fn real_card(host: Host, in_demo: RwSignal<bool>, handover: Handover) -> AnyView {
    let app = App::start(host, Source::Microsoft365, handover);
    let demo = Loading::new(&["demo", "wall"]);
    effect(move || match (app.wants_demo(), demo.is_done()) {
        (true, true) => in_demo.set(true),
        (true, false) => demo.start(),
        (false, _) => {}
    });
    vec![when(move || app.wants_demo(), move || demo.trouble()), card(app)].into_any()
}

#[lazy(demo)]
fn demo_card(host: Host, in_demo: RwSignal<bool>, handover: Handover) -> AnyView {
    let mut demo = Demo::new(&intl::browser_time_zone(), || Timestamp(now()));
    demo.language = intl::preferred_language();
    let demo = Rc::new(demo);
    let app = App::start(host, Source::Demo(demo.clone(), demo), handover);
    effect(move || {
        if !app.demo_chosen.get() && !App::is_demo_address(host) {
            in_demo.set(false);
        }
    });
    // Even inline, since the banner that says that nothing is saved is there.
    screen(app)
}

/// The inline card, until the wall is first needed and has arrived.
fn card(app: App) -> AnyView {
    let host = app.session.host;
    let needs_wall = move || {
        host.surface() == Surface::Page
            || host.display_mode() == DisplayMode::Fullscreen
            || app.purpose == Purpose::Answer
            || app.colleague.with(Option::is_some)
    };
    let wall = Loading::new(&["wall"]);
    effect(move || {
        if needs_wall() && !wall.is_done() {
            wall.start();
        }
    });
    // A draft, a send and a receipt stay in reach, however the download goes.
    let shows_inline =
        move || !needs_wall() || app.purpose == Purpose::Compose || app.composing.get();
    let started_inline = !untrack(needs_wall);
    let meanwhile = move |shows_inline| match shows_inline {
        true => {
            vec![when(needs_wall, move || wall.trouble()), view! { <InlineView app /> }].into_any()
        }
        false => wall.placeholder(),
    };
    keyed(
        move || (!wall.is_done()).then(|| started_inline || shows_inline()),
        move |waiting| waiting.map_or_else(|| screen(app), meanwhile),
    )
}

#[lazy(wall)]
fn screen(app: App) -> AnyView {
    kudos_ui::parse_replies_in_wasm();
    ui_kit::use_styles(fluent_controls::TEAMS_STYLES);
    match untrack(|| app.session.layout()) {
        Layout::Wall => view! { <Screen wall=Wall::new(app) /> },
        Layout::Strip => strip::strip(app),
        Layout::Display => display::office_display(app),
    }
}
