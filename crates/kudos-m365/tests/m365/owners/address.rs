use kudos_m365::admin::SetupError;
use kudos_m365::admin::address::{locate, site_path};
use kudos_m365::admin::announce::property_command;
use local_tenant::Seed;

use crate::support::World;

const ORIGIN: &str = "https://fernhill.example";

#[test]
fn any_address_within_a_site_leads_to_the_site() {
    for (typed, path) in [
        (" /sites/kudos/ ", "/sites/kudos"),
        ("https://FERNHILL.example/sites/kudos?web=1#top", "/sites/kudos"),
        ("fernhill.example/teams/kudos/SitePages/Home.aspx", "/teams/kudos"),
        ("/sites/kudos/Lists/KudosWall/AllItems.aspx", "/sites/kudos"),
        ("/sites/kudos/Freigegebene%20Dokumente/Forms/AllItems.aspx", "/sites/kudos"),
        ("/sites/hr/praise/_layouts/15/viewlsts.aspx", "/sites/hr/praise"),
        ("/sites/Lists/default.aspx", "/sites/Lists"),
        ("/sites/Für%20uns", "/sites/F%C3%BCr%20uns"),
        ("https://fernhill.example/:u:/r/sites/kudos/SitePages/News.aspx?csf=1", "/sites/kudos"),
        ("https://fernhill.example/:l:/s/kudos/FAbc123", "/sites/kudos"),
        ("https://fernhill.example/SitePages/Home.aspx", "/"),
        ("https://fernhill.example", "/"),
    ] {
        assert_eq!(site_path(ORIGIN, typed).as_deref(), Ok(path), "{typed}");
    }
}

#[test]
fn anything_else_is_refused() {
    for typed in [
        "https://other.example/sites/kudos",
        "https://fernhill.example.other.example/sites/kudos",
        "https://fernhill.example@other.example/",
        "//other.example/sites/kudos",
    ] {
        assert_eq!(
            site_path(ORIGIN, typed),
            Err(SetupError::OtherTenant(ORIGIN.into())),
            "{typed}"
        );
    }
    for typed in [
        "",
        "kudos",
        "our site",
        "https://",
        "/sites/kudos/%2e%2e/hr",
        "/sites/a%2Fb",
        &"/a".repeat(2000),
    ] {
        assert_eq!(site_path(ORIGIN, typed), Err(SetupError::NotAnAddress), "{typed}");
    }
}

#[tokio::test]
async fn a_site_is_confirmed_and_a_misspelt_one_never_becomes_the_root() {
    let world = World::new(Seed::Empty).await;
    let home = world.root_site("owner");
    let (site, title) = locate(&home, "/sites/Kudos/SitePages/Home.aspx").await.unwrap();
    assert_eq!((site.url(), &*title), (world.site("owner").url(), "Kudos"));

    let misspelt = locate(&home, "/sites/kudso").await.err();
    assert_eq!(misspelt, Some(SetupError::NoSite(format!("{}/sites/kudso", home.url()))));
    let closed = locate(&world.root_site("staff"), "/sites/people").await.err();
    assert_eq!(closed, Some(SetupError::NotOwner(Vec::new())));
}

#[test]
fn the_command_keeps_an_address_as_text() {
    let command =
        property_command("https://a.example/sites/apps", "https://a.example/sites/o'$x’`");
    let start = "Set-SPOStorageEntity -Site 'https://a.example/sites/apps' -Key 'KudosWallSiteUrl' \
                 -Value 'https://a.example/sites/o''$x’’`' -Description ";
    assert!(command.starts_with(start), "{command}");
}

#[test]
fn a_page_is_a_path_on_this_tenant_s_host() {
    const HOME: &str = "/sites/hr/SitePages/Our%20wall.aspx";
    for (typed, expected) in [
        ("https://fernhill.example/sites/hr/SitePages/Our%20wall.aspx?kudos=7#top", Some(HOME)),
        (" FERNHILL.example/sites/hr/SitePages/Our wall.aspx ", Some(HOME)),
        ("https://fernhill.example/:u:/r/sites/hr/SitePages/Our%20wall.aspx?csf=1", Some(HOME)),
        (HOME, Some(HOME)),
        ("https://fernhill.example/:u:/s/hr/EaBc", None),
        ("http://fernhill.example/sites/hr", None),
        ("https://fernhill.example.other.example/sites/hr", None),
        ("https://fernhill.example@other.example/", None),
        ("//other.example/sites/hr", None),
        ("/\\other.example", None),
        ("javascript:alert(1)", None),
        ("the wall", None),
    ] {
        let path = kudos_m365::admin::address::page_path("https://fernhill.example", typed);
        assert_eq!(path.as_deref(), expected, "{typed}");
    }
}
