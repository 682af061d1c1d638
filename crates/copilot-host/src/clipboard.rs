//! Copying, in whichever way the frame allows.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::document;
use leptos::tachys::renderer::dom::Dom;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::{Host, js};

const PLAIN: &str = "text/plain";
const HTML: &str = "text/html";

/// A place on the clipboard for what is still being read. Dropping it leaves the clipboard alone.
pub struct PendingCopy {
    host: Host,
    flavours: [Flavour; 2],
    written: JsFuture,
}

/// The promise of a blob, and the two ways to settle it.
struct Flavour {
    kind: &'static str,
    promise: Promise,
    settlers: Option<(Function, Function)>,
}

impl Host {
    /// Says whether it worked. Browsers allow it only for a few seconds after a click.
    pub async fn copy_to_clipboard(self, text: &str) -> bool {
        let clipboard = js::global("navigator.clipboard");
        self.ask(&clipboard, "writeText", &[&text.into()]).await.is_ok()
            || copy_as_a_key_would(vec![(PLAIN, text.into())])
    }

    /// Call this in the click itself. The content may then take as long as it needs.
    pub fn begin_copy(self) -> PendingCopy {
        let flavours = [HTML, PLAIN].map(Flavour::new);
        let promises = js::object(&flavours.each_ref().map(|one| (one.kind, one.promise.as_ref())));
        let written = construct("ClipboardItem", &[&promises]).and_then(|item| {
            js::call(&js::global("navigator.clipboard"), "write", &[&js::array(&[&item])])
        });
        PendingCopy { host: self, flavours, written: js::settle(written) }
    }
}

impl PendingCopy {
    /// Says whether it worked.
    pub async fn finish(mut self, html: &str, plain: &str) -> bool {
        self.flavours.iter_mut().zip([html, plain]).for_each(|(flavour, text)| flavour.give(text));
        let is_written = self.written.await.is_ok();
        self.host.while_mounted().await;
        is_written || copy_as_a_key_would(vec![(HTML, html.into()), (PLAIN, plain.into())])
    }
}

impl Flavour {
    fn new(kind: &'static str) -> Self {
        let mut settlers = None;
        let promise = Promise::new(&mut |resolve, reject| settlers = Some((resolve, reject)));
        // Where the clipboard never takes it, its rejection must not surface as an unhandled one.
        drop(JsFuture::from(promise.clone()));
        Self { kind, promise, settlers }
    }

    fn give(&mut self, text: &str) {
        let options = js::object(&[("type", &self.kind.into())]);
        if let Ok(blob) = construct("Blob", &[&js::array(&[&text.into()]), &options])
            && let Some((resolve, _)) = self.settlers.take()
        {
            _ = resolve.call1(&JsValue::NULL, &blob);
        }
    }
}

impl Drop for Flavour {
    fn drop(&mut self) {
        if let Some((_, reject)) = &self.settlers {
            _ = reject.call0(&JsValue::NULL);
        }
    }
}

fn construct(class: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::construct(js::global(class).unchecked_ref::<Function>(), &js::array(arguments))
}

/// A frame that is denied the clipboard's API may still run the Copy command.
fn copy_as_a_key_would(flavours: Vec<(&'static str, JsValue)>) -> bool {
    let was_set = Rc::new(Cell::new(false));
    let outcome = was_set.clone();
    let on_copy = Box::new(move |event: JsValue| {
        let data = js::get(&event, "clipboardData");
        let set =
            |(kind, text): &(&str, _)| js::call(&data, "setData", &[&(*kind).into(), text]).is_ok();
        outcome.set(flavours.iter().all(set));
        _ = js::call(&event, "preventDefault", &[]);
    });
    let _listening = Dom::add_event_listener(document().unchecked_ref(), "copy", on_copy);
    js::call(&document(), "execCommand", &[&"copy".into()]).is_ok_and(|ran| ran.is_truthy())
        && was_set.get()
}

/// The plain text that a `paste` event brings.
pub fn pasted_text(event: &JsValue) -> String {
    js::call_for_text(&js::get(event, "clipboardData"), "getData", &[&PLAIN.into()])
}
