//! That erasure and the personal export leave nothing out, in any state of a site.

use kudos_core::keys::UserId;
use kudos_core::store::Store;
use kudos_m365::admin::personal::{Dossier, Tie, erase, export};
use kudos_m365::lists;
use kudos_schema::{AUTHOR, Column, Kind, LISTS, List};
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::{Doubts, ids, plant_card, writes};
use crate::support::World;

/// The person columns that erasure leaves alone, by list, and why. `docs/owners.md` admits them.
const EXEMPT: [(&str, &str, &str); 3] = [
    ("KudosWallSettings", "Author", "The wall needs its settings, whichever owner saved them."),
    ("KudosWallDepartments", "Author", "A team is not the data of the owner who added it."),
    ("KudosWallImports", "Author", "The row vouches for other people's imported kudos."),
];

fn person_columns() -> impl Iterator<Item = (&'static List, Column)> {
    LISTS.into_iter().flat_map(|list| {
        let columns = [AUTHOR].into_iter().chain(list.columns.iter().copied());
        columns.filter(|column| column.kind == Kind::Person).map(move |column| (list, column))
    })
}

async fn alan(world: &World) -> UserId {
    world.store("colleague").viewer().await.unwrap().id
}

async fn erase_all(world: &World, person: UserId) {
    erase(&world.site("owner"), person, &|_| (), &Doubts::default()).await.unwrap();
}

#[tokio::test]
async fn every_person_column_of_the_schema_is_exported_and_erased_or_else_exempt() {
    let world = World::new(Seed::Company).await;
    let alan = alan(&world).await;
    let mut planted = Vec::new();
    for (list, column) in person_columns() {
        // Each cell that can hold words gets its own.
        let has_words = |column: &&Column| matches!(column.kind, Kind::Text | Kind::LongText);
        let (mut row, mut words) = (json!({ column.name: "colleague" }), Vec::<String>::new());
        for cell in list.columns.iter().filter(has_words) {
            words.push(format!("[{} {column} {cell}]", list.name));
            row[cell.name] = json!(words.last());
        }
        world.tenant.plant(list.name, &[row]).unwrap();
        planted.push((list.name, column, words));
    }

    let mut exported = String::new();
    export(&world.site("owner"), alan, &mut |records| exported += &format!("{records:?}"))
        .await
        .unwrap();
    erase_all(&world, alan).await;
    for (list, column, words) in planted {
        let is_exempt = EXEMPT.iter().any(|exempt| (exempt.0, exempt.1) == (list, column.name));
        let left = world.number(&format!("SELECT count(*) FROM {list} WHERE {column} = {alan}"));
        assert_eq!(
            left,
            i64::from(is_exempt),
            "erase by {column} of {list}, or exempt it with a reason"
        );
        for cell in words {
            assert_eq!(exported.contains(&cell), !is_exempt, "{cell}");
        }
    }
}

#[tokio::test]
async fn others_responses_go_only_with_a_card_that_goes() {
    let world = World::new(Seed::Company).await;
    let (given, _) = plant_card(&world, "colleague", &["member"]).await;
    let (received, _) = plant_card(&world, "member", &["colleague"]).await;
    let (shared, _) = plant_card(&world, "member", &["colleague", "owner"]).await;
    let cards = [&given, &received, &shared];
    let responses = cards.map(|key| json!({ "Author": "staff", "Kind": "thanks", "CardKey": key }));
    let responses = world.tenant.plant(lists::RESPONSES, &responses).unwrap();
    let format_1 =
        cards.map(|key| json!({ "Author": "staff", "Recipient": "owner", "GroupKey": key }));
    let format_1 = world.tenant.plant(lists::KUDOS, &format_1).unwrap();

    erase_all(&world, alan(&world).await).await;
    for (list, rows) in [(lists::RESPONSES, responses), (lists::KUDOS, format_1)] {
        let left = ids(&world, &format!("SELECT Id FROM {list} WHERE Id >= {}", rows[0]));
        assert_eq!(left, [rows[2] as u32], "{list}");
    }
}

