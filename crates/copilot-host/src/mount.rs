use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use ui_kit::{provide_style_root, use_styles};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShadowRoot};

use crate::frame::Frame;
use crate::host::State;
use crate::{Host, Link, intl, js};

thread_local! {
    /// The shim makes a wasm instance for each mount, so there is one link to report a panic to,
    /// and to ask for a part.
    static LINK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub(crate) fn current_link() -> JsValue {
    LINK.with_borrow(JsValue::clone)
}

/// A mounted view. The shim's `free()` drops it, which releases everything that the view holds.
#[wasm_bindgen]
pub struct Mounted {
    state: Rc<State>,
    view: Option<Box<dyn Any>>,
}

#[wasm_bindgen]
impl Mounted {
    /// Takes in the host's current context. The host may call this thousands of times.
    pub fn update(&self) {
        self.state.refresh();
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        if let Some(last_words) = self.state.last_words.take().and_then(|words| words.upgrade()) {
            last_words();
        }
        // Before the signals go, so that a blur caused by removing the DOM still finds its handler's.
        self.state.frame.take();
        let owner = self.state.owner.take();
        self.view = None;
        if let Some(owner) = owner {
            owner.cleanup();
        }
        for request in js_sys::Array::from(&self.state.requests).iter() {
            _ = js::call(&request, "abort", &[]);
        }
        LINK.take();
    }
}

/// Mounts `view` in a shadow root under `root`, with `styles` applied and a [`Host`] in context.
///
/// The view's container has the class `app` and the attributes `lang`, `dir`, `data-theme` (`light`, `dark`),
/// `data-mode` (`inline`, `fullscreen`) and `data-surface` (`copilot`, `page`). In Teams it also has
/// `data-teams`, and `data-contrast="high"` under that theme.
pub fn mount<V: IntoView + 'static>(
    root: HtmlElement,
    link: Link,
    styles: &[&'static str],
    view: impl FnOnce() -> V + 'static,
) -> Mounted {
    let (state, app, shadow) = prepare(&root, link.into()).unwrap_throw();
    let styles = styles.to_vec();
    let shared = Rc::clone(&state);
    let handle = mount_to(app, move || {
        shared.owner.replace(Owner::current());
        Host::provide(shared);
        provide_style_root(shadow);
        styles.into_iter().for_each(use_styles);
        view()
    });
    Mounted { state, view: Some(Box::new(handle)) }
}

fn prepare(root: &HtmlElement, link: JsValue) -> Option<(Rc<State>, HtmlElement, ShadowRoot)> {
    report_panics_to(&link);
    intl::follow_locale(&link);
    let state = Rc::new(State { link, ..State::default() });
    let frame = Frame::new(root, &state.link, state.on_page()).ok()?;
    let (app, shadow) = (frame.app.clone().unchecked_into(), frame.shadow.clone());
    state.frame.replace(Some(frame));
    state.refresh();
    Some((state, app, shadow))
}

fn report_panics_to(link: &JsValue) {
    LINK.set(link.clone());
    // The test runner needs its own hook to show why a test failed.
    if cfg!(any(test, feature = "testing")) {
        return;
    }
    std::panic::set_hook(Box::new(|panic| {
        _ = js::call(&current_link(), "crashed", &[&panic.to_string().into()]);
    }));
}
