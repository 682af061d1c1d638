use leptos::prelude::window;
use wasm_bindgen::UnwrapThrowExt;

/// Milliseconds since the Unix epoch.
pub fn now() -> i64 {
    js_sys::Date::now() as i64
}

/// Sixteen characters of `[0-9a-v]`, which hold 80 random bits.
pub fn random_id() -> String {
    let mut bytes = [0; 16];
    let crypto = window().crypto().ok().unwrap_throw();
    crypto.get_random_values_with_u8_array(&mut bytes).ok().unwrap_throw();
    let digits = bytes.iter().filter_map(|byte| char::from_digit(u32::from(byte % 32), 32));
    digits.collect()
}
