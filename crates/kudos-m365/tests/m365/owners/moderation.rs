use kudos_core::keys::RowId;
use kudos_core::store::StoreError;
use kudos_m365::admin::reports::{QUEUE_LENGTH, Queue, Subject};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{plant_card, plant_report};
use crate::support::World;

/// A card for two, with one added thanks and a report about each of its rows.
async fn reported_card() -> World {
    let world = World::new(Seed::Company).await;
    let (key, rows) = plant_card(&world, "colleague", &["member", "owner"]).await;
    let thanks = json!({ "Author": "staff", "Recipient": "member", "GroupKey": key });
    world.tenant.plant(lists::KUDOS, &[thanks]).unwrap();
    plant_report(&world, "staff", rows[0]);
    plant_report(&world, "member", rows[1]);
    world
}

fn counts(world: &World) -> [i64; 2] {
    [lists::KUDOS, lists::REPORTS].map(|list| world.number(&format!("SELECT count(*) FROM {list}")))
}

#[tokio::test]
async fn reports_about_one_card_are_one_case_and_dismissing_keeps_the_card() {
    let world = reported_card().await;
    let site = world.site("owner");
    let cases = Queue::load(&site).await.unwrap().cases;
    let [case] = &cases[..] else { panic!("{cases:?}") };
    let Subject::Card(card) = &case.subject else { panic!("{case:?}") };
    assert_eq!((&*card.first().message, card.rows().len()), ("Rude", 2));
    let reporters: Vec<_> = case.reports.iter().map(|report| &*report.reporter_name).collect();
    assert_eq!(reporters, ["Maya Lindqvist", "Marcus Reid"]);

    case.dismiss(&site).await.unwrap();
    assert_eq!(counts(&world), [153, 0]);
}

#[tokio::test]
async fn a_removal_that_stops_anywhere_is_finished_from_the_queue() {
    for skip in 0..5 {
        let world = reported_card().await;
        let site = world.site("owner");
        let (url, fault) = (Some("/recycle".into()), Fault::new(FaultKind::LostReply));
        world.tenant.add_fault(Fault { url, skip, times: Some(1), ..fault });
        Queue::load(&site).await.unwrap().cases[0].remove(&site).await.unwrap_err();
        for case in Queue::load(&site).await.unwrap().cases {
            case.remove(&site).await.unwrap();
        }
        assert_eq!(counts(&world), [150, 0], "stopped at {skip}");
    }
}

#[tokio::test]
async fn odd_reports_are_shown_for_what_they_are_and_a_long_queue_says_so() {
    let world = World::new(Seed::Company).await;
    let broken = world.tenant.plant(lists::KUDOS, &[json!({ "Message": "To nobody" })]).unwrap()[0];
    for kudos in [json!(broken), json!(999_999), json!(1.5), json!(null), json!(-1e30)] {
        plant_report(&world, "staff", kudos);
    }
    let queue = Queue::load(&world.site("owner")).await.unwrap();
    let cases: Vec<_> =
        queue.cases.iter().map(|case| (case.subject.clone(), case.reports.len())).collect();
    assert_eq!(
        cases,
        [(Subject::Row(RowId(broken as u32)), 1), (Subject::Gone, 1), (Subject::Gone, 3)]
    );

    (0..QUEUE_LENGTH).for_each(|number| plant_report(&world, "staff", 500_000 + number));
    let queue = Queue::load(&world.site("owner")).await.unwrap();
    assert_eq!((queue.cases.len(), queue.further), (QUEUE_LENGTH, 3));
}

#[tokio::test]
async fn the_lists_keep_staff_and_members_from_moderating() {
    let world = World::new(Seed::Company).await;
    let (_, rows) = plant_card(&world, "colleague", &["staff"]).await;
    plant_report(&world, "colleague", rows[0]);
    let case = Queue::load(&world.site("owner")).await.unwrap().cases.remove(0);
    for site in ["staff", "member"].map(|user| world.site(user)) {
        assert_eq!(Queue::load(&site).await, Err(StoreError::NoAccess));
        assert_eq!(case.remove(&site).await, Err(StoreError::NoAccess));
        // Somebody else's report is invisible to them, which is as good as gone.
        _ = case.dismiss(&site).await;
    }
    assert_eq!(counts(&world), [151, 1]);
}
