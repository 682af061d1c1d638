mod arguments;
mod bridge;
mod cache;
mod http;
mod intl;
mod json;
mod lifecycle;

use crate::Host;
use crate::testing::FakeHost;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// A mounted card whose link a script has changed first.
fn card(script: &str) -> (FakeHost, Host) {
    FakeHost::new("Test").with(script).show(&[], || "A card")
}
