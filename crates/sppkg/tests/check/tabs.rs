//! A package with no agent, whose web part is a Teams app.

use serde_json::{Value, json};

use crate::findings::check_parts;
use crate::sample::{Files, ID, Sample, files, links, png_header, teams_manifest, zip};

/// The sample as a personal app, with these assets in place of its agent.
fn personal_app(assets: Files) -> Files {
    let mut sample = Sample::new();
    sample.component["componentType"] = json!("WebPart");
    sample.component["supportedHosts"] = json!(["TeamsPersonalApp"]);
    let mut parts = sample.parts();
    parts.remove("ClientSideAssets/agent.zip");
    parts.extend(
        assets.into_iter().map(|(name, bytes)| (format!("ClientSideAssets/{name}"), bytes)),
    );
    let assets = parts.keys().filter(|path| path.starts_with("ClientSideAssets/"));
    let related = links(&assets.map(|path| ("clientsideasset", path.as_str())).collect::<Vec<_>>());
    parts.insert("_rels/assets.xml.rels".to_owned(), related);
    parts
}

fn address(id: &str) -> String {
    format!("https://{{teamSiteDomain}}/?dest=app.aspx%3FcomponentId={id}%26forceLocale={{locale}}")
}

#[track_caller]
fn check(spoil: impl FnOnce(&mut Value), expected: &[&str]) {
    let mut manifest = teams_manifest(json!({
        "staticTabs": [{ "contentUrl": address(ID) }, { "entityId": "about" }],
        "webApplicationInfo": { "id": "00000003-0000-0ff1-ce00-000000000000" }}));
    spoil(&mut manifest);
    let app = files([
        ("manifest.json", manifest.to_string().into()),
        ("color.png", png_header(192)),
        ("outline.png", png_header(32)),
    ]);
    check_parts(&personal_app(files([("TeamsSPFxApp.zip", zip(&app))])), expected);
}

#[test]
fn each_tab_must_show_a_web_part_of_the_package_that_supports_it() {
    check(|_| {}, &[]);
    check(
        |app| app["staticTabs"][0]["contentUrl"] = address("other").into(),
        &["not in this package"],
    );
    check(
        |app| app["configurableTabs"] = json!([{ "configurationUrl": address(ID) }]),
        &["add TeamsTab"],
    );
    check(|app| app["webApplicationInfo"] = Value::Null, &["cannot sign in"]);
}

#[test]
fn the_zip_is_held_to_the_rules_of_a_teams_app() {
    check(|app| app["id"] = json!("mine"), &["is not a GUID"]);
    check(
        |app| app["icons"]["outline"] = json!("color.png"),
        &["warning: manifest.json: the outline"],
    );
    check(|app| app["icons"]["color"] = json!("absent.png"), &["error: manifest.json: the color"]);
    check_parts(
        &personal_app(files([("TeamsSPFxApp.zip", b"no zip".to_vec())])),
        &["error: ClientSideAssets/TeamsSPFxApp.zip"],
    );
}

#[test]
fn without_a_zip_the_icons_must_be_named_after_the_component() {
    let color = (format!("{ID}_color.png"), png_header(192));
    let outline = (format!("{ID}_outline.png"), png_header(32));
    check_parts(&personal_app(Files::from([color.clone(), outline])), &[]);
    check_parts(&personal_app(Files::from([color])), &["_outline.png"]);
}