#[tokio::test]
async fn a_long_format_1_list_is_searched_exactly_and_erased_in_batches() {
    let world = World::new(Seed::Format1 { kudos: 4500, people: 100 }).await;
    let (site, alan) = (world.site("owner"), alan(&world).await);
    let marcus = world.store("member").viewer().await.unwrap().id;
    let row = |draft| json!({ "Author": "member", "Recipient": "colleague", "GroupKey": format!("{marcus}-d{draft}") });
    world.tenant.plant(lists::KUDOS, &(0..2000).map(row).collect::<Vec<_>>()).unwrap();
    let theirs = format!("(AuthorId = {alan} OR RecipientId = {alan} OR GroupKey LIKE '{alan}-%')");
    let others = ids(&world, &format!("SELECT Id FROM KudosWall WHERE NOT {theirs} ORDER BY Id"));

    let sifted = Dossier::gather(&site, alan, &|_| ()).await.unwrap();
    let found: usize =
        [Tie::Given, Tie::Received, Tie::Joined].map(|tie| sifted.count(tie)).iter().sum();
    assert_eq!(found, 6500 - others.len());
    world.switch_on(&[FaultKind::NoOr, FaultKind::NoIdRanges]);
    assert_eq!(Dossier::gather(&site, alan, &|_| ()).await, Ok(sifted));

    erase_all(&world, alan).await;
    assert_eq!(ids(&world, "SELECT Id FROM KudosWall ORDER BY Id"), others);
    assert!(writes(&world).len() < 40);
}

#[tokio::test]
async fn half_way_through_an_upgrade_the_lists_that_are_there_are_covered() {
    let world = World::new(Seed::Format1 { kudos: 100, people: 60 }).await;
    let alan = alan(&world).await;
    // One has yet to get any column, and the other has one.
    world.tenant.create_list(lists::RESPONSES, &[]).unwrap();
    world.tenant.create_list("KudosWallMarks", &["MarkKey"]).unwrap();
    world
        .tenant
        .plant("KudosWallMarks", &[json!({ "Author": "colleague", "MarkKey": "seen" })])
        .unwrap();

    let mut cells = Vec::new();
    let mut take = |records: &[kudos_core::export::Record]| {
        cells.extend(records.iter().flat_map(|record| record.other_cells.clone()));
    };
    export(&world.site("owner"), alan, &mut take).await.unwrap();
    assert!(cells.contains(&("MarkKey", "seen".into())));
    erase_all(&world, alan).await;
    assert_eq!(world.number("SELECT count(*) FROM KudosWallMarks"), 0);
}

#[tokio::test]
async fn a_format_1_thanks_that_names_only_the_person_stays_with_its_card() {
    for (seed, is_keyed) in
        [(Seed::Format1 { kudos: 100, people: 60 }, false), (Seed::Company, true)]
    {
        let world = World::new(seed).await;
        let (shared, _) = plant_card(&world, "member", &["colleague", "owner"]).await;
        let (alone, _) = plant_card(&world, "member", &["colleague"]).await;
        let thanks = |by, card: &str, words: Option<&str>| json!({ "Author": by, "Recipient": "colleague", "GroupKey": card, "Message": words });
        let rows = [
            thanks("staff", &shared, Some("About Alan")),
            thanks("staff", &shared, None),
            thanks("staff", &shared, None),
            thanks("staff", &alone, None),
            // They could be for nobody else but their own author.
            thanks("owner", &shared, None),
        ];
        let rows = world.tenant.plant(lists::KUDOS, &rows).unwrap();
        let (alan, olivia) = (alan(&world).await, world.store("owner").viewer().await.unwrap().id);
        world.switch_on(&[FaultKind::LostReply]);
        erase_all(&world, alan).await;

        let left = |column| {
            ids(&world, &format!("SELECT {column} FROM KudosWall WHERE Id >= {}", rows[0]))
        };
        assert_eq!((left("Id"), left("RecipientId")), (vec![rows[1] as u32], vec![olivia.0]));
        if is_keyed {
            assert_eq!(left("CAST(RecipientKey AS INT)"), [olivia.0]);
        }
    }
}

#[tokio::test]
async fn a_report_whose_row_is_gone_goes_or_stays_with_its_card() {
    let world = World::new(Seed::Company).await;
    let (given, _) = plant_card(&world, "colleague", &["member"]).await;
    let (received, _) = plant_card(&world, "member", &["colleague"]).await;
    let (shared, _) = plant_card(&world, "member", &["colleague", "owner"]).await;
    let reports = [given, received, shared]
        .map(|key| json!({ "Author": "staff", "KudosId": 999_999, "CardKey": key }));
    let reports = world.tenant.plant(lists::REPORTS, &reports).unwrap();
    erase_all(&world, alan(&world).await).await;
    assert_eq!(ids(&world, "SELECT Id FROM KudosWallReports"), [reports[2] as u32]);
}
