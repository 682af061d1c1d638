use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_core::respond::report;
use kudos_core::store::{Query, Store, StoreError, StoreResult};
use kudos_m365::admin::reports::{Decision, QUEUE_LENGTH, Queue, Reported};
use kudos_m365::lists;
use kudos_m365::site::Site;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{plant_card, plant_report};
use crate::owners::Doubts;
use crate::support::World;

/// A card for two, with one added thanks and a report about each of its rows.
async fn reported_card() -> World {
    let world = World::new(Seed::Company).await;
    let (key, rows) = plant_card(&world, "colleague", &["member", "owner"]).await;
    let thanks = json!({ "Author": "staff", "Kind": "thanks", "CardKey": key });
    world.tenant.plant(lists::RESPONSES, &[thanks]).unwrap();
    plant_report(&world, "staff", rows[0]);
    plant_report(&world, "member", rows[1]);
    world
}

async fn close_first(site: &Site, decision: Decision) -> StoreResult<()> {
    Queue::load(site).await.unwrap().close(site, 0, decision, &|_| (), &Doubts::default()).await
}

/// Of the kudos, and of the open reports.
fn counts(world: &World) -> [i64; 2] {
    [lists::KUDOS, "KudosWallReports WHERE Dismissed IS NOT 1"]
        .map(|list| world.number(&format!("SELECT count(*) FROM {list}")))
}

#[tokio::test]
async fn reports_about_one_card_are_one_case_and_dismissing_keeps_the_card() {
    let world = reported_card().await;
    let site = world.site("owner");
    let cases = Queue::load(&site).await.unwrap().cases;
    let [case] = &cases[..] else { panic!("{cases:?}") };
    let Reported::Card(card) = &case.reported else { panic!("{case:?}") };
    assert_eq!((&*card.first().message, card.rows().len()), ("Rude", 2));
    let reporters: Vec<_> = case.reports.iter().map(|report| &*report.reporter_name).collect();
    assert_eq!(reporters, ["Maya Lindqvist", "Marcus Reid"]);

    close_first(&site, Decision::Dismiss).await.unwrap();
    assert_eq!(counts(&world), [152, 0]);
}

#[tokio::test]
async fn a_removal_that_stops_anywhere_is_finished_from_the_queue() {
    for skip in 0..4 {
        let world = reported_card().await;
        let site = world.site("owner");
        let (url, fault) = (Some("/recycle".into()), Fault::new(FaultKind::ServerError));
        world.tenant.add_fault(Fault { url, skip, times: Some(1), ..fault });
        close_first(&site, Decision::Remove).await.unwrap_err();
        while Queue::load(&site).await.unwrap().open_cases() > 0 {
            close_first(&site, Decision::Remove).await.unwrap();
        }
        assert_eq!(counts(&world), [150, 0], "stopped at {skip}");
    }
}

