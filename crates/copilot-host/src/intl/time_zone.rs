use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::formatter;
use crate::js;

/// An IANA time zone that the browser knows.
#[derive(Clone)]
pub struct TimeZone(JsValue);

impl TimeZone {
    pub fn named(name: &str) -> Option<Self> {
        let options = r#"{"year":"numeric","timeZoneName":"longOffset"}"#;
        let format = formatter("DateTimeFormat", "en-US", options, Some(name));
        format.is_object().then_some(Self(format))
    }

    /// Seconds ahead of UTC at an instant, given in milliseconds since the epoch.
    pub fn offset_seconds(&self, instant: i64) -> i32 {
        // Such as "2026, GMT-03:30", or "2026, GMT".
        let text = js::call_for_text(&self.0, "format", &[&(instant as f64).into()]);
        let offset = text.rsplit('T').next().unwrap_or_default();
        let seconds = offset.split(':').zip([3600, 60, 1]).map(|(field, unit)| {
            let digits = field.chars().filter_map(|digit| digit.to_digit(10));
            digits.fold(0, |number, digit| number * 10 + digit as i32) * unit
        });
        let sign = if offset.starts_with('+') { 1 } else { -1 };
        sign * seconds.sum::<i32>()
    }
}

pub fn browser_time_zone() -> String {
    let format = formatter("DateTimeFormat", "en-US", "{}", None);
    let options = js::call(&format, "resolvedOptions", &[]).unwrap_or(JsValue::UNDEFINED);
    js::text(&options, "timeZone").unwrap_or_else(|| "UTC".into())
}

/// The names of the zones that the browser knows: `UTC`, then the others in alphabetical order.
pub fn time_zones() -> Vec<String> {
    let listed = js::call(&js::global("Intl"), "supportedValuesOf", &[&"timeZone".into()]);
    let listed: Array = listed.map(JsCast::unchecked_into).unwrap_or_default();
    let others = listed.iter().filter_map(|name| name.as_string()).filter(|name| name != "UTC");
    std::iter::once("UTC".into()).chain(others).collect()
}
