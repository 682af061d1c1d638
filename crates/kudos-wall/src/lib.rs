//! Everything that users see: the wall, the answer card, demo data, and the inline cards again, so
//! that a card that has loaded this module never has to switch back.

mod model;
#[cfg(test)]
mod tests;
mod view;

use std::cell::Cell;
use std::rc::Rc;

use copilot_host::{Host, Link, Mounted, intl, now};
use fluent_controls::BASE_STYLES;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_ui::{App, Handover, Source};
use leptos::prelude::*;
use ui_kit::{effect, keyed, view};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use model::Wall;
use view::Screen;

#[wasm_bindgen]
pub fn mount(root: HtmlElement, link: Link) -> Mounted {
    copilot_host::mount(root, link, &[BASE_STYLES], || {
        let host = Host::current();
        let handover = Cell::new(Handover::received(host));
        let in_demo = RwSignal::new(App::is_demo_address(host));
        keyed(
            move || (host.arguments(), in_demo.get()),
            // Only the first state inherits, so a real draft never enters the demo.
            move |_| start(host, in_demo, handover.take()),
        )
    })
}

fn start(host: Host, in_demo: RwSignal<bool>, handover: Handover) -> impl IntoView {
    let demo =
        in_demo.get().then(|| Rc::new(Demo::new(&intl::browser_time_zone(), || Timestamp(now()))));
    let source = demo.map_or(Source::Microsoft365, |demo| Source::Demo(demo.clone(), demo));
    let app = App::start(host, source, handover);
    effect(move || {
        if app.wants_demo() {
            in_demo.set(true);
        } else if app.session.is_demo && !app.demo_chosen.get() && !App::is_demo_address(host) {
            in_demo.set(false);
        }
    });
    view! { <Screen wall=Wall::new(app) /> }
}
