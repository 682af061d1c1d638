//! Where a link leads: to the wall's page, or into Teams.

use kudos_core::link::{Links, TEAMS_APP, card_in};
use kudos_core::programme::Settings;
use serde_json::Value;

const PAGE: &str = "https://a.example/Site Pages/Wall.aspx";
const CATALOG_ID: &str = "0A1B2C3D-0000-4000-8000-00000000abcd";

fn settings(links_open_teams: bool, teams_app: &str) -> Settings {
    Settings { links_open_teams, teams_app: teams_app.into(), ..Settings::starting("UTC", "") }
}

#[test]
fn links_lead_to_the_page_unless_the_owners_or_the_host_say_teams() {
    let link = |settings, page: Option<&str>, is_in_teams| {
        Links::new(&settings, page.map(str::to_owned), is_in_teams).to_view("kudos=7")
    };
    assert_eq!(link(settings(false, ""), Some(PAGE), false), Some(format!("{PAGE}?kudos=7")));
    assert_eq!(link(settings(false, ""), None, false), None);

    let context = "context=%7B%22subEntityId%22%3A%22kudos%3D7%22%7D";
    let app = |id| format!("https://teams.microsoft.com/l/entity/{id}/wall");
    assert_eq!(
        link(settings(false, ""), None, true),
        Some(format!("{}?{context}", app(TEAMS_APP)))
    );
    let web = "webUrl=https%3A%2F%2Fa.example%2FSite%20Pages%2FWall.aspx%3Fkudos%3D7";
    assert_eq!(
        link(settings(true, CATALOG_ID), Some(PAGE), false),
        Some(format!("{}?{web}&{context}", app(CATALOG_ID)))
    );
    assert_eq!(
        link(settings(true, "../chat/0/0"), None, false),
        link(settings(true, ""), None, false)
    );
}

#[test]
fn the_plain_wall_s_link_names_the_app_and_the_tab_of_the_manifest() {
    let manifest = include_str!("../../../../manifests/kudos-wall/teams-manifest.json");
    let manifest: Value = serde_json::from_str(manifest).unwrap();
    let [app, tab] =
        [&manifest["id"], &manifest["staticTabs"][0]["entityId"]].map(|id| id.as_str().unwrap());
    assert_eq!(
        Links::new(&settings(true, ""), None, false).to_view(""),
        Some(format!("https://teams.microsoft.com/l/entity/{app}/{tab}"))
    );
}

#[test]
fn a_card_is_read_from_a_query_by_its_whole_name() {
    assert_eq!(card_in("kudosTeam=a&kudos=12-ab").as_deref(), Some("12-ab"));
    assert_eq!(card_in("kudosTeam=a"), None);
}
