use std::io::{Cursor, Read};

use serde_json::{Value, json};
use zip::ZipArchive;

use super::*;

const FEATURE: &str = "22222222-2222-4222-8222-222222222222";
const CARD: &str = "33333333-3333-4333-8333-333333333333";
const WEB_PART: &str = "44444444-4444-4444-8444-444444444444";

fn document(value: Value) -> Document {
    serde_json::from_value(value).expect("an object")
}

fn solution() -> Solution {
    let tool = Tool {
        name: "Greet".into(),
        schema: document(json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "Arguments",
            "description": "Says \"hi\" to <you> & yours.\nTwice.",
            "type": "object",
            "properties": { "title": { "type": "string" } },
            "additionalProperties": false,
        })),
    };
    let component = |alias: &str, id, kind, tools, library| Component {
        alias: alias.into(),
        manifest: document(json!({ "id": id, "componentType": kind })),
        tools,
        libraries: vec![library],
        bundle: "main.js".into(),
    };
    let site = "https://example.com/";
    Solution {
        id: "11111111-1111-4111-8111-111111111111".into(),
        feature_id: FEATURE.into(),
        version: Version([1, 2, 3]),
        graph_scopes: Vec::new(),
        icon: b"icon".into(),
        app: TeamsApp {
            manifest: document(json!({
                "icons": { "color": "color.png", "outline": "outline.png" },
                "name": { "short": "Q&A Desk", "full": "Q&A Desk for Teams" },
                "description": { "short": "Short.", "full": "Full." },
                "developer": { "name": "Us", "websiteUrl": site, "privacyUrl": site, "termsOfUseUrl": site },
            })),
            color_icon: b"color".into(),
            outline_icon: b"outline".into(),
        },
        agent: Some(Agent {
            declaration: document(json!({ "name": "Q&A Desk" })),
            plugin: Document::new(),
            instructions: "Be brief.\n".into(),
        }),
        components: vec![
            component("Card", CARD, "CopilotComponent", vec![tool], Library::CopilotComponent),
            component("Part", WEB_PART, "WebPart", Vec::new(), Library::WebPartBase),
        ],
        assets: [("main.js".to_owned(), b"define()".to_vec())].into(),
    }
}

fn entry(archive: &[u8], path: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchive::new(Cursor::new(archive)).expect("a zip");
    archive.by_name(path).expect(path).read_to_end(&mut bytes).expect("readable");
    bytes
}

fn part(solution: &Solution, path: &str) -> String {
    String::from_utf8(entry(&solution.to_bytes().expect("a package"), path)).expect("UTF-8")
}

fn agent_file(name: &str) -> Value {
    let agent = entry(&solution().to_bytes().expect("a package"), "ClientSideAssets/q-a-desk.zip");
    serde_json::from_slice(&entry(&agent, name)).expect("JSON")
}

#[test]
fn a_component_part_carries_its_manifest_as_escaped_json() {
    let xml = part(&solution(), &format!("{FEATURE}/CopilotComponent_{CARD}.xml"));
    let attribute = xml.split("ComponentManifest=\"").nth(1).unwrap().split('"').next().unwrap();
    let manifest: Value =
        serde_json::from_str(&quick_xml::escape::unescape(attribute).unwrap()).unwrap();
    assert_eq!(manifest["version"], "1.2.3");
    assert_eq!(
        manifest["tools"],
        json!([{
            "name": "Greet",
            "description": { "default": "Says \"hi\" to <you> & yours.\nTwice." },
            "propertiesSchema": {
                "$schema": "http://json-schema.org/draft-07/schema#",
                "type": "object",
                "properties": { "title": { "type": "string" } },
                "additionalProperties": false,
            },
        }])
    );
}

#[test]
fn a_web_part_has_a_module_and_no_tools() {
    let xml = part(&solution(), &format!("{FEATURE}/WebPart_{WEB_PART}.xml"));
    assert!(
        xml.ends_with(r#"<Module Name="Part" Url="_catalogs/wp" List="113"></Module></Elements>"#),
        "{xml}"
    );
    assert!(!xml.contains("tools"), "{xml}");
}

#[test]
fn both_copies_of_a_schema_in_the_plugin_lose_the_keywords_that_copilot_rejects() {
    let plugin = agent_file("ai-plugin.json");
    let expected = json!({ "type": "object", "properties": { "title": { "type": "string" } } });
    assert_eq!(plugin["functions"][0]["parameters"], expected);
    assert_eq!(
        plugin["runtimes"][0]["spec"]["mcp_tool_description"]["tools"][0]["inputSchema"],
        expected
    );
}

#[test]
fn the_agent_takes_the_version_and_the_instructions() {
    assert_eq!(agent_file("manifest.json")["version"], "1.2.3");
    assert_eq!(agent_file("declarativeAgent.json")["instructions"], "Be brief.");
}

#[test]
fn the_app_manifest_escapes_text_and_requests_only_what_is_listed() {
    let mut solution = solution();
    let xml = part(&solution, "AppManifest.xml");
    assert!(
        xml.contains("<Title>Q&amp;A Desk</Title>") && xml.contains(r#" Version="1.2.3.0""#),
        "{xml}"
    );
    assert!(!xml.contains("WebApiPermission"), "{xml}");

    solution.graph_scopes.push("User.Read".into());
    let request = r#"<WebApiPermissionRequest ResourceId="Microsoft Graph" Scope="User.Read">"#;
    assert!(part(&solution, "AppManifest.xml").contains(request));
}

#[test]
fn the_assets_feature_is_new_exactly_when_an_asset_is() {
    assert_eq!(solution().to_bytes().unwrap(), solution().to_bytes().unwrap());
    let mut changed = solution();
    changed.assets.insert("main.js".into(), b"define(1)".into());
    assert_ne!(part(&changed, "ClientSideAssets.xml"), part(&solution(), "ClientSideAssets.xml"));
}

#[test]
fn an_asset_in_a_subfolder_is_refused() {
    let mut solution = solution();
    solution.assets.insert("chunks/a.js".into(), Vec::new());
    assert!(
        matches!(solution.to_bytes(), Err(WriteError::AssetName(name)) if name == "chunks/a.js")
    );
}

#[test]
fn a_missing_field_is_named() {
    let mut solution = solution();
    solution.app.manifest.remove("description");
    let message = solution.to_bytes().unwrap_err().to_string();
    assert_eq!(message, "manifest.json has no text at /description/short. Add it.");
}

#[test]
fn a_version_is_three_numbers_and_compares_as_numbers() {
    assert!("1.10.0".parse::<Version>().unwrap() > "1.9.0".parse().unwrap());
    for text in ["1.0", "1.0.0.0", "1.0.0-beta.1", ""] {
        assert!(text.parse::<Version>().is_err(), "{text}");
    }
}

#[test]
fn without_an_agent_the_teams_app_goes_where_add_to_teams_looks() {
    let package = Solution { agent: None, ..solution() }.to_bytes().expect("a package");
    let app = entry(&package, "ClientSideAssets/TeamsSPFxApp.zip");
    let mut files = crate::archive::Archive::list(&app).expect("a zip");
    files.sort();
    assert_eq!(files, ["color.png", "manifest.json", "outline.png"]);
    assert_eq!(entry(&package, "ClientSideAssets/outline.png"), b"outline");
    let manifest = String::from_utf8(entry(&package, "AppManifest.xml")).expect("text");
    assert!(manifest.contains(r#"Name="q-a-desk-for-teams""#), "{manifest}");
}
