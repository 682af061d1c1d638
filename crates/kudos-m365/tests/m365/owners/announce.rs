//! Creating the site, and telling everyone's cards where it is.

use kudos_core::store::{StoreError, StoreResult};
use kudos_m365::admin::announce::{Pointing, by_any_route, by_property};
use kudos_m365::admin::setup::set_up;
use kudos_m365::admin::{SetupError, new_site};
use kudos_m365::locator::{Locator, Route, SIGNPOST, SITE_PROPERTY};
use local_tenant::{FaultKind, Seed, TENANT_ID};
use serde_json::json;

use super::{add_kudos, choices, employees};
use crate::owners::Doubts;
use crate::support::World;

async fn found(locator: &Locator) -> StoreResult<(String, Route)> {
    locator.data_site().await.map(|(site, route)| (site.path().into(), route))
}

async fn announce(world: &World, user: &str, path: &str) -> Result<(), SetupError> {
    by_any_route(
        &world.locator(user),
        &world.root_site(user).sibling(path),
        TENANT_ID,
        &Doubts::default(),
    )
    .await
}

#[tokio::test]
async fn the_package_comes_before_the_property_and_that_before_the_list() {
    let world = World::new(Seed::Empty).await;
    let on_a_page = Locator { bundle_url: None, ..world.locator("staff") };
    assert_eq!(found(&on_a_page).await, Err(StoreError::NotSetUp));
    for path in ["/sites/people", "/sites/kudos"] {
        announce(&world, "owner", path).await.unwrap();
        assert_eq!(found(&on_a_page).await, Ok((path.into(), Route::Signpost)));
    }
    world.tenant.set_property(SITE_PROPERTY, Some("/sites/old")).unwrap();
    world.switch_on(&[FaultKind::ClosedRoot]);
    assert_eq!(found(&world.locator("staff")).await, Ok(("/sites/old".into(), Route::Property)));
    assert!(matches!(
        announce(&world, "owner", "/sites/kudos").await,
        Err(SetupError::PropertyStuck(_))
    ));
    let stamped = Locator { built_in: Some("/sites/fixed".into()), ..on_a_page };
    assert_eq!(found(&stamped).await, Ok(("/sites/fixed".into(), Route::Package)));
}

#[tokio::test]
async fn the_property_is_used_where_the_catalog_allows_it() {
    let world = World::new(Seed::Empty).await;
    let (locator, site) = (world.locator("owner"), world.site("owner"));
    assert_eq!(by_property(&locator, &site, &Doubts::default()).await, Ok(Pointing::Nowhere));
    world.switch_on(&[FaultKind::CustomScript]);
    world.fail(FaultKind::LostReply, "POST", "SetStorageEntity", 1);
    assert_eq!(by_property(&locator, &site, &Doubts::default()).await, Ok(Pointing::Here));
    assert_eq!(found(&world.locator("staff")).await, Ok(("/sites/kudos".into(), Route::Property)));
}

#[tokio::test]
async fn staff_and_members_can_redirect_nobody() {
    let world = World::new(Seed::Empty).await;
    world.switch_on(&[FaultKind::CustomScript]);
    for user in ["staff", "member"] {
        assert_eq!(announce(&world, user, "/sites/theirs").await, Err(SetupError::NotCatalogOwner));
    }
    world.tenant.clear_faults();
    announce(&world, "owner", "/sites/kudos").await.unwrap();
    for user in ["staff", "member"] {
        let catalog = world.locator(user).app_catalog().await.unwrap();
        let rows = format!("{}/items", catalog.list_by_address(SIGNPOST));
        assert_eq!(
            catalog.post(&rows, &json!({ "Title": "/sites/theirs" })).await,
            Err(StoreError::NoAccess)
        );
    }
}

#[tokio::test]
async fn a_new_site_serves_staff_in_a_locked_down_german_tenant_with_a_closed_root() {
    let world = World::new(Seed::Empty).await;
    world.switch_on(&[FaultKind::Lockdown, FaultKind::ClosedRoot, FaultKind::OtherLanguage]);
    world.clock_runs.set(true);
    world.fail(FaultKind::LostReply, "POST", "SPSiteManager/create", 1);
    let site =
        new_site::create(&world.root_site("owner"), "/sites/Danke", 1031, &Doubts::default())
            .await
            .unwrap();
    world.clock_runs.set(false);
    world.switch_on(&[FaultKind::LostReply]);
    let survey = set_up(&site, &choices(employees()), &|| (), &Doubts::default()).await.unwrap();
    assert_eq!(
        (survey.findings(), &*survey.staff().unwrap().name),
        (vec![], "Jeder, außer externen Benutzern")
    );
    announce(&world, "owner", site.path()).await.unwrap();
    world.tenant.clear_faults();
    world.switch_on(&[FaultKind::Lockdown, FaultKind::ClosedRoot]);
    add_kudos(&world.locator("staff").data_site().await.unwrap().0).await.unwrap();
}

#[tokio::test]
async fn each_reason_that_no_site_is_created_is_named() {
    let world = World::new(Seed::Empty).await;
    let refusal = async |path| {
        new_site::create(&world.root_site("owner"), path, 1033, &Doubts::default()).await.err()
    };
    assert_eq!(
        refusal("/sites/kudos").await,
        Some(SetupError::SiteTaken(world.site("owner").url().into()))
    );
    assert_eq!(refusal("/kudos").await, Some(SetupError::NotANewAddress));
    world.switch_on(&[FaultKind::NoSelfService]);
    assert_eq!(refusal("/sites/new").await, Some(SetupError::MayNotCreateSites));
}
