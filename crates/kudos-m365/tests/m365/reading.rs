use std::time::Duration;

use kudos_core::keys::RowId;
use kudos_core::programme::{Boards, Settings};

use kudos_core::store::{Archive, Overview, Query, Store, StoreError, Walk};
use kudos_m365::http::MOST_TRIES;
use kudos_m365::{lists, settings};
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use crate::support::World;

#[tokio::test]
async fn each_failure_is_told_apart() {
    let world = World::new(Seed::Company).await;
    assert_eq!(world.store("guest").programme().await, Err(StoreError::NoAccess));
    let mut errors = Vec::new();
    for kind in
        [FaultKind::NoLists, FaultKind::Forbidden, FaultKind::Throttle, FaultKind::ServerError]
    {
        world.tenant.clear_faults();
        world.tenant.add_fault(Fault::new(kind));
        errors.push(world.store("staff").programme().await.unwrap_err());
    }
    assert!(matches!(
        errors[..],
        [StoreError::NotSetUp, StoreError::NoAccess, StoreError::Busy, StoreError::Failed(_)]
    ));
}

#[tokio::test]
async fn retry_after_is_honoured_a_bounded_number_of_times() {
    let world = World::new(Seed::Company).await;
    let throttle = |seconds, times| Fault {
        retry_after: Some(seconds),
        times,
        ..Fault::new(FaultKind::Throttle)
    };
    let waits_of = async |fault| {
        world.tenant.clear_faults();
        world.tenant.add_fault(fault);
        (world.store("staff").viewer().await.err(), world.waits.take())
    };
    assert_eq!(waits_of(throttle(7, Some(2))).await, (None, vec![Duration::from_secs(7); 2]));
    let every_try = vec![Duration::from_secs(3); MOST_TRIES as usize - 1];
    assert_eq!(waits_of(throttle(3, None)).await, (Some(StoreError::Busy), every_try));
    assert_eq!(waits_of(throttle(600, None)).await, (Some(StoreError::Busy), vec![]));
}

#[tokio::test]
async fn an_unreadable_row_is_named_and_spoils_no_other() {
    let world = World::new(Seed::Company).await;
    let id = world
        .tenant
        .plant(lists::KUDOS, &[json!({ "Author": "staff", "Message": "To nobody", "Created": "2099-01-01T00:00:00Z" })])
        .unwrap()[0];
    let store = world.store("staff");
    let (narrow, whole) = (
        store.block(Walk::ByDate, None, 30).await.unwrap(),
        store.find(Query::Newest).await.unwrap(),
    );
    assert_eq!((narrow.credits.len(), narrow.unreadable), (29, vec![RowId(id as u32)]));
    assert_eq!((whole.rows.len(), whole.unreadable), (9, vec![RowId(id as u32)]));
}

#[tokio::test]
async fn many_rows_are_fetched_within_the_address_limit_and_a_leaver_keeps_their_name() {
    let world = World::new(Seed::Company).await;
    let store = world.store("staff");
    let ids: Vec<_> = store
        .block(Walk::ById, None, 5000)
        .await
        .unwrap()
        .credits
        .iter()
        .map(|row| row.id)
        .collect();
    let rows = store.find(Query::Ids(&ids)).await.unwrap().rows;
    assert_eq!(rows.len() as i64, world.number("SELECT count(*) FROM KudosWall"));
    assert!(rows.iter().any(|row| row.recipient.as_ref().unwrap().name == "Victor Lang"));
}

#[tokio::test]
async fn a_next_link_to_another_host_is_not_followed() {
    let world = World::new(Seed::Company).await;
    let site = world.site("staff");
    let elsewhere = format!(
        "{}/_api/web/lists/getbytitle('KudosWall')/items",
        site.url().replace("127.0.0.1", "localhost")
    );
    assert_eq!(site.follow(&elsewhere).await, Err(StoreError::Garbled));
    assert!(world.tenant.requests().is_empty());
}

#[tokio::test]
async fn an_opt_out_is_its_authors_own() {
    let world = World::new(Seed::Company).await;
    let (staff, colleague) = (world.store("staff"), world.store("colleague"));
    for _ in 0..2 {
        staff.set_opt_out(true).await.unwrap();
    }
    colleague.set_opt_out(false).await.unwrap();
    assert_eq!(
        Vec::from_iter(colleague.opt_outs(None).await.unwrap()),
        [staff.viewer().await.unwrap().id]
    );
    let row = RowId(world.number("SELECT max(Id) FROM KudosWallPreferences") as u32);
    assert_eq!(colleague.site().recycle(lists::PREFERENCES, row).await, Err(StoreError::NoAccess));
    staff.set_opt_out(false).await.unwrap();
    assert_eq!(world.number("SELECT count(*) FROM KudosWallPreferences"), 0);
}

#[tokio::test]
async fn only_a_site_owner_is_offered_the_owners_screens() {
    let world = World::new(Seed::Company).await;
    for (user, is_owner) in [("owner", true), ("member", false), ("staff", false)] {
        assert_eq!(world.store(user).viewer_is_owner().await, Ok(is_owner), "{user}");
    }
}

#[test]
fn format_1_opens_whole_and_nothing_else_is_guessed_at() {
    let stored = r#"{"format":1,"timeZone":"Asia/Tokyo","boards":"teams","audience":"Staff",
        "values":[{"key":"grit","label":"Grit","icon":"star","description":"Keeps going","retired":true}]}"#;
    let Settings { time_zone, boards, audience, values, .. } = settings::read(stored).unwrap();
    assert_eq!((&*time_zone, boards, &*audience), ("Asia/Tokyo", Boards::TeamsOnly, "Staff"));
    let value = &values[0];
    assert_eq!(
        [&value.key, &value.label, &value.icon, &value.description],
        ["grit", "Grit", "star", "Keeps going"]
    );
    assert!(value.retired);
    assert_eq!(
        settings::read(&settings::write(&settings::read(stored).unwrap(), 1, "")),
        settings::read(stored)
    );

    assert_eq!(settings::read(&stored.replace(":1,", ":3,")), Err(StoreError::NewerFormat));
    assert_eq!(settings::read(&stored.replace("teams", "team")), Err(StoreError::DamagedSettings));
    assert_eq!(settings::read(""), Err(StoreError::DamagedSettings));
}
