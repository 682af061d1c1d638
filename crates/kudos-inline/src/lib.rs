//! The module that every kudos card starts with: the compose card and the launcher, and no more.
//!
//! For anything else it hands over to `kudos-wall`, which is a later download.

use copilot_host::{DisplayMode, Host, Link, Mounted};
use fluent_controls::{BASE_STYLES, Skeleton};
use kudos_core::arguments::Purpose;
use kudos_ui::{App, Handover, InlineView, Source, modules};
use leptos::prelude::*;
use ui_kit::{effect, keyed, view};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Smaller than the standard allocator. It wastes more memory, which a card can afford.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn mount(root: HtmlElement, link: Link) -> Mounted {
    copilot_host::mount(root, link, &[BASE_STYLES], || {
        let host = Host::current();
        keyed(move || host.arguments(), move |_| card(host))
    })
}

fn card(host: Host) -> AnyView {
    let is_fullscreen = move || host.display_mode() == DisplayMode::Fullscreen;
    if is_fullscreen()
        || App::is_demo_address(host)
        || App::arguments(host).purpose() == Purpose::Answer
    {
        host.switch_to(modules::WALL, String::new);
        return view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> };
    }

    let app = App::start(host, Source::Microsoft365, Handover::default());
    let mut has_asked = false;
    effect(move || {
        let needs_wall = is_fullscreen() || app.wants_demo() || app.colleague.with(Option::is_some);
        // Switching would cut a send short. One that is only being read back goes on in the wall.
        let compose = app.composer.state();
        let can_switch = needs_wall && (!compose.is_writing() || compose.known.is_unconfirmed);
        if !std::mem::replace(&mut has_asked, can_switch) && can_switch {
            app.switch_to(modules::WALL);
        }
    });
    view! { <InlineView app /> }
}
