//! People with no account, as every reader sees them.

use kudos_core::directory::NameQuery;
use kudos_core::keys::{CardKey, Role, RowId, UserId};
use kudos_core::kudos::Member;
use kudos_core::ledger::{Filter, Rankings};
use kudos_core::link::card_named;
use kudos_core::newest::newest_cards;
use kudos_core::period::{Days, Period};
use kudos_core::programme::{Boards, OptOuts};
use kudos_core::store::Archive;
use kudos_core::visibility::Visibility;
use kudos_m365::admin::personal::{self, Dossier, SiteUsers, Tie};
use kudos_m365::admin::reports::{Decision, Queue};
use kudos_m365::lists;
use serde_json::json;

use super::support::*;
use crate::owners::{Doubts, ids, plant_report};
use crate::support::{World, now};
use crate::visit::{Shelf, Visit};

async fn with_history() -> World {
    let world = new_wall().await;
    import(&world, HISTORY).await;
    world
}

async fn known_as(world: &World, name: &str) -> Vec<Member> {
    let users = SiteUsers::load(&world.site("owner"), str::to_owned).await.unwrap();
    users.matching(&NameQuery::parse(name).unwrap())
}

fn card_of(world: &World, message: &str) -> String {
    let sql = "SELECT GroupKey FROM KudosWall WHERE Message = ?1";
    world.tenant.sql(|db| db.query_row(sql, [message], |row| row.get(0))).unwrap()
}

#[tokio::test]
async fn they_have_their_own_figures_and_the_owner_has_none_of_them() {
    let (world, shelf) = (with_history().await, Shelf::default());
    let [ida, owner] =
        [known_as(&world, "ida gone").await[0].id, known_as(&world, "olivia").await[0].id];
    for (role, person, total) in
        [(Role::Giver, ida, 2), (Role::Recipient, ida, 1), (Role::Giver, owner, 1)]
    {
        let fresh = Shelf::default();
        let filter = Filter { person: Some((role, person)), ..Filter::on(Days::ALL) };
        assert_eq!(Visit::begin(&world, &fresh, now()).await.look_at(&filter).await, total);
    }
    let visit = Visit::begin(&world, &shelf, now()).await;
    visit.look_at(&Filter::on(Days::ALL)).await;
    let named = Visibility::new(Boards::Named, Some(OptOuts::default()));
    let tally = visit.ledger.borrow().tally(&Filter::on(Days::ALL), &named, &[], 10).unwrap();
    let Rankings::People { givers, .. } = tally.rankings else { panic!("people are ranked") };
    assert_eq!(
        (givers.standings.len(), givers.standings[0].who.user, givers.standings[0].count),
        (4, ida, 2)
    );

    let store = world.store("owner");
    let newest = newest_cards(&store, 3).await.unwrap();
    assert_eq!(newest[1].first().giver.name, "Victor Lang");
    assert_eq!(store.user(ida).await.unwrap().name, "Ida Gone");
    let linked =
        card_named(&world.store("staff"), &card_of(&world, "First")).await.unwrap().unwrap();
    let found = store.searchable(&linked.row_ids()[1..]).await.unwrap();
    assert_eq!((&*found[0].names, &found[0].team), ("Ida Gone Otto Past", &None));
    let cards = ["First", "Second", "Fourth"]
        .map(|message| CardKey::parse(&card_of(&world, message)).unwrap());
    assert_eq!(store.thanks(&cards, Some(owner)).await.unwrap(), []);
}

#[tokio::test]
async fn a_wall_that_was_open_before_the_import_reads_them_too() {
    let (world, shelf) = (new_wall().await, Shelf::default());
    let visit = Visit::begin(&world, &shelf, now()).await;
    import(&world, HISTORY).await;
    assert_eq!(visit.look_at(&visit.filter(Period::AllTime)).await, 5);
}

