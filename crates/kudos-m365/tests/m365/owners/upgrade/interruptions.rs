use futures::FutureExt;
use futures::future::join;
use kudos_core::store::StoreError;
use kudos_m365::admin::upgrade::Standing;
use local_tenant::{Fault, FaultKind};

use super::support::*;
use crate::owners::writes;
use crate::support::World;

/// A run's first write loses its reply and its second is refused. So each run gets one write
/// further, every write fails in both ways, and every state is resumed from.
#[tokio::test]
async fn it_survives_a_refusal_and_a_lost_reply_at_every_write_while_staff_send() {
    let clean = released_site().await;
    run_upgrade(&clean).await.unwrap();
    let world = released_site().await;
    join_in(&world, "member").await;
    let marcus = texts(&world, "SELECT Created FROM KudosWall WHERE Id = 9").remove(0);
    let (all_writes, mut runs, mut sent) = (writes(&clean).len(), 0, 0);
    while standing(&world).await != Standing::Current {
        runs += 1;
        let site = tapped(
            &world,
            Box::new(|number, request, client| {
                async move {
                    match number {
                        0 => client.0.send(&request).await.and(Err(StoreError::Unreachable)),
                        _ => Err(StoreError::NoAccess),
                    }
                }
                .boxed_local()
            }),
        );
        let is_last = runs == all_writes;
        let outcome = if is_last { ALL_MOVED } else { Err(StoreError::NoAccess.into()) };
        assert_eq!(upgrade_at(&site).await, outcome, "run {runs}");
        assert_eq!(names_on_card(&world).await, ["Alan Partridge", "Marcus Reid"], "run {runs}");
        // Each new row gives the mark one more write, so sending stops once that has moved.
        if layout(&world).await.keyed_through.0 == 0 {
            sent += 1;
            send_kudos(&world, &format!("run{runs}")).await;
        }
    }
    assert_finished(&world).await;
    assert_eq!(responses(&world), [ALAN_S_THANKS.into(), format!("8 thanks {CARD} {marcus}")]);
    assert_eq!(count(&world, "KudosWall"), 5 + sent);
    assert_eq!(schema_and_settings(&world), schema_and_settings(&clean));
}

fn schema_and_settings(world: &World) -> (Vec<String>, serde_json::Value) {
    let fields = "SELECT value ->> 'name' FROM list_definitions, json_each(definition, '$.fields') ORDER BY 1";
    (texts(world, fields), stored_settings(world))
}

#[tokio::test]
async fn one_run_finishes_although_every_reply_is_lost() {
    let world = released_site().await;
    world.switch_on(&[FaultKind::LostReply]);
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_finished(&world).await;
    assert_eq!((responses(&world), count(&world, "KudosWall")), (vec![ALAN_S_THANKS.into()], 5));
}

#[tokio::test]
async fn one_run_finishes_although_parts_of_its_batches_fail_or_are_throttled() {
    for (kind, waits) in [(FaultKind::ServerError, false), (FaultKind::Throttle, true)] {
        let world = site_with_lists().await;
        world.tenant.add_fault(Fault {
            every: Some(1),
            retry_after: Some(90),
            ..in_batch(kind, "/lists")
        });
        assert_eq!(run_upgrade(&world).await, ALL_MOVED);
        assert_finished(&world).await;
        assert_eq!(
            (responses(&world), count(&world, "KudosWall")),
            (vec![ALAN_S_THANKS.into()], 5)
        );
        assert_eq!(world.waits.borrow().iter().any(|wait| wait.as_secs() == 90), waits);
    }
}

#[tokio::test]
async fn throttling_that_never_ends_stops_it_with_that_cause() {
    let world = site_with_lists().await;
    world.tenant.add_fault(in_batch(FaultKind::Throttle, "/lists"));
    assert_eq!(run_upgrade(&world).await, Err(StoreError::Busy.into()));
    assert_eq!(standing(&world).await, Standing::Unfinished);
}

#[tokio::test]
async fn two_runs_at_once_end_as_one_does() {
    for world in [released_site().await, site_with_lists().await] {
        assert_eq!(join(run_upgrade(&world), run_upgrade(&world)).await, (ALL_MOVED, ALL_MOVED));
        assert_finished(&world).await;
        assert_eq!(
            (responses(&world), count(&world, "KudosWall")),
            (vec![ALAN_S_THANKS.into()], 5)
        );
    }
}

#[tokio::test]
async fn a_run_that_another_overtakes_at_any_write_undoes_nothing() {
    for overtaken_at in 0..8 {
        let world = site_with_lists().await;
        let other = world.site("owner");
        let site = tapped(
            &world,
            Box::new(move |number, request, client| {
                let other = other.clone();
                async move {
                    if number == overtaken_at {
                        assert_eq!(upgrade_at(&other).await, ALL_MOVED);
                    }
                    client.0.send(&request).await
                }
                .boxed_local()
            }),
        );
        assert_eq!(upgrade_at(&site).await, ALL_MOVED, "{overtaken_at}");
        assert_eq!(standing(&world).await, Standing::Current);
        assert_eq!(
            (responses(&world), count(&world, "KudosWall")),
            (vec![ALAN_S_THANKS.into()], 5)
        );
    }
}
