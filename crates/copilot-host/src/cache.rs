//! Bytes that outlast the tab, in IndexedDB, which everything on the frame's origin shares.
//!
//! Storage may be absent, denied, full or silent. Then nothing is found and nothing is kept.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::js;

const DATABASE: &str = "copilot-host";
const STORE: &str = "cache";
/// Short, since a view waits this long where storage never answers.
const OPENING_MILLISECONDS: u32 = 2_000;
/// Enough for 50 MB on a slow disk.
const TRANSFER_MILLISECONDS: u32 = 10_000;

pub async fn load(key: &str) -> Option<Vec<u8>> {
    let found = transact("readonly", "get", &[&key.into()]).await?;
    found.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec)
}

/// If this fails, the key keeps its earlier value whole.
pub async fn save(key: &str, bytes: &[u8]) {
    transact("readwrite", "put", &[&Uint8Array::from(bytes), &key.into()]).await;
}

/// Removes every key that starts with `prefix`.
pub async fn remove_all(prefix: &str) {
    let past_the_last = [prefix, "\u{ffff}"].concat();
    let bounds = [&prefix.into(), &past_the_last.into()];
    if let Ok(keys) = js::call(&js::global("IDBKeyRange"), "bound", &bounds) {
        transact("readwrite", "delete", &[&keys]).await;
    }
}

/// Calls one method of the store, and gives its result once that is committed.
async fn transact(mode: &str, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let database = open().await?;
    let transaction = js::call(&database, "transaction", &[&STORE.into(), &mode.into()]);
    // Closing waits for the transaction. A connection left open would block a later version.
    _ = js::call(&database, "close", &[]);
    let transaction = transaction.ok()?;
    let store = js::call(&transaction, "objectStore", &[&STORE.into()]).ok()?;
    let request = js::call(&store, method, arguments).ok()?;
    first_event(&transaction, "oncomplete", "onabort", TRANSFER_MILLISECONDS).await?;
    Some(js::get(&request, "result"))
}

async fn open() -> Option<JsValue> {
    let request =
        js::call(&js::global("indexedDB"), "open", &[&DATABASE.into(), &1.into()]).ok()?;
    let create_store = Closure::<dyn Fn(JsValue)>::new(|event| {
        _ = js::call(&js::get(&event, "target.result"), "createObjectStore", &[&STORE.into()]);
    });
    js::set(&request, "onupgradeneeded", &create_store.into_js_value());
    first_event(&request, "onsuccess", "onerror", OPENING_MILLISECONDS).await?;
    Some(js::get(&request, "result"))
}

/// `None` if `failure` or the deadline comes before `success`.
async fn first_event(
    target: &JsValue,
    success: &str,
    failure: &str,
    milliseconds: u32,
) -> Option<()> {
    let mut timer = JsValue::UNDEFINED;
    let outcome = Promise::new(&mut |resolve, reject| {
        js::set(target, success, &resolve);
        js::set(target, failure, &reject);
        timer =
            js::call(&window(), "setTimeout", &[&reject, &milliseconds.into()]).unwrap_or_default();
    });
    let outcome = JsFuture::from(outcome).await;
    _ = js::call(&window(), "clearTimeout", &[&timer]);
    outcome.ok().map(drop)
}
