//! The rows' keys, and the mark that says how far they are trusted.

use futures::FutureExt;
use kudos_core::keys::RowId;
use kudos_core::store::StoreError;
use kudos_m365::admin::SetupError;
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::survey::Finding;
use kudos_m365::admin::upgrade::{Standing, keying};
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::support::*;
use crate::owners::renames::delete;
use crate::owners::{Doubts, check, ids, run, writes};
use crate::support::World;

async fn catch_up(world: &World) -> Result<(), SetupError> {
    world.tenant.clear_requests();
    keying::catch_up(&world.site("owner"), &Doubts::default()).await
}

#[tokio::test]
async fn catching_up_writes_the_mark_for_new_rows_and_corrects_forged_keys() {
    let world = World::new(Seed::Company).await;
    assert_eq!((catch_up(&world).await, writes(&world).len()), (Ok(()), 0));
    send_kudos(&world, "honest").await;
    assert_eq!((catch_up(&world).await, writes(&world).len()), (Ok(()), 1));
    let of_kudos = world.tenant.requests().into_iter().filter(|it| it.url.contains("'KudosWall'"));
    assert_eq!(of_kudos.count(), 1);
    assert_finished(&world).await;

    for forged in [json!({ "GiverKey": "7", "RecipientId": 7 }), json!({ "RecipientKey": "7" })] {
        world.site("staff").add_item(lists::KUDOS, &forged).await.unwrap();
    }
    assert_eq!(catch_up(&world).await, Ok(()));
    assert_finished(&world).await;
}

#[tokio::test]
async fn the_check_finds_an_edited_recipient_and_a_repair_keys_it_again() {
    let world = World::new(Seed::Company).await;
    let row = ids(&world, "SELECT min(Id) FROM KudosWall")[0];
    world.tenant.amend(lists::KUDOS, row.into(), &json!({ "Recipient": "owner" })).unwrap();
    assert_eq!(check(&world).await, [Finding::Keys(vec![RowId(row)])]);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_finished(&world).await;
}

#[tokio::test]
async fn the_mark_vouches_for_no_column_or_list_that_has_been_replaced() {
    let (world, kudos) = (World::new(Seed::Company).await, lists::by_title(lists::KUDOS));
    delete(&world, &format!("{kudos}/fields/getbytitle('GiverKey')")).await;
    world.fail(FaultKind::Forbidden, "POST", "$batch", 1);
    run(&world, &Choices::default()).await.unwrap_err();
    assert_eq!(layout(&world).await.keyed_through, RowId(0));
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_finished(&world).await;

    delete(&world, &kudos).await;
    let afresh = Choices { replaces_lost_lists: true, ..Choices::default() };
    assert_eq!(run(&world, &afresh).await, Ok(vec![]));
    assert_eq!(layout(&world).await.keyed_through, RowId(0));
}

#[tokio::test]
async fn a_row_that_is_always_refused_is_named_and_the_mark_stops_before_it() {
    let world = site_with_lists().await;
    world.tenant.add_fault(in_batch(FaultKind::Forbidden, "/items(3)"));
    let refused = SetupError::RowsRefused(lists::KUDOS, vec![RowId(3)], StoreError::NoAccess);
    assert_eq!(run_upgrade(&world).await, Err(refused));
    assert_eq!((layout(&world).await.keyed_through, count(&world, WRONG_KEYS)), (RowId(2), 1));
    assert_eq!(standing(&world).await, Standing::Unfinished);

    world.tenant.recycle(lists::KUDOS, 3).unwrap();
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_finished(&world).await;
}

#[tokio::test]
async fn a_row_that_is_deleted_meanwhile_is_no_failure() {
    let world = site_with_lists().await;
    let tenant = world.tenant.clone();
    let site = tapped(
        &world,
        Box::new(move |_, request, client| {
            if request.body.as_ref().is_some_and(|body| body.contains("GiverKey")) {
                tenant.recycle(lists::KUDOS, 2).unwrap();
            }
            async move { client.0.send(&request).await }.boxed_local()
        }),
    );
    assert_eq!(upgrade_at(&site).await, ALL_MOVED);
    assert_finished(&world).await;
    assert_eq!(count(&world, "KudosWall"), 4);
}