#[tokio::test]
async fn staff_can_t_pass_a_row_off_as_imported() {
    let world = new_wall().await;
    let (staff, ghost) = (world.site("staff"), UserId::STAND_INS.start);
    let forged = |key: &str| {
        json!({ "ImportKey": key, "Created": "2020-01-01T00:00:00Z", "GroupKey": format!("{ghost}-import1"),
            "GiverName": "The boss", "Kind": format!("former {ghost}"), "RecipientName": "Nobody" })
    };
    // One waits in the recycle bin, with an `Id` above any that the list has when the import begins.
    let early = staff.add_item(lists::KUDOS, &forged("")).await.unwrap()["Id"].as_i64().unwrap();
    world
        .tenant
        .amend(lists::KUDOS, early, &json!({ "Created": now().days_earlier(1).iso() }))
        .unwrap();
    staff.recycle(lists::KUDOS, RowId(early as u32)).await.unwrap();
    import(&world, HISTORY).await;
    world.tenant.restore(lists::KUDOS, early).unwrap();

    let key = &log(&world).await[0].key;
    staff.add_item(lists::KUDOS, &forged(key)).await.unwrap();
    let reply = json!({ "ImportKey": key, "Kind": "reply", "CardKey": card_of(&world, "Second"),
        "Message": "Fired", "GiverName": "The boss", "SendKey": format!("{ghost}.import1") });
    staff.add_item(lists::RESPONSES, &reply).await.unwrap();
    let mut expected = HISTORY_ON_THE_WALL.map(String::from);
    expected[2] += " | Maya Lindqvist: Fired";
    assert_eq!(wall(&world).await, expected);
    assert_eq!(known_as(&world, "boss").await, []);
}

#[tokio::test]
async fn vouchers_that_the_settings_have_lost_come_back_from_the_list_of_imports() {
    let world = with_history().await;
    let row = ids(&world, "SELECT Id FROM KudosWallSettings WHERE Title = 'imports'")[0];
    world.tenant.remove(lists::SETTINGS, row.into()).unwrap();
    assert_eq!(wall(&world).await.len(), 1);
    log(&world).await;
    assert_eq!(wall(&world).await, HISTORY_ON_THE_WALL);
}

#[tokio::test]
async fn their_data_is_exported_and_erased_and_the_owner_s_is_apart() {
    let world = with_history().await;
    let (site, ida) = (world.site("owner"), known_as(&world, "ida@old").await[0].id);
    let owners =
        Dossier::gather(&site, known_as(&world, "olivia").await[0].id, &|_| ()).await.unwrap();
    assert_eq!([Tie::Given, Tie::Received, Tie::Joined].map(|tie| owners.count(tie)), [1, 0, 2]);

    let mut givers = Vec::new();
    let mut take = |records: &[kudos_core::export::Record]| {
        givers.extend(records.iter().map(|record| record.from.clone().unwrap().name));
    };
    let hers = personal::export(&site, ida, &mut take).await.unwrap();
    assert_eq!([Tie::Given, Tie::Received, Tie::Joined].map(|tie| hers.count(tie)), [3, 1, 2]);
    assert_eq!(givers.iter().filter(|name| *name == "Ida Gone").count(), 3);

    personal::erase(&site, ida, &|_| (), &Doubts::default()).await.unwrap();
    let left = [HISTORY_ON_THE_WALL[0].replace("Ida Gone,", ""), HISTORY_ON_THE_WALL[1].into()];
    assert_eq!((wall(&world).await, rows(&world)), (left.into(), 3));
    assert_eq!(known_as(&world, "ida gone").await, []);
}

#[tokio::test]
async fn a_reported_card_of_theirs_is_removed_whole() {
    let world = with_history().await;
    plant_report(
        &world,
        "staff",
        ids(&world, "SELECT Id FROM KudosWall WHERE Message = 'First'")[0],
    );
    let site = world.site("owner");
    let mut queue = Queue::load(&site).await.unwrap();
    queue.close(&site, 0, Decision::Remove, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(wall(&world).await, HISTORY_ON_THE_WALL[..3]);
}
