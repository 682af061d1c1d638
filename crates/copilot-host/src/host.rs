use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use leptos::tachys::renderer::dom::Dom;
use ui_kit::Task;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::frame::Frame;
use crate::model_context::ModelContext;
use crate::watched::Watched;
use crate::{Arguments, js};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplayMode {
    Inline,
    Fullscreen,
}

/// Where the component runs: in a Copilot conversation, or as a web part on a SharePoint page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Copilot,
    Page,
}

/// Everything that belongs to one mount.
#[derive(Default)]
pub(crate) struct State {
    pub link: JsValue,
    /// Absent once unmounted.
    pub frame: RefCell<Option<Frame>>,
    pub owner: RefCell<Option<Owner>>,
    pub dark: Watched<bool>,
    pub fullscreen: Watched<bool>,
    pub offers_fullscreen: Watched<bool>,
    pub arguments: Watched<Arguments>,
    pub model_context: ModelContext,
    /// The `AbortController` of each request under way.
    pub requests: js_sys::Set,
    pub ids_issued: Cell<u32>,
    pub last_words: RefCell<Option<Weak<dyn Fn()>>>,
}

/// The component's way to its host. Accessors marked reactive subscribe, as reading a signal does,
/// and notify only on a real change however often the host renders.
///
/// After unmounting, the host reads as one with every field missing, and its futures never resume.
#[derive(Clone, Copy)]
pub struct Host(StoredValue<Rc<State>, LocalStorage>);

impl Host {
    pub(crate) fn provide(state: Rc<State>) {
        provide_context(Self(StoredValue::new_local(state)));
    }

    /// Call this while a component is being built, and move the copy into handlers and tasks.
    pub fn current() -> Self {
        use_context().unwrap_or_else(|| wasm_bindgen::throw_str("no view is being built"))
    }

    pub(crate) fn state(self) -> Rc<State> {
        self.0.try_get_value().unwrap_or_default()
    }

    pub(crate) fn get(self, path: &str) -> JsValue {
        js::get(&self.state().link, path)
    }

    pub(crate) fn text(self, path: &str) -> Option<String> {
        js::text(&self.state().link, path)
    }

    /// Which of the module's components this is.
    pub fn alias(self) -> String {
        self.text("alias").unwrap_or_default()
    }

    pub fn surface(self) -> Surface {
        match self.state().on_page() {
            true => Surface::Page,
            false => Surface::Copilot,
        }
    }

    /// Reactive.
    pub fn theme(self) -> Theme {
        match self.state().dark.get() {
            true => Theme::Dark,
            false => Theme::Light,
        }
    }

    /// Reactive. Always inline on a page.
    pub fn display_mode(self) -> DisplayMode {
        match self.state().fullscreen.get() {
            true => DisplayMode::Fullscreen,
            false => DisplayMode::Inline,
        }
    }

    /// Reactive: whether the host lists fullscreen among its modes.
    pub fn offers_fullscreen(self) -> bool {
        self.state().offers_fullscreen.get()
    }

    /// Reactive: the tool's arguments, or a web part's properties.
    pub fn arguments(self) -> Arguments {
        self.state().arguments.get()
    }

    /// What the module mounted before this one passed on.
    pub fn handover(self) -> Option<String> {
        self.text("handover")
    }

    /// Has the shim load another module in place of this one, which stays live until then.
    /// `handover` runs at the last moment, so it sees what the user typed meanwhile.
    pub fn switch_to(self, module: &str, handover: impl Fn() -> String + 'static) {
        let handover = move || {
            if self.is_mounted() { handover() } else { String::new() }
        };
        let handover = Closure::<dyn Fn() -> String>::new(handover).into_js_value();
        _ = js::call(&self.state().link, "switchTo", &[&module.into(), &handover]);
    }

    /// An element id, or a radio group's name, that nothing else in this instance has.
    /// The shadow root keeps it apart from other instances' ids.
    pub fn unique_id(self) -> String {
        let issued = &self.state().ids_issued;
        issued.set(issued.get() + 1);
        format!("id{}", issued.get())
    }

    /// The element that holds the view, inside the shadow root.
    pub fn root(self) -> Option<Element> {
        let state = self.state();
        let frame = state.frame.borrow();
        frame.as_ref().map(|frame| frame.app.clone())
    }

    /// A task that lasts until the module is unmounted, even if the view that started it goes.
    pub fn task(self) -> Task {
        // Once unmounted there is no owner, and a task of one that is dropped at once runs nothing.
        self.owner().unwrap_or_default().with(Task::default)
    }

    /// Runs `last_words` when the module is unmounted or its frame goes, unless the current view has
    /// gone before. The view's signals can still be read then.
    pub fn on_leaving(self, last_words: impl Fn() + 'static) {
        let last_words: Rc<dyn Fn()> = Rc::new(last_words);
        self.state().last_words.replace(Rc::downgrade(&last_words).into());
        let on_page_hide = Rc::clone(&last_words);
        let listener = Dom::add_event_listener(
            window().unchecked_ref(),
            "pagehide",
            Box::new(move |_| on_page_hide()),
        );
        StoredValue::new_local((last_words, listener));
    }

    /// Waits. Dropping the future clears its timer.
    pub async fn sleep(self, milliseconds: u32) {
        gloo_timers::future::TimeoutFuture::new(milliseconds).await;
        self.while_mounted().await;
    }

    /// Calls an asynchronous method of the host.
    pub(crate) async fn ask(
        self,
        target: &JsValue,
        method: &str,
        arguments: &[&JsValue],
    ) -> Result<JsValue, JsValue> {
        let answer = js::settle(js::call(target, method, arguments)).await;
        self.while_mounted().await;
        answer
    }

    /// Never resumes after unmounting, when the caller's signals are gone and reading them would panic.
    pub(crate) async fn while_mounted(self) {
        if !self.is_mounted() {
            std::future::pending::<()>().await;
        }
    }

    fn is_mounted(self) -> bool {
        self.state().owner.borrow().is_some()
    }

    fn owner(self) -> Option<Owner> {
        self.state().owner.borrow().clone()
    }
}

impl State {
    pub fn on_page(&self) -> bool {
        js::is(&self.link, "surface", "page")
    }

    /// Reads the host's context again. Touches nothing if nothing has changed.
    pub fn refresh(&self) {
        let context = js::get(&self.link, "instance.hostContext");
        let site_theme = js::get(&self.link, "theme");
        let dark =
            js::is(&context, "theme", "dark") || js::get(&site_theme, "isInverted").is_truthy();
        let modes = js::get(&context, "availableDisplayModes");
        let offered = js::call(&modes, "includes", &[&"fullscreen".into()]);
        let fullscreen = js::is(&context, "displayMode", "fullscreen");

        self.dark.set(dark);
        self.offers_fullscreen.set(offered.is_ok_and(|offered| offered.is_truthy()));
        self.arguments.set(Arguments::read(&js::get(&self.link, "instance.properties")));
        let mode_changed = self.fullscreen.set(fullscreen);
        if let Some(frame) = &*self.frame.borrow() {
            frame.dress(dark, fullscreen, &site_theme);
            if mode_changed {
                frame.forget_size();
            }
        }
    }
}
