use kudos_core::directory::NameQuery;
use kudos_core::export::{Kind, Record};

use kudos_core::kudos::Member;
use kudos_core::store::{Overview, Store, StoreError};
use kudos_m365::admin::personal::{Dossier, SiteUsers, erase, export};

use kudos_m365::admin::reports::{Queue, Reported};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{ids, plant_card, plant_report};
use crate::owners::Doubts;
use crate::support::World;

async fn find(world: &World, typed: &str) -> Vec<Member> {
    let users = SiteUsers::load(&world.site("owner"), str::to_owned).await.unwrap();
    users.matching(&NameQuery::parse(typed).unwrap())
}

fn involving(person: &Member) -> String {
    let id = person.id;
    format!("(AuthorId = {id} OR RecipientId IS {id} OR ifnull(GroupKey, '') LIKE '{id}-%')")
}

/// Gives Alan one of every kind of row, beside others' rows that must stay.
async fn alan_s_world() -> (World, Member) {
    let world = World::new(Seed::Company).await;
    let (key, given) = plant_card(&world, "colleague", &["member"]).await;
    let (_, shared) = plant_card(&world, "member", &["colleague", "owner"]).await;
    let odd = [
        json!({ "Author": "staff", "Recipient": "member", "GroupKey": key }),
        json!({ "Author": "colleague", "Message": "To nobody" }),
    ];
    world.tenant.plant(lists::KUDOS, &odd).unwrap();
    plant_report(&world, "staff", given[0]);
    plant_report(&world, "staff", shared[0]);
    plant_report(&world, "colleague", shared[1]);
    let opt_outs =
        ["colleague", "staff"].map(|user| json!({ "Author": user, "HideFromBoards": true }));
    world.tenant.plant(lists::PREFERENCES, &opt_outs).unwrap();
    let alan = world.store("colleague").viewer().await.unwrap();
    (world, alan)
}

#[tokio::test]
async fn a_leaver_is_found_though_the_directory_has_forgotten_them() {
    let world = World::new(Seed::Company).await;
    assert_eq!(world.search("Victor Lang").await.unwrap().people, []);
    for typed in ["lang, victor", "VICTOR.LANG@fernhill.example"] {
        let names: Vec<_> =
            find(&world, typed).await.into_iter().map(|person| person.name).collect();
        assert_eq!(names, ["Victor Lang"]);
    }
    assert_eq!(find(&world, "Everyone").await, []);
}

#[tokio::test]
async fn the_export_holds_every_row_but_no_reporter() {
    let (world, alan) = alan_s_world().await;
    let site = world.site("owner");
    let mut exported: Vec<Record> = Vec::new();
    let dossier =
        export(&site, alan.id, &mut |records| exported.extend_from_slice(records)).await.unwrap();

    let rest = &exported[exported.len() - 4..];
    let order = "ORDER BY Created DESC, Id DESC";
    let expected =
        ids(&world, &format!("SELECT Id FROM KudosWall WHERE {} {order}", involving(&alan)));
    let kudos = &exported[..expected.len()];
    assert_eq!(kudos.iter().map(|record| record.id.0).collect::<Vec<_>>(), expected);
    assert_eq!(
        (&*kudos[0].text, &kudos[0].to, kudos[0].kind, kudos[1].kind),
        ("To nobody", &None, Kind::Row(lists::KUDOS), Kind::AddedThanks)
    );
    let rest: Vec<_> = rest.iter().map(|record| (record.kind, record.from.as_ref())).collect();
    assert_eq!(
        rest,
        [
            (Kind::Preference, Some(&alan)),
            (Kind::Report, Some(&alan)),
            (Kind::Report, None),
            (Kind::Report, None)
        ]
    );
    assert_eq!(dossier.rows(), exported.len() - 1, "the report about a shared card stays");
}

#[tokio::test]
async fn a_report_about_a_shared_card_is_exported_whichever_row_it_names() {
    let world = World::new(Seed::Company).await;
    let (_, rows) = plant_card(&world, "member", &["owner", "colleague"]).await;
    plant_report(&world, "staff", rows[0]);
    let (site, alan) = (world.site("owner"), world.store("colleague").viewer().await.unwrap());
    let mut reports = 0;
    let mut count = |records: &[Record]| {
        reports += records.iter().filter(|record| record.kind == Kind::Report).count()
    };
    export(&site, alan.id, &mut count).await.unwrap();
    assert_eq!(reports, 1);
}

#[tokio::test]
async fn an_erasure_resumes_after_every_write_and_spares_everybody_else() {
    let (world, alan) = alan_s_world().await;
    let site = world.site("owner");
    let others = ids(
        &world,
        &format!("SELECT Id FROM KudosWall WHERE NOT {} ORDER BY Id", involving(&alan)),
    );
    // Each run gets one write further: a single row, or a batch but for one of its parts.
    let mut runs = 0;
    loop {
        world.tenant.clear_faults();
        for in_batch in [false, true] {
            let (url, fault) = (Some("/recycle".into()), Fault::new(FaultKind::ServerError));
            world.tenant.add_fault(Fault { url, in_batch, skip: 1, times: Some(1), ..fault });
        }
        let before = Dossier::gather(&site, alan.id, &|_| ()).await.unwrap().rows();
        if erase(&site, alan.id, &|_| (), &Doubts::default()).await.is_ok() {
            break;
        }
        assert!(Dossier::gather(&site, alan.id, &|_| ()).await.unwrap().rows() < before);
        runs += 1;
    }
    assert!(runs > 2, "{runs}");

    assert_eq!(ids(&world, "SELECT Id FROM KudosWall ORDER BY Id"), others);
    let opt_outs = world.store("staff").opt_outs(None).await.unwrap();
    assert!(
        !opt_outs.contains(&alan.id)
            && opt_outs.contains(&world.store("staff").viewer().await.unwrap().id)
    );
    // The card that Alan shared is still on the wall, so the report about it is still open.
    let cases = Queue::load(&site).await.unwrap().cases;
    let [case] = &cases[..] else { panic!("{cases:?}") };
    assert!(
        matches!(&case.reported, Reported::Card(card) if card.first().recipient.as_ref().unwrap().name == "Olivia Hartley")
    );
    assert_eq!(case.reports.len(), 1);
}

#[tokio::test]
async fn an_erasure_ends_although_every_reply_is_lost() {
    let (world, alan) = alan_s_world().await;
    world.switch_on(&[FaultKind::LostReply]);
    assert_eq!(erase(&world.site("owner"), alan.id, &|_| (), &Doubts::default()).await, Ok(()));
    assert_eq!(
        ids(&world, &format!("SELECT Id FROM KudosWall WHERE {}", involving(&alan))),
        [0; 0]
    );
}

#[tokio::test]
async fn the_lists_keep_staff_and_members_from_erasing_a_colleague() {
    let world = World::new(Seed::Company).await;
    let victor = find(&world, "Victor Lang").await.remove(0);
    for user in ["staff", "member"] {
        assert_eq!(
            erase(&world.site(user), victor.id, &|_| (), &Doubts::default()).await,
            Err(StoreError::NoAccess)
        );
    }
}
