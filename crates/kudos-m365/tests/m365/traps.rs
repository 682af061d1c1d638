//! What SharePoint is reported to do to its clients.

use kudos_core::keys::RowId;
use kudos_core::store::{Archive, Query, Report, Store, StoreError};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use crate::support::World;

#[tokio::test]
async fn the_throttle_page_is_waited_out_for_reads_and_writes() {
    for kind in [FaultKind::ThrottlePage, FaultKind::ThrottlePage406] {
        let world = World::new(Seed::Company).await;
        let store = world.store("staff");
        world.tenant.add_fault(Fault { every: Some(1), ..Fault::new(kind) });
        store.viewer().await.unwrap();
        store.report(&once(), None).await.unwrap();
        assert_eq!(
            (world.waits.take().len(), world.number("SELECT count(*) FROM KudosWallReports")),
            (2, 1)
        );
        world.switch_on(&[kind]);
        assert_eq!(store.programme().await, Err(StoreError::Busy));
    }
}

#[tokio::test]
async fn an_expired_digest_gets_one_silent_retry() {
    let world = World::new(Seed::Company).await;
    let store = world.store("staff");
    for (times, outcome) in [(1, Ok(())), (2, Err(StoreError::SignedOut))] {
        world.fail(FaultKind::ExpiredDigest, "POST", "/items", times);
        assert_eq!(store.report(&once(), None).await, outcome);
    }
    assert_eq!(
        (world.waits.take().len(), world.number("SELECT count(*) FROM KudosWallReports")),
        (0, 1)
    );
}

#[tokio::test]
async fn a_silent_directory_holds_up_no_search_and_a_silent_site_no_caller() {
    let world = World::new(Seed::Company).await;
    world.clock_runs.set(true);
    for (method, url) in [("GET", "/v1.0/users"), ("POST", "peoplepicker")] {
        world.fail(FaultKind::NoReply, method, url, 1);
        assert_eq!(world.search("Alan").await.unwrap().unique().unwrap().name, "Alan Partridge");
    }
    world.switch_on(&[FaultKind::NoReply]);
    assert_eq!(world.store("staff").viewer().await, Err(StoreError::Unreachable));
}

#[tokio::test]
async fn dates_with_an_offset_and_a_refused_or_change_no_answer() {
    let world = World::new(Seed::Large { kudos: 5100, people: 100 }).await;
    let store = world.store("staff");
    let mut newest = store.find(Query::Newest).await.unwrap().rows;
    newest.sort_by_key(|row| row.id);
    world.switch_on(&[FaultKind::DateOffsets, FaultKind::NoOr]);
    let ids: Vec<_> = newest.iter().map(|row| row.id).collect();
    assert_eq!((store.find(Query::Ids(&ids)).await.unwrap().rows, ids.len()), (newest, 10));
}

#[tokio::test]
async fn a_missing_row_is_not_a_missing_list() {
    let world = World::new(Seed::Company).await;
    let (site, gone, change) = (world.site("owner"), RowId(999_999), json!({ "Title": "New" }));
    assert_eq!(site.recycle(lists::KUDOS, gone).await, Ok(()));
    assert_eq!(site.change_item(lists::KUDOS, gone, "*", &change).await, Err(StoreError::NotFound));
    world.switch_on(&[FaultKind::NoLists]);
    let missing = Err(StoreError::MissingList(lists::KUDOS));
    assert_eq!(site.recycle(lists::KUDOS, gone).await, missing);
    assert_eq!(site.change_item(lists::KUDOS, gone, "*", &change).await, missing);
}

fn once() -> Report {
    Report { kudos: RowId(1), reply: None, reason: "Once".into() }
}
