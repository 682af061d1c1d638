//! The browser's stores of text. Either may be blocked or full: then nothing is kept.

use wasm_bindgen::JsValue;

use crate::js;

#[derive(Clone, Copy)]
pub struct Storage(&'static str);

/// All cards in a tab share it.
pub const TAB: Storage = Storage("sessionStorage");
/// It outlasts the tab, and all who use this browser's profile share it.
pub const BROWSER: Storage = Storage("localStorage");

impl Storage {
    pub fn get(self, key: &str) -> Option<String> {
        self.call("getItem", &[&key.into()])
    }

    pub fn set(self, key: &str, value: &str) {
        self.call("setItem", &[&key.into(), &value.into()]);
    }

    pub fn remove(self, key: &str) {
        self.call("removeItem", &[&key.into()]);
    }

    /// Gets, and removes.
    pub fn take(self, key: &str) -> Option<String> {
        self.get(key).inspect(|_| self.remove(key))
    }

    fn call(self, method: &str, arguments: &[&JsValue]) -> Option<String> {
        js::call(&js::global(self.0), method, arguments).ok()?.as_string()
    }
}
