//! Forgiving access to JavaScript values: what is missing or of the wrong type reads as absent.

use js_sys::{Array, Function, JSON, Object, Promise, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Follows a dotted path. Gives `undefined` where the path breaks off or a getter throws.
pub fn get(target: &JsValue, path: &str) -> JsValue {
    let mut value = target.clone();
    for key in path.split('.') {
        if value.is_undefined() {
            break;
        }
        value = Reflect::get(&value, &key.into()).unwrap_or(JsValue::UNDEFINED);
    }
    value
}

/// The string at `path`, unless it is empty.
pub fn text(target: &JsValue, path: &str) -> Option<String> {
    get(target, path).as_string().filter(|text| !text.is_empty())
}

pub fn is(target: &JsValue, path: &str, expected: &str) -> bool {
    get(target, path) == expected
}

pub fn global(path: &str) -> JsValue {
    get(&leptos::prelude::window(), path)
}

pub fn set(target: &JsValue, key: &str, value: &JsValue) {
    _ = Reflect::set(target, &key.into(), value);
}

pub fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in fields {
        set(&object, key, value);
    }
    object
}

/// As plain objects and arrays. Gives `undefined` for what JSON could not hold.
pub fn from_rust(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_default()
}

pub fn array(items: &[&JsValue]) -> Array {
    let array = Array::new();
    for item in items {
        array.push(item);
    }
    array
}

pub fn parse(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or(JsValue::UNDEFINED)
}

/// Calls a method. A missing method is an error like any that it throws.
pub fn call(target: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    let method = get(target, method);
    Reflect::apply(method.unchecked_ref::<Function>(), target, &array(arguments))
}

/// Calls a method that answers with a string, and gives an empty one if it does not.
pub fn call_for_text(target: &JsValue, method: &str, arguments: &[&JsValue]) -> String {
    let result = call(target, method, arguments).ok();
    result.and_then(|text| text.as_string()).unwrap_or_default()
}

/// What a call returned, as a future: it may have thrown, or returned something other than a promise.
pub fn settle(returned: Result<JsValue, JsValue>) -> JsFuture {
    JsFuture::from(match returned {
        Ok(value) => Promise::resolve(&value),
        Err(error) => Promise::reject(&error),
    })
}
