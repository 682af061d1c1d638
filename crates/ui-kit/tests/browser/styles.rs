use ui_kit::minify;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn minifying_keeps_strings_and_the_spaces_that_matter() {
    let css = "/* é's */ a :hover > b,\n c {\n content: \"; } /* x */\" ' ';\n width: calc(1px + 2px);\n}\n";
    let (bytes, used) = minify::<128>(css);
    let expected = "a :hover>b,c{content:\"; } /* x */\" ' ';width:calc(1px + 2px)}";
    assert_eq!(str::from_utf8(&bytes[..used]), Ok(expected));
}
