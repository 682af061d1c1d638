use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::json::{read, write};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Idle,
    Sent(u32),
    Moved(i8, bool),
    Failed { at: i64, why: Option<String> },
}

#[wasm_bindgen_test]
fn what_is_written_reads_back_and_is_ordinary_json() {
    let failed = |why| Step::Failed { at: 1_800_000_000_000, why };
    let steps = vec![
        Step::Idle,
        Step::Sent(7),
        Step::Moved(-1, true),
        failed(None),
        failed(Some("\"🎉\n".into())),
    ];
    assert_eq!(write(&steps), serde_json::to_string(&steps).expect("steps are JSON"));
    assert_eq!(read(&write(&steps)), Some(steps));
}

#[wasm_bindgen_test]
fn any_json_reads_as_a_value() {
    let reply =
        json!({"value": [{"Id": 3, "__proto__": -2, "x": 0.5}, null, true, [], {}], "": "é"});
    assert_eq!(read::<Value>(&reply.to_string()), Some(reply));
}

#[wasm_bindgen_test]
fn another_shape_reads_as_nothing() {
    let wrong = [
        r#"{"Sent":-1}"#,
        r#"{"Sent":1.5}"#,
        r#"{"Sent":"1"}"#,
        r#"{"Moved":[1,true,2]}"#,
        r#"{"Failed":{}}"#,
        r#""Gone""#,
        "[]",
    ];
    for text in wrong {
        assert_eq!(read::<Step>(text), None, "{text}");
    }
    let too_deep = "[".repeat(2000) + &"]".repeat(2000);
    for text in ["", "<html>", "{", &too_deep] {
        assert_eq!(read::<Value>(text), None);
    }
    let later_version = r#"{"Failed":{"at":1,"new":[{}]}}"#;
    assert_eq!(read(later_version), Some(Step::Failed { at: 1, why: None }));
}
