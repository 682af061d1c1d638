//! Scripts that a tenant could not load.

use serde_json::json;
use sppkg::Package;

use crate::findings::{check, check_part};
use crate::sample::{Sample, zip};

#[track_caller]
fn check_bundle(source: &str, expected: &[&str]) {
    check_part("ClientSideAssets/main.js", Some(source.as_bytes()), expected);
}

#[test]
fn a_bundle_that_is_cut_off_anywhere_is_an_error() {
    let bundle = r#"(()=>{define("a",["exports"],e=>{const t=`x${/[}"]/.test("}")}`;/* ) */e.default=class{}})})()"#;
    check_bundle(bundle, &[]);
    check_bundle(" \n", &["error: ClientSideAssets/main.js: it is empty"]);
    // Without its last pair of brackets it is sound JavaScript again.
    for length in (1..bundle.len()).filter(|length| *length != bundle.len() - 2) {
        check_bundle(&bundle[..length], &["error: ClientSideAssets/main.js: it is cut off"]);
    }
}

#[test]
fn a_bundle_must_be_an_amd_module() {
    check_bundle("/* define([], {}) */ console.log('define')", &["it never calls define"]);
    check_bundle("<!doctype html><p>Sign in", &["is not JavaScript"]);
    check_bundle("(d => d([], {}))(self.define)", &[]);
    check_bundle(&format!("{}define([], {{}}){}", "(".repeat(20_000), ")".repeat(20_000)), &[]);
}

#[test]
fn each_dependency_must_be_among_the_script_resources() {
    let missing = ["error: component.xml: main.js depends on react, which is not among"];
    check_bundle("define('id', ['require', 'react'], () => {})", &missing);
    check_bundle("(b => define(b.id, b.needs, {}))({ id: 'x', needs: [\"react\"] })", &missing);
    // A library inside the bundle has a `define` of its own, which the loader never sees.
    check_bundle("define([], () => { (define => define(['react'], {}))(() => {}) })", &[]);
    check(
        |sample| {
            sample.component["loaderConfig"]["scriptResources"]["react"] =
                json!({ "type": "component", "version": "17.0.1" })
        },
        &["the library react needs a GUID"],
    );
}

#[test]
fn only_an_https_address_on_another_machine_can_serve_scripts() {
    let from = |base: &str, expected| {
        check(
            |sample| sample.component["loaderConfig"]["internalModuleBaseUrls"] = json!([base]),
            &[expected],
        );
    };
    for host in ["127.0.0.1:4321", "127.1", "[::1]", "0.0.0.0", "LOCALHOST", "app.localhost"] {
        from(&format!("https://{host}/dist/"), "as in a debug build");
    }
    from("http://cdn.example.com/", "which a browser blocks");
    from("", "which is not an address");
    from("https://localhost.example.com/", "warning: component.xml: its scripts load from");
    check(
        |sample| {
            sample.component["loaderConfig"]["scriptResources"]["main"]["path"] =
                json!("https://127.0.0.1/main.js")
        },
        &["error: component.xml: it loads https://127.0.0.1/main.js"],
    );
}

#[test]
fn scripts_that_no_manifest_names_are_parsed_on_request() {
    let mut parts = Sample::new().parts();
    for (name, source) in [("main.js", "("), ("sound.js", "export {}"), ("cut.js", "f(() => {")] {
        parts.insert(format!("ClientSideAssets/{name}"), source.into());
    }
    let findings = sppkg::check_unlisted_scripts(&Package::from_bytes(&zip(&parts)).unwrap());
    let parts: Vec<_> = findings.iter().map(|finding| &finding.part).collect();
    assert_eq!(parts, ["ClientSideAssets/cut.js"]);
}
