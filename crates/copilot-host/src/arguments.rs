use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::js;

/// A tool call's arguments. A model wrote them, so each field is read on its own, and leniently.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    json: String,
    fingerprint: String,
}

impl PartialEq for Arguments {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Arguments {
    pub(crate) fn read(properties: &JsValue) -> Self {
        let empty = js::object(&[]);
        let properties = if properties.is_object() { properties } else { &empty };
        let sorted = Array::new();
        for key in Object::keys(properties.unchecked_ref::<Object>()).sort().iter() {
            sorted.push(&key);
            sorted.push(&Reflect::get(properties, &key).unwrap_or(JsValue::UNDEFINED));
        }
        Self { json: stringify(properties, "  "), fingerprint: stringify(&sorted, "") }
    }

    /// The arguments as delivered, indented.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The same for equal arguments, whatever the order of their fields. Suits a storage key.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// A field as trimmed text. A number or a boolean is spelt out; anything else, or blank, is absent.
    pub fn text(&self, name: &str) -> Option<String> {
        scalar_text(&self.field(name))
    }

    /// A field as a list, without the items that [`Self::text`] would call absent.
    ///
    /// Also takes a list that arrived encoded as a JSON string, and a lone text as a list of one.
    pub fn texts(&self, name: &str) -> Vec<String> {
        let field = self.field(name);
        let decoded = js::parse(&field.as_string().unwrap_or_default());
        let list = if Array::is_array(&decoded) { decoded } else { field };
        // Concatenation spreads an array and wraps anything else.
        let items = Array::new().concat(list.unchecked_ref::<Array>());
        let mut texts = Vec::new();
        for item in items.iter() {
            if let Some(text) = scalar_text(&item) {
                texts.push(text);
            }
        }
        texts
    }

    fn field(&self, name: &str) -> JsValue {
        js::get(&js::parse(&self.json), name)
    }
}

fn stringify(value: &JsValue, indent: &str) -> String {
    let arguments = [value, &JsValue::NULL, &indent.into()];
    js::call_for_text(&js::global("JSON"), "stringify", &arguments)
}

fn scalar_text(value: &JsValue) -> Option<String> {
    if value.is_object() || value.is_null() || value.is_undefined() {
        return None;
    }
    let text = value.as_string().unwrap_or_else(|| stringify(value, ""));
    Some(String::from(text.trim())).filter(|text| !text.is_empty())
}