#[tokio::test]
async fn dismissing_shows_that_another_owner_has_removed_the_kudos() {
    let world = reported_card().await;
    let site = world.site("owner");
    let mut stale = Queue::load(&site).await.unwrap();
    close_first(&site, Decision::Remove).await.unwrap();
    stale.close(&site, 0, Decision::Dismiss, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(stale.cases[0].reported, Reported::Gone);
}

#[tokio::test]
async fn a_case_is_closed_although_every_reply_is_lost() {
    for (decision, left) in [(Decision::Remove, [150, 0]), (Decision::Dismiss, [152, 0])] {
        let world = reported_card().await;
        world.switch_on(&[FaultKind::LostReply]);
        assert_eq!(close_first(&world.site("owner"), decision).await, Ok(()));
        assert_eq!(counts(&world), left);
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
        queue.cases.iter().map(|case| (case.reported.clone(), case.reports.len())).collect();
    assert_eq!(
        cases,
        [(Reported::Row(RowId(broken as u32)), 1), (Reported::Gone, 1), (Reported::Gone, 3)]
    );

    (0..QUEUE_LENGTH).for_each(|number| plant_report(&world, "staff", 500_000 + number));
    let mut queue = Queue::load(&world.site("owner")).await.unwrap();
    assert_eq!((queue.cases.len(), queue.further), (QUEUE_LENGTH, 3));

    let places = |queue: &Queue| queue.cases.iter().map(|case| case.id()).collect::<Vec<_>>();
    let before = places(&queue);
    queue
        .close(&world.site("owner"), 1, Decision::Dismiss, &|_| (), &Doubts::default())
        .await
        .unwrap();
    assert_eq!(places(&queue)[..QUEUE_LENGTH], before, "no case moves");
    assert_eq!((queue.cases.len(), queue.open_cases()), (QUEUE_LENGTH + 1, QUEUE_LENGTH + 2));
}

#[tokio::test]
async fn a_case_that_fails_to_load_hides_no_other_and_can_be_dismissed() {
    for is_card_shown in [false, true] {
        let world = reported_card().await;
        let (_, other) = plant_card(&world, "member", &["owner"]).await;
        plant_report(&world, "colleague", other[0]);
        world.tenant.remove(lists::REPORTS, 2).unwrap();
        let row = world.number("SELECT CAST(KudosId AS INT) FROM KudosWallReports WHERE Id = 1");
        let url = if is_card_shown { "planted2".into() } else { format!("Id eq {row}") };
        world.fail(FaultKind::ServerError, "GET", &url, u32::MAX);

        let site = world.site("owner");
        let mut queue = Queue::load(&site).await.unwrap();
        let [broken, whole] = &queue.cases[..] else { panic!("{queue:?}") };
        assert!(matches!(broken.problem, Some(StoreError::Failed(_))), "{broken:?}");
        assert_eq!(matches!(broken.reported, Reported::Card(_)), is_card_shown);
        assert_eq!(broken.reports[0].reason, "Unkind");
        assert!(matches!((&whole.reported, &whole.problem), (Reported::Card(_), None)));
        queue.close(&site, 0, Decision::Dismiss, &|_| (), &Doubts::default()).await.unwrap();
        assert_eq!(counts(&world), [153, 1]);
    }
}

#[tokio::test]
async fn a_message_and_a_reason_of_60_000_characters_are_cut() {
    let (world, long) = (World::new(Seed::Company).await, "🎉".repeat(60_000));
    let row = json!({ "Author": "colleague", "Recipient": "staff", "Message": long });
    let id = world.tenant.plant(lists::KUDOS, &[row]).unwrap()[0];
    world.tenant.plant(lists::REPORTS, &[json!({ "KudosId": id, "Reason": long })]).unwrap();
    let case = Queue::load(&world.site("owner")).await.unwrap().cases.remove(0);
    let Reported::Card(card) = &case.reported else { panic!("{case:?}") };
    let cut = format!("{}…", "🎉".repeat(500));
    assert_eq!([&card.first().message, &case.reports[0].reason], [&cut, &cut]);
}

#[tokio::test]
async fn the_lists_keep_staff_and_members_from_moderating() {
    let world = World::new(Seed::Company).await;
    let (_, rows) = plant_card(&world, "colleague", &["staff"]).await;
    plant_report(&world, "colleague", rows[0]);
    let mut queue = Queue::load(&world.site("owner")).await.unwrap();
    for site in ["staff", "member"].map(|user| world.site(user)) {
        assert_eq!(Queue::load(&site).await, Err(StoreError::NoAccess));
        // Somebody else's report is invisible to them, and must not pass for gone.
        for decision in [Decision::Remove, Decision::Dismiss] {
            let outcome = queue.close(&site, 0, decision, &|_| (), &Doubts::default()).await;
            assert_eq!((outcome, queue.open_cases()), (Err(StoreError::NoAccess), 1));
        }
    }
    assert_eq!(counts(&world), [151, 1]);
}

#[tokio::test]
async fn a_giver_who_deletes_the_reported_row_or_files_a_false_key_is_moderated_all_the_same() {
    let world = World::new(Seed::Company).await;
    let (key, rows) = plant_card(&world, "colleague", &["member", "owner", "staff"]).await;
    let giver = key.split('-').next().unwrap();
    let decoy = json!({ "KudosId": rows[0], "CardKey": format!("{giver}-nothing") });
    world.site("colleague").add_item(lists::REPORTS, &decoy).await.unwrap();
    let (store, ids) = (world.store("staff"), [RowId(rows[0] as u32)]);
    let card = Card::group(store.find(Query::Ids(&ids)).await.unwrap().rows).remove(0);
    report(&store, &card, None, "Unkind", &Doubts::default()).await.1.unwrap();
    world.store("colleague").remove(ids[0]).await.unwrap();
    world.tenant.amend(lists::KUDOS, rows[1], &json!({ "Recipient": null })).unwrap();

    let site = world.site("owner");
    let mut queue = Queue::load(&site).await.unwrap();
    let [decoy, case] = &queue.cases[..] else { panic!("{queue:?}") };
    let Reported::Card(card) = &case.reported else { panic!("{case:?}") };
    assert_eq!((&decoy.reported, &*card.first().message), (&Reported::Gone, "Rude"));
    queue.close(&site, 1, Decision::Remove, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(counts(&world), [150, 1]);
}

#[tokio::test]
async fn staff_can_report_before_the_upgrade() {
    let world = World::new(Seed::Format1 { kudos: 100, people: 60 }).await;
    let (_, rows) = plant_card(&world, "colleague", &["member"]).await;
    let (store, ids) = (world.store("staff"), [RowId(rows[0] as u32)]);
    let card = Card::group(store.find(Query::Ids(&ids)).await.unwrap().rows).remove(0);
    report(&store, &card, None, "Unkind", &Doubts::default()).await.1.unwrap();
    let cases = Queue::load(&world.site("owner")).await.unwrap().cases;
    assert!(cases.iter().any(|case| case.reported == Reported::Card(card.clone())));
}
