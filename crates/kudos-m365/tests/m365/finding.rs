//! The search, links and leavers.

use std::cell::RefCell;

use kudos_core::leavers::{Listing, Roll, look_up};
use kudos_core::link::card_named;
use kudos_core::period::Period;
use kudos_core::search::{Terms, Texts, search};
use kudos_core::store::{Archive, Store};
use kudos_m365::GraphRoll;
use local_tenant::{FaultKind, Seed};

use crate::receiving::{plant, to_person, to_team};
use crate::responding::world_with_card;
use crate::support::{World, now};
use crate::visit::{Shelf, Visit};

#[tokio::test]
async fn a_search_of_a_long_list_finds_what_sql_does_and_reads_it_once() {
    let world = World::new(Seed::Large { kudos: 7000, people: 200 }).await;
    let planted = plant(
        &world,
        &[to_person("owner", "staff", "Die ÜBERGABE\nlief"), to_team("owner", "legal", "Zebra")],
    );
    let shelf = Shelf::default();
    let visit = Visit::begin(&world, &shelf, now()).await;
    let filter = visit.filter(Period::AllTime);
    visit.look_at(&filter).await;
    let rows: Vec<_> =
        visit.ledger.borrow().counted(&filter).unwrap().map(|row| row.credit.id).collect();
    let texts = Texts::default();
    let find = async |typed| {
        let (all, steps) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
        let found = |matches, done| {
            all.borrow_mut().extend::<Vec<_>>(matches);
            steps.borrow_mut().push(done);
        };
        search(
            &visit.store,
            &visit.programme,
            &texts,
            (&Terms::parse(typed).unwrap(), &rows),
            &found,
        )
        .await
        .unwrap();
        assert_eq!((steps.borrow()[0], *steps.borrow().last().unwrap()), (200, rows.len()));
        all.into_inner()
    };
    let in_sql = world.number(
        "SELECT count(*) FROM KudosWall WHERE Message LIKE '%client%' AND Message LIKE '%you%'",
    );
    assert_eq!((find("YOU  client").await.len() as i64, in_sql > 100), (in_sql, true));

    let requests = world.tenant.requests().len();
    assert_eq!(find("lindqvist \"ubergabe lief\"").await, planted[..1]);
    assert_eq!(find("\"lief ubergabe\"").await, []);
    assert_eq!(find("zebra legal").await, planted[1..]);
    assert_eq!(world.tenant.requests().len(), requests);
}

#[tokio::test]
async fn a_link_finds_its_card_by_key_or_by_row_and_nothing_else() {
    let (world, card) = world_with_card().await;
    let (store, keyless) =
        (world.store("staff"), plant(&world, &[to_person("owner", "staff", "Typed in")])[0]);
    assert_eq!(
        card_named(&store, &card.first().card_name()).await.unwrap().unwrap().rows().len(),
        2
    );
    assert_eq!(
        card_named(&store, &keyless.to_string()).await.unwrap().unwrap().first().id,
        keyless
    );
    for nothing in ["", "0", "4294967295", "7-gone", "1' or 1 eq 1"] {
        assert_eq!(card_named(&store, nothing).await, Ok(None), "{nothing}");
    }
}

#[tokio::test]
async fn somebody_has_left_only_on_good_evidence() {
    let world = World::new(Seed::Company).await;
    let store = world.store("staff");
    let (viewer, colleague) =
        (store.viewer().await.unwrap(), world.store("colleague").viewer().await.unwrap());
    let id = world.number("SELECT RecipientId FROM KudosWall JOIN site_users u ON u.id = RecipientId WHERE u.title = 'Victor Lang'");
    let leaver = store.user(kudos_core::keys::UserId(id as u32)).await.unwrap();
    let renamed = kudos_core::kudos::Member {
        login: "i:0#.f|membership|old.name@example.com".into(),
        ..colleague.clone()
    };

    let roll = GraphRoll {
        client: world.client("staff"),
        graph_url: world.root_site("staff").url().into(),
    };
    let mut people = vec![colleague; 20];
    people.extend([leaver.clone(), renamed.clone()]);
    assert_eq!(roll.absent(&people).await.unwrap(), [leaver.clone(), renamed.clone()]);
    assert_eq!(look_up(&world.directory(), &leaver, &viewer).await, Listing::Left);
    assert!(matches!(look_up(&world.directory(), &renamed, &viewer).await, Listing::Listed(_)));
    assert_eq!(
        look_up(&world.directory(), &leaver, &leaver).await,
        Listing::Unknown,
        "it finds nobody"
    );
    world.fail(FaultKind::ServerError, "POST", "PeoplePicker", 9);
    assert_eq!(look_up(&world.directory(), &leaver, &viewer).await, Listing::Unknown);
}
