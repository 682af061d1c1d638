//! A stand-in for the shim and the host, for browser tests that go through a module's real `mount`.
//!
//! ```ignore
//! let card = FakeHost::new("ChoiceRelayShowChoices").arguments(r#"{"options":["A","B"]}"#).mount(mount);
//! card.click("input[value=B]").await;
//! ```

use js_sys::{Array, Function, JSON};
use leptos::prelude::{IntoView, document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ShadowRoot};

use crate::{Host, Link, Mounted, js};

const LINK: &str = r#"
    const link = { surface: 'copilot', calls: {}, answers: {} };
    const logged = (name, usual = async () => ({})) => ({
        [name](...args) {
            (link.calls[name] ??= []).push(args);
            return (link.answers[name] ?? usual)(...args);
        },
    });
    const tokens = logged('getToken', async () => 'token');
    return Object.assign(link, logged('switchTo'), logged('crashed'), {
        hasPart: () => true,
        libraries: {
            copilot: { createCopilotTextContent: (text) => ({ type: 'text', text }) },
            http: { SPHttpClient: Object.assign(class {}, { configurations: { v1: { name: 'v1' } } }) },
        },
        instance: {
            ...logged('requestDisplayModeAsync'),
            ...logged('requestSizeChangeAsync'),
            properties: {},
            hostContext: { theme: 'light', displayMode: 'inline', availableDisplayModes: ['inline', 'fullscreen'] },
            context: {
                copilotBridge: {
                    ...logged('sendFollowUpMessageAsync'),
                    ...logged('updateModelContextAsync'),
                    ...logged('openLinkAsync'),
                },
                spHttpClient: logged('fetch', async () => new Response('{}')),
                aadTokenProviderFactory: { getTokenProvider: async () => tokens },
                pageContext: {
                    web: { absoluteUrl: location.origin },
                    user: { displayName: 'Ana Lima', email: 'ana@example.com', loginName: 'alima@example.com' },
                    cultureInfo: { currentUICultureName: 'en-GB' },
                    legacyPageContext: { msGraphEndpointUrl: location.origin },
                },
            },
        },
    });
"#;

pub struct FakeHost {
    link: JsValue,
    root: HtmlElement,
    mounted: Option<Mounted>,
}

impl FakeHost {
    /// An inline Copilot card in `en-GB`, whose host offers fullscreen and accepts every request.
    pub fn new(alias: &str) -> Self {
        let link = Function::new_no_args(LINK);
        let link = link.call0(&JsValue::NULL).expect("the script runs");
        js::set(&link, "alias", &alias.into());
        let root = document().create_element("div").expect("div is a tag");
        let body = document().body().expect("the test page has a body");
        body.append_child(&root).expect("the body takes children");
        Self { link, root: root.unchecked_into(), mounted: None }
    }

    pub fn arguments(self, json: &str) -> Self {
        self.with(&format!("link.instance.properties = {json}"))
    }

    /// Changes the link with a script, as [`Self::run`] does.
    pub fn with(self, script: &str) -> Self {
        self.run(script);
        self
    }

    pub fn mount(mut self, mount: impl FnOnce(HtmlElement, Link) -> Mounted) -> Self {
        self.mounted = Some(mount(self.root.clone(), self.link.clone().unchecked_into()));
        self
    }

    /// Mounts a view with these styles, and gives its host.
    pub fn show<V: IntoView + 'static>(
        self,
        styles: &[&'static str],
        view: impl FnOnce() -> V + 'static,
    ) -> (Self, Host) {
        let (sender, receiver) = std::sync::mpsc::channel();
        let view = move || {
            sender.send(Host::current()).expect("the receiver is waiting");
            view()
        };
        let card = self.mount(|root, link| crate::mount(root, link, styles, view));
        (card, receiver.try_recv().expect("mounting builds the view"))
    }

    /// Runs the body of a JavaScript function whose parameter is `link`. `link.calls` logs calls by method, and a
    /// function in `link.answers` replaces the answer of the method that it is named after.
    pub fn run(&self, script: &str) -> JsValue {
        let script = Function::new_with_args("link", script);
        script.call1(&JsValue::NULL, &self.link).expect("the script runs")
    }

    /// Calls `update`, as the shim does on each of the host's renders.
    pub fn update(&self) {
        self.mounted.as_ref().expect("a view is mounted").update();
    }

    /// Runs a script, updates, and waits for the view to follow.
    pub async fn change(&self, script: &str) {
        self.run(script);
        self.update();
        settle().await;
    }

    pub fn unmount(&mut self) {
        self.mounted = None;
    }

    /// The arguments of each call so far to a method of the host, as a JSON array.
    pub fn calls(&self, method: &str) -> Vec<String> {
        let calls: Array = self.run(&format!("return link.calls.{method} ?? []")).into();
        let as_json = |call| JSON::stringify(&call).expect("arguments are JSON").into();
        calls.iter().map(as_json).collect()
    }

    /// The text of each follow-up message so far.
    pub fn follow_ups(&self) -> Vec<String> {
        let calls: Array = self.run("return link.calls.sendFollowUpMessageAsync ?? []").into();
        calls.iter().filter_map(|call| js::text(&call, "0.0.text")).collect()
    }

    /// Absent unless a view is mounted.
    pub fn shadow(&self) -> Option<ShadowRoot> {
        self.root.first_element_child()?.shadow_root()
    }

    pub fn query(&self, selector: &str) -> Option<Element> {
        self.shadow()?.query_selector(selector).expect("the selector is valid")
    }

    #[track_caller]
    pub fn find(&self, selector: &str) -> HtmlElement {
        let found = self.query(selector);
        found.unwrap_or_else(|| panic!("nothing matches {selector}")).unchecked_into()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap_or_default()
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).click();
        settle().await;
    }

    /// Replaces the text of an input, as typing would.
    pub async fn enter(&self, selector: &str, text: &str) {
        let input = self.find(selector);
        js::set(&input, "value", &text.into());
        let event = Event::new("input").expect("input is an event");
        input.dispatch_event(&event).expect("the event is new");
        settle().await;
    }
}

impl Drop for FakeHost {
    fn drop(&mut self) {
        self.unmount();
        self.root.remove();
    }
}

/// Lets effects, resolved promises and zero-delay timers run.
pub async fn settle() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}

/// Waits until the browser has laid out and painted, and so has told its observers.
pub async fn painted() {
    let frames =
        "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))";
    let painted = js::settle(Function::new_no_args(frames).call0(&JsValue::NULL));
    painted.await.expect("frames come");
    settle().await;
}
