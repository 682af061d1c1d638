//! Dismissed reports, the count of those that wait, and what a report is about.

use kudos_core::export::{Kind, Record};
use kudos_core::store::{Archive, Store};
use kudos_m365::admin::personal::{erase, export};
use kudos_m365::admin::reports::{Decision, Pile, Queue, Reported, waiting};
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::{Doubts, ids, plant_card, plant_report};
use crate::support::World;

async fn queue(world: &World, pile: Pile) -> Queue {
    Queue::of_pile(&world.site("owner"), pile).await.unwrap()
}

async fn decide(world: &World, queue: &mut Queue, decision: Decision) {
    queue.close(&world.site("owner"), 0, decision, &|_| (), &Doubts::default()).await.unwrap();
}

#[tokio::test]
async fn a_dismissed_report_comes_back_whole_although_every_reply_is_lost() {
    let world = World::new(Seed::Company).await;
    let (key, rows) = plant_card(&world, "colleague", &["member", "owner"]).await;
    let report =
        |by, row: i64| json!({ "Author": by, "KudosId": row, "CardKey": key, "Reason": "Unkind" });
    world
        .tenant
        .plant(lists::REPORTS, &[report("staff", rows[0]), report("member", rows[1])])
        .unwrap();
    world.switch_on(&[FaultKind::LostReply]);
    let counts = async || {
        let own = world.store("staff").own_reports().await.unwrap().len();
        [
            waiting(&world.site("owner")).await.unwrap(),
            own,
            queue(&world, Pile::Dismissed).await.cases.len(),
        ]
    };
    let (before, mut open) = (queue(&world, Pile::Open).await, queue(&world, Pile::Open).await);
    assert_eq!(counts().await, [1, 1, 0]);

    decide(&world, &mut open, Decision::Dismiss).await;
    assert_eq!(counts().await, [0, 0, 1]);
    decide(&world, &mut open, Decision::BringBack).await;
    assert_eq!((counts().await, &open), ([1, 1, 0], &before));

    decide(&world, &mut open, Decision::Dismiss).await;
    decide(&world, &mut queue(&world, Pile::Dismissed).await, Decision::BringBack).await;
    assert_eq!(queue(&world, Pile::Open).await, before);
}

#[tokio::test]
async fn deleting_the_dismissed_spares_what_another_owner_has_brought_back() {
    let world = World::new(Seed::Company).await;
    let reports = [1, 2, 3]
        .map(|row| json!({ "Author": "staff", "KudosId": 90_000 + row, "Dismissed": row < 3 }));
    world.tenant.plant(lists::REPORTS, &reports).unwrap();
    let stale = queue(&world, Pile::Dismissed).await;
    decide(&world, &mut stale.clone(), Decision::BringBack).await;

    let deleted = stale.delete_dismissed(&world.site("owner"), &|_| (), &Doubts::default()).await;
    assert_eq!(
        (deleted, ids(&world, "SELECT Id FROM KudosWallReports ORDER BY Id")),
        (Ok(1), vec![2, 3])
    );
}

#[tokio::test]
async fn before_the_upgrade_a_dismissed_report_goes_to_the_recycle_bin() {
    let world = World::new(Seed::Format1 { kudos: 100, people: 60 }).await;
    plant_report(&world, "staff", 90_000);
    assert_eq!(waiting(&world.site("owner")).await, Ok(1));
    decide(&world, &mut queue(&world, Pile::Open).await, Decision::Dismiss).await;
    assert_eq!(world.number("SELECT count(*) FROM KudosWallReports"), 0);
}

#[tokio::test]
async fn a_report_still_shows_its_card_once_the_first_recipient_is_erased() {
    let format_1 = Seed::Format1 { kudos: 100, people: 60 };
    for (seed, pile) in
        [(format_1, Pile::Open), (Seed::Company, Pile::Open), (Seed::Company, Pile::Dismissed)]
    {
        let world = World::new(seed).await;
        let (_, rows) = plant_card(&world, "member", &["colleague", "owner"]).await;
        plant_report(&world, "staff", rows[0]);
        if pile == Pile::Dismissed {
            decide(&world, &mut queue(&world, Pile::Open).await, Decision::Dismiss).await;
        }
        let alan = world.store("colleague").viewer().await.unwrap().id;
        erase(&world.site("owner"), alan, &|_| (), &Doubts::default()).await.unwrap();

        let case = queue(&world, pile).await.cases.remove(0);
        let Reported::Card(card) = &case.reported else { panic!("{case:?}") };
        assert_eq!(
            card.recipients().map(|person| &*person.name).collect::<Vec<_>>(),
            ["Olivia Hartley"]
        );
    }
}

#[tokio::test]
async fn the_personal_export_says_what_each_report_is_about() {
    let world = World::new(Seed::Company).await;
    let (key, rows) = plant_card(&world, "member", &["owner"]).await;
    world
        .tenant
        .amend(lists::KUDOS, rows[0], &json!({ "Created": "2026-03-05T09:30:00Z" }))
        .unwrap();
    let reply =
        json!({ "Author": "staff", "Kind": "reply", "CardKey": key, "Message": "So\nKudosId: 1" });
    let reply = world.tenant.plant(lists::RESPONSES, &[reply]).unwrap()[0];
    let reports = [
        json!({ "Author": "colleague", "KudosId": rows[0], "Dismissed": true }),
        json!({ "Author": "colleague", "KudosId": 999_999, "CardKey": key, "ResponseId": reply }),
        json!({ "Author": "colleague", "KudosId": 999_999 }),
    ];
    world.tenant.plant(lists::REPORTS, &reports).unwrap();

    let mut exported: Vec<Record> = Vec::new();
    let alan = world.store("colleague").viewer().await.unwrap().id;
    export(&world.site("owner"), alan, &mut |records| exported.extend_from_slice(records))
        .await
        .unwrap();
    let about = |record: &Record| {
        let cells = record.other_cells.iter().filter(|(name, _)| ["Kudos", "Reply"].contains(name));
        cells.map(|(_, words)| words.clone()).collect::<Vec<_>>()
    };
    let kudos = "2026-03-05T09:30:00Z, Marcus Reid → Olivia Hartley: Rude";
    assert_eq!(
        exported.iter().filter(|record| record.kind == Kind::Report).map(about).collect::<Vec<_>>(),
        [vec![], vec![kudos, "Maya Lindqvist: So KudosId: 1"], vec![kudos]]
    );
}
