//! `sessionStorage`, which all cards in a tab share. It may be blocked or full: then nothing is kept.

use wasm_bindgen::JsValue;

use crate::js;

pub fn get(key: &str) -> Option<String> {
    call("getItem", &[&key.into()])
}

pub fn set(key: &str, value: &str) {
    call("setItem", &[&key.into(), &value.into()]);
}

pub fn remove(key: &str) {
    call("removeItem", &[&key.into()]);
}

fn call(method: &str, arguments: &[&JsValue]) -> Option<String> {
    js::call(&js::global("sessionStorage"), method, arguments).ok()?.as_string()
}

/// Gets, and removes.
pub fn take(key: &str) -> Option<String> {
    get(key).inspect(|_| remove(key))
}
