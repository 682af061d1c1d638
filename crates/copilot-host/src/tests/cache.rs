use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::cache::{load, remove_all, save};

/// Redefines a property until this is dropped.
struct Replaced(Function);

fn replace(owner: &str, name: &str, descriptor: &str) -> Replaced {
    let script = format!(
        "const real = Object.getOwnPropertyDescriptor({owner}, '{name}');
         Object.defineProperty({owner}, '{name}', {{ configurable: true, {descriptor} }});
         return () => Object.defineProperty({owner}, '{name}', real);"
    );
    let undo = Function::new_no_args(&script).call0(&JsValue::NULL);
    Replaced(undo.expect("the script runs").unchecked_into())
}

impl Drop for Replaced {
    fn drop(&mut self) {
        self.0.call0(&JsValue::NULL).expect("the property is configurable");
    }
}

#[wasm_bindgen_test]
async fn the_last_value_comes_back_whole() {
    assert_eq!(load("whole").await, None);
    let large = [0, 1, 127, 128, 255].repeat(10_000_000);
    for bytes in [&large[..], b"short", b""] {
        save("whole", bytes).await;
        assert!(load("whole").await.as_deref() == Some(bytes), "{} bytes", bytes.len());
    }
}

#[wasm_bindgen_test]
async fn only_keys_with_the_prefix_are_removed() {
    let keys = ["site", "site/", "site/1", "site/語😀", "site0", "a site/1"];
    for key in keys {
        save(key, b"kept").await;
    }
    remove_all("site/").await;
    let mut left = Vec::new();
    for key in keys {
        left.extend(load(key).await.map(|_| key));
    }
    assert_eq!(left, ["site", "site0", "a site/1"]);
}

#[wasm_bindgen_test]
async fn storage_that_fails_finds_nothing_and_changes_nothing() {
    save("failing", b"before").await;
    let denied = "() { throw new DOMException('Denied', 'SecurityError') }";
    for (owner, name, descriptor) in [
        ("window", "indexedDB", "value: undefined"),
        ("window", "indexedDB", &format!("get{denied}")),
        ("IDBFactory.prototype", "open", &format!("value{denied}")),
        ("IDBDatabase.prototype", "transaction", &format!("value{denied}")),
        // Storage that is full aborts a transaction after accepting its request.
        (
            "IDBTransaction.prototype",
            "objectStore",
            "value(name) { queueMicrotask(() => this.abort()); return real.value.call(this, name) }",
        ),
    ] {
        let broken = replace(owner, name, descriptor);
        assert_eq!(load("failing").await, None, "{name}: {descriptor}");
        save("failing", b"after").await;
        remove_all("failing").await;
        drop(broken);
        assert_eq!(load("failing").await.as_deref(), Some(&b"before"[..]), "{name}: {descriptor}");
    }
}

#[wasm_bindgen_test]
async fn storage_that_never_answers_finds_nothing() {
    save("silent", b"kept").await;
    let _silent = replace("IDBFactory.prototype", "open", "value: () => ({})");
    assert_eq!(load("silent").await, None);
}
