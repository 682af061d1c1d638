use kudos_core::editing::Revision;
use kudos_core::programme::{Boards, Settings, Team};
use kudos_core::store::{Store, StoreError};
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::setup::Choices;
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::upgrade::support::{store_settings, stored_settings};
use crate::owners::{Doubts, run};
use crate::support::World;

fn boards(catalogue: &Catalogue, boards: Boards) -> Revision {
    Revision::Settings(Settings { boards, ..catalogue.programme.settings.clone() })
}

fn renamed(team: &Team, label: &str) -> Revision {
    Revision::Team(Team { label: label.into(), ..team.clone() })
}

#[tokio::test]
async fn the_second_of_two_owners_is_stopped_and_shown_the_first_s_change() {
    let world = World::new(Seed::Company).await;
    let site = world.site("owner");
    let start = Catalogue::load(&site).await.unwrap();
    let (old, new) = (&start.programme.teams[0], &Team::new("Design"));
    for (first, second) in [
        (boards(&start, Boards::Off), boards(&start, Boards::TeamsOnly)),
        (renamed(old, "Clients"), renamed(old, "Customers")),
        (renamed(new, "Design"), renamed(new, "Design!")),
    ] {
        let (mut one, mut other) = (start.clone(), start.clone());
        one.save(&site, &first, &Doubts::default()).await.unwrap();
        assert_eq!(other.save(&site, &second, &Doubts::default()).await, Err(StoreError::Conflict));
        assert_eq!(other, one);
        other.save(&site, &second, &Doubts::default()).await.unwrap();
        assert_ne!(world.store("staff").programme().await.unwrap(), one.programme);
    }
}

#[tokio::test]
async fn a_lost_reply_is_a_success_and_a_failure_is_not() {
    let world = World::new(Seed::Company).await;
    let site = world.site("owner");
    let mut catalogue = Catalogue::load(&site).await.unwrap();
    for change in [boards(&catalogue, Boards::Off), Revision::Team(Team::new("Design"))] {
        world.fail(FaultKind::ServerError, "POST", "/items", 1);
        assert!(matches!(
            catalogue.save(&site, &change, &Doubts::default()).await,
            Err(StoreError::Failed(_))
        ));
        world.fail(FaultKind::LostReply, "POST", "/items", 1);
        assert_eq!(catalogue.save(&site, &change, &Doubts::default()).await, Ok(()));
    }
    let stored = world.store("staff").programme().await.unwrap();
    assert_eq!((stored.settings.boards, stored.teams.len()), (Boards::Off, 10));
}

#[tokio::test]
async fn a_save_that_can_t_be_read_back_is_unconfirmed_until_it_can() {
    for is_reply_lost in [true, false] {
        let world = World::new(Seed::Company).await;
        let (site, doubts) = (world.site("owner"), Doubts::default());
        let mut catalogue = Catalogue::load(&site).await.unwrap();
        if is_reply_lost {
            world.fail(FaultKind::LostReply, "POST", "/items", 1);
        }
        world.fail(FaultKind::ServerError, "GET", lists::SETTINGS, 4);
        let off = boards(&catalogue, Boards::Off);
        assert_eq!(catalogue.save(&site, &off, &doubts).await, Ok(()));
        assert_eq!((catalogue.programme.settings.boards, doubts.0.get()), (Boards::Off, 4));
    }
}

#[tokio::test]
async fn a_department_typed_into_the_list_keeps_its_key_when_renamed() {
    let world = World::new(Seed::Company).await;
    world.tenant.plant(lists::DEPARTMENTS, &[json!({ "Title": "Field Work" })]).unwrap();
    let mut catalogue = Catalogue::load(&world.site("owner")).await.unwrap();
    catalogue
        .save(
            &world.site("owner"),
            &renamed(&Team::new("Field Work"), "On site"),
            &Doubts::default(),
        )
        .await
        .unwrap();
    assert_eq!(world.store("staff").programme().await.unwrap().team_label("field-work"), "On site");
}

#[tokio::test]
async fn the_lists_refuse_the_same_changes_from_staff_and_members() {
    let world = World::new(Seed::Company).await;
    for site in ["staff", "member"].map(|user| world.site(user)) {
        let mut catalogue = Catalogue::load(&site).await.unwrap();
        let rename = renamed(&catalogue.programme.teams[0], "Mine");
        for change in [boards(&catalogue, Boards::Off), rename, Revision::Team(Team::new("Design"))]
        {
            assert_eq!(
                catalogue.save(&site, &change, &Doubts::default()).await,
                Err(StoreError::NoAccess)
            );
        }
    }
}

#[tokio::test]
async fn a_save_and_a_repair_keep_fields_that_this_release_doesn_t_know() {
    let world = World::new(Seed::Company).await;
    let mut stored = stored_settings(&world);
    stored["later"] = json!({ "kept": [1, "two"] });
    stored["values"][1]["colour"] = "teal".into();
    store_settings(&world, &stored.to_string());

    let site = world.site("owner");
    let mut catalogue = Catalogue::load(&site).await.unwrap();
    let mut settings = catalogue.programme.settings.clone();
    settings.values.swap(0, 1);
    catalogue.save(&site, &Revision::Settings(settings), &Doubts::default()).await.unwrap();
    let tokyo = Choices { time_zone: Some("Asia/Tokyo".into()), ..Choices::default() };
    assert_eq!(run(&world, &tokyo).await, Ok(vec![]));

    stored["values"].as_array_mut().unwrap().swap(0, 1);
    stored["timeZone"] = "Asia/Tokyo".into();
    assert_eq!(stored_settings(&world), stored);
}
