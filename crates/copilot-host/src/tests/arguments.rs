use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Arguments, js};

fn arguments(json: &str) -> Arguments {
    Arguments::read(&js::parse(json))
}

#[wasm_bindgen_test]
fn each_field_is_read_on_its_own() {
    let sloppy = arguments(r#"{"a":" Ana ","b":2.5,"c":null,"d":{"x":1},"e":" \n","f":false}"#);
    let texts =
        ["a", "b", "c", "d", "e", "f", "absent", "constructor"].map(|name| sloppy.text(name));
    let expected = [Some("Ana"), Some("2.5"), None, None, None, Some("false"), None, None];
    assert_eq!(texts.each_ref().map(Option::as_deref), expected);
}

#[wasm_bindgen_test]
fn a_list_may_come_encoded_or_as_one_text() {
    let lists = arguments(r#"{"a":["x",null," ",7,["y"]],"b":"[\"x\",\"y\"]","c":"x, y","d":{}}"#);
    assert_eq!(lists.texts("a"), ["x", "7"]);
    assert_eq!(lists.texts("b"), ["x", "y"]);
    assert_eq!(lists.texts("c"), ["x, y"]);
    assert!(lists.texts("d").is_empty());
}

#[wasm_bindgen_test]
fn arguments_compare_by_value_and_show_as_delivered() {
    let delivered = arguments(r#"{"b":1,"a":2}"#);
    assert_eq!(delivered, arguments(r#"{"a":2,"b":1}"#));
    assert_ne!(delivered, arguments(r#"{"a":1,"b":2}"#));
    assert_eq!(delivered.json(), "{\n  \"b\": 1,\n  \"a\": 2\n}");
    assert_eq!(arguments("null"), arguments("{}"));
}
