//! What owners do on a site that is still in format 1, or whose settings no longer say.

use kudos_core::editing::Revision;
use kudos_core::programme::{Boards, Settings};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::staff::Staff;
use kudos_m365::admin::upgrade::Standing;
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::support::*;
use crate::owners::renames::delete;
use crate::owners::{Doubts, check, choices, employees, run};
use crate::support::World;

fn lose_settings(world: &World) {
    let row = world.number("SELECT Id FROM KudosWallSettings WHERE Title = 'settings'");
    world.tenant.remove(lists::SETTINGS, row).unwrap();
}

async fn half_made_site() -> World {
    let world = released_site().await;
    let url = Some("breakroleinheritance".into());
    world.tenant.add_fault(Fault {
        url,
        skip: 1,
        times: Some(1),
        ..Fault::new(FaultKind::Forbidden)
    });
    run_upgrade(&world).await.unwrap_err();
    world
}

#[tokio::test]
async fn a_new_site_is_current_and_a_response_needs_no_key() {
    let world = World::new(Seed::Empty).await;
    run(&world, &choices(employees())).await.unwrap();
    assert_eq!(standing(&world).await, Standing::Current);
    for _ in 0..2 {
        world.site("staff").add_item(lists::RESPONSES, &json!({ "Kind": "thanks" })).await.unwrap();
    }
    let sent = world.tenant.requests();
    let body = |part: &str| {
        &sent.iter().find(|it| it.url.contains(part) || it.body.contains(part)).unwrap().body
    };
    assert_eq!(body("('Created')"), r#"{"Indexed":true}"#);
    assert!(body("CardKey").contains(r#""Options":24,"#));
}

#[tokio::test]
async fn no_save_check_or_repair_raises_the_format_or_misses_what_the_upgrade_brings() {
    for world in [released_site().await, half_made_site().await] {
        assert_eq!(check(&world).await, []);
        let site = world.site("owner");
        let mut catalogue = Catalogue::load(&site).await.unwrap();
        let settings = Settings { boards: Boards::Off, ..catalogue.programme.settings.clone() };
        catalogue.save(&site, &Revision::Settings(settings), &Doubts::default()).await.unwrap();
        let members = Choices { staff: Some(Staff::SiteMembers), ..Choices::default() };
        assert_eq!(run(&world, &members).await, Ok(vec![]));
        assert_eq!(standing(&world).await, Standing::Due);

        assert_eq!(run_upgrade(&world).await, ALL_MOVED);
        assert_finished(&world).await;
    }
}

#[tokio::test]
async fn settings_are_recovered_in_the_format_that_the_lists_have() {
    let repair = Choices { staff: None, ..choices(employees()) };
    for (world, after) in [
        (released_site().await, Standing::Due),
        (half_made_site().await, Standing::Due),
        (site_with_lists().await, Standing::Unfinished),
        (World::new(Seed::Company).await, Standing::Current),
    ] {
        store_settings(&world, r#"{"format":1,"#);
        assert_eq!((run(&world, &repair).await, standing(&world).await), (Ok(vec![]), after));
        lose_settings(&world);
        assert_eq!((run(&world, &repair).await, standing(&world).await), (Ok(vec![]), after));
    }

    let never_upgraded = released_site().await;
    store_settings(&never_upgraded, r#"{"format":2,"#);
    assert_eq!(run(&never_upgraded, &repair).await, Ok(vec![]));
    assert_eq!(standing(&never_upgraded).await, Standing::Due);

    let upgraded = World::new(Seed::Company).await;
    lose_settings(&upgraded);
    delete(&upgraded, &lists::by_title(lists::RESPONSES)).await;
    assert_eq!(run(&upgraded, &repair).await, Err(SetupError::ListsMissing));
}
