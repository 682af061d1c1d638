//! Staff can write rows past the app, and a card can be very popular. Neither stops anybody else.

use kudos_core::directory::Person;
use kudos_core::draft::{Draft, LONGEST_MESSAGE};
use kudos_core::keys::{CardKey, Role, UserId};
use kudos_core::kudos::Card;
use kudos_core::ledger::Filter;
use kudos_core::newest::newest_cards;
use kudos_core::period::Period;
use kudos_core::store::{Archive, Overview, Store};
use kudos_core::thanks::{glance, thankers};
use kudos_core::{respond, send};
use kudos_m365::lists::{KUDOS, PREFERENCES, RESPONSES};
use local_tenant::Seed;
use serde_json::{Value, json};

use crate::owners::Doubts;
use crate::support::{World, now};
use crate::visit::{Shelf, Visit, count_in_sql};

const LAUNCHER_BYTES: usize = 50_000;

fn flood(world: &World, list: &str, row: Value) {
    world.tenant.plant(list, &vec![row; 5001]).unwrap();
}

async fn id_of(world: &World, user: &str) -> UserId {
    world.store(user).viewer().await.unwrap().id
}

async fn draft_to(world: &World, names: &[&str]) -> Draft {
    let mut draft = Draft { id: "abc".into(), message: "Thank you!".into(), ..Draft::default() };
    for name in names {
        let person: Person = world.search(name).await.unwrap().people.remove(0);
        draft.add(person.into());
    }
    draft
}

async fn sent(world: &World, draft: &Draft) -> Card {
    let store = world.store("staff");
    let delivery = send::send(&store, &store.programme().await.unwrap(), draft, &Doubts::default())
        .await
        .unwrap();
    assert_eq!(delivery.missing, []);
    delivery.card.unwrap()
}

/// A minute ahead, so that it is newer than anything in the seed.
fn soon(minutes: i64) -> String {
    kudos_core::calendar::Timestamp(now().0 + minutes * 60_000).iso()
}

/// The launcher's cards, and the bytes of all that it reads.
async fn launcher(world: &World) -> (Vec<Card>, usize) {
    world.tenant.clear_requests();
    let store = world.store("staff");
    store.programme().await.unwrap();
    let cards = newest_cards(&store, 3).await.unwrap();
    let named: Vec<_> = cards.iter().flat_map(Card::people).map(|person| person.id).collect();
    store.opt_outs(Some(&named)).await.unwrap();
    (cards, world.tenant.requests().iter().map(|request| request.bytes).sum())
}

/// Alan's card for 20, with the longest message.
async fn plant_big_card(world: &World, draft: &str, minutes: i64) -> (CardKey, Vec<i64>) {
    let key = CardKey::new(id_of(world, "colleague").await, draft);
    let people = site_users(world, 20);
    let row = |to: &i64| {
        let message = "x".repeat(LONGEST_MESSAGE);
        json!({ "Author": "colleague", "RecipientId": to, "Message": message, "GroupKey": key.to_string(), "Created": soon(minutes) })
    };
    world.tenant.plant(KUDOS, &Vec::from_iter(people.iter().map(row))).unwrap();
    (key, people)
}

fn site_users(world: &World, count: usize) -> Vec<i64> {
    let nth = |place| {
        world.number(&format!("SELECT id FROM site_users WHERE site = '/sites/kudos' AND email != '' ORDER BY id DESC LIMIT 1 OFFSET {place}"))
    };
    (0..count).map(nth).collect()
}

#[tokio::test]
async fn rows_under_a_colleagues_keys_stop_neither_her_send_nor_her_view() {
    let world = World::new(Seed::Company).await;
    let (maya, alan) = (id_of(&world, "staff").await, id_of(&world, "colleague").await);
    let key = CardKey::new(maya, "abc");
    let forged = |send_key: String| {
        json!({
            "Author": "member", "Recipient": "owner", "SendKey": send_key, "GroupKey": key.to_string(),
            "GiverKey": maya.to_string(), "RecipientKey": maya.to_string(),
        })
    };
    let keys =
        (0..5001).map(|number| format!("{maya}.{alan}.{number}")).chain([key.send_key(alan)]);
    world.tenant.plant(KUDOS, &Vec::from_iter(keys.map(forged))).unwrap();

    let draft = draft_to(&world, &["Alan Partridge", "Ana Ferreira"]).await;
    let card = sent(&world, &draft).await;
    assert_eq!(card.rows().len(), 2);
    assert_eq!(
        sent(&world, &Draft { attempted: true, ..draft.clone() }).await.row_ids(),
        card.row_ids()
    );
    assert_eq!(sent(&world, &draft).await.row_ids(), card.row_ids());
    let next = Draft { id: "next".into(), ..draft };
    let reminders = send::thanked_lately(&world.store("staff"), &next, now()).await.unwrap();
    assert!(
        reminders.iter().any(|row| row.id == card.rows()[1].id)
            && reminders.iter().all(|row| row.giver.id == maya)
    );

    count_in_sql(&world);
    let shelf = Shelf::default();
    let visit = Visit::begin(&world, &shelf, now()).await;
    for role in [Role::Giver, Role::Recipient] {
        let filter = Filter { person: Some((role, maya)), ..visit.filter(Period::AllTime) };
        assert!(visit.look_at(&filter).await > 0);
        visit.assert_exact(&world, &filter, "");
    }
    assert_eq!(
        send::withdraw(&world.store("staff"), &card, &Doubts::default()).await,
        (card.row_ids(), Ok(()))
    );
}

#[tokio::test]
async fn a_popular_card_of_format_1_is_shown_and_withdrawn() {
    let world = World::new(Seed::Format1 { kudos: 100, people: 400 }).await;
    let (key, recipients) = plant_big_card(&world, "big", 1).await;
    let thanks = site_users(&world, 270).split_off(20).into_iter().flat_map(|by| {
        let key = key.to_string();
        recipients.iter().map(move |to| json!({ "AuthorId": by, "RecipientId": to, "GroupKey": key, "Created": soon(2) }))
    });
    world.tenant.plant(KUDOS, &Vec::from_iter(thanks)).unwrap();

    let (cards, _) = launcher(&world).await;
    assert_eq!((cards[0].first().card.as_ref(), cards[0].rows().len()), (Some(&key), 20));
    let giver = world.store("colleague");
    assert_eq!(thankers(&giver.thanks(std::slice::from_ref(&key), None).await.unwrap()).len(), 250);
    let (gone, outcome) = send::withdraw(&giver, &cards[0], &Doubts::default()).await;
    assert_eq!((gone.len(), outcome), (20, Ok(())));
    let (cards, _) = launcher(&world).await;
    assert!(cards.len() == 3 && cards.iter().all(|card| card.first().card.as_ref() != Some(&key)));
}

#[tokio::test]
async fn the_launcher_stays_light_beside_big_cards_responses_and_opt_outs() {
    let world = World::new(Seed::Large { kudos: 200, people: 400 }).await;
    plant_big_card(&world, "one", 1).await;
    let (key, _) = plant_big_card(&world, "two", 2).await;
    flood(
        &world,
        RESPONSES,
        json!({ "Author": "member", "Kind": "thanks", "CardKey": key.to_string() }),
    );
    flood(&world, PREFERENCES, json!({ "Author": "guest", "HideFromBoards": true }));
    world.store("colleague").set_opt_out(true).await.unwrap();

    let (cards, bytes) = launcher(&world).await;
    assert!(cards[0].rows().len() == 20 && bytes <= LAUNCHER_BYTES, "{bytes}");
    let (store, alan) = (world.store("staff"), key.giver());
    assert_eq!(Vec::from_iter(store.opt_outs(Some(&[alan, UserId(1)])).await.unwrap()), [alan]);
    assert_eq!(store.opt_outs(None).await.unwrap().len(), 2);
    assert!(respond::add_thanks(&store, &cards[0], &Doubts::default()).await.1.is_ok());
    assert_eq!(thankers(&store.thanks(&[key], None).await.unwrap()).len(), 2);
}

#[tokio::test]
async fn a_page_of_popular_cards_is_light_and_still_shows_the_viewers_own_thanks() {
    let world = World::new(Seed::Large { kudos: 200, people: 700 }).await;
    let alan = id_of(&world, "colleague").await;
    let cards = ["quiet", "popular", "flooded"].map(|draft| CardKey::new(alan, draft));
    let on = |card: usize, by: i64| json!({ "AuthorId": by, "Kind": "thanks", "CardKey": cards[card].to_string() });
    let (people, maya) = (site_users(&world, 600), id_of(&world, "staff").await);
    let rows = people.iter().map(|by| on(1, *by)).chain([on(0, people[0]), on(1, maya.0.into())]);
    world.tenant.plant(RESPONSES, &Vec::from_iter(rows)).unwrap();
    flood(&world, RESPONSES, on(2, people[0]));

    for (user, shown) in [("staff", 2), ("staff", 3), ("colleague", 3)] {
        world.tenant.clear_requests();
        let joined = glance(&world.store(user), &cards[..shown]).await.unwrap();
        let bytes: usize = world.tenant.requests().iter().map(|request| request.bytes).sum();
        assert!(bytes < 45_000, "{bytes}");
        assert_eq!((joined[0].rows.len(), joined[0].has_more), (1, false));
        assert_eq!(joined[1].rows.iter().any(|row| row.by == maya), user == "staff");
        assert!(joined[1..].iter().all(|joined| joined.has_more));
    }
}

#[tokio::test]
async fn a_card_of_thousands_of_rows_does_not_weigh_on_a_recipients_view() {
    let world = World::new(Seed::Large { kudos: 200, people: 400 }).await;
    let (honest, recipients) = plant_big_card(&world, "big", 1).await;
    let forged = CardKey::new(id_of(&world, "member").await, "huge");
    let row = json!({ "Author": "member", "Recipient": "owner", "GroupKey": forged.to_string() });
    world.tenant.plant(KUDOS, &vec![row; 3000]).unwrap();
    let rows = world
        .store("staff")
        .for_others(&[forged, honest.clone()], UserId(recipients[0] as u32))
        .await
        .unwrap();
    let of_honest = rows.iter().filter(|row| row.card.as_ref() == Some(&honest)).count();
    assert_eq!((of_honest, rows.len()), (19, 39));
}

#[tokio::test]
async fn the_launcher_looks_past_any_number_of_rows_that_are_no_kudos() {
    let world = World::new(Seed::Company).await;
    let (before, _) = launcher(&world).await;
    flood(&world, KUDOS, json!({ "Author": "member", "Created": soon(1) }));
    assert_eq!((before.len(), launcher(&world).await.0), (3, before));
}

#[tokio::test]
async fn a_message_past_the_limit_is_cut_where_it_is_read() {
    let world = World::new(Seed::Company).await;
    let row = |message: String, minutes| json!({ "Author": "member", "Recipient": "owner", "Message": message, "Created": soon(minutes) });
    let longest = "🎉".repeat(LONGEST_MESSAGE);
    world.tenant.plant(KUDOS, &[row(longest.clone(), 1), row("🎉".repeat(60_000), 2)]).unwrap();
    let (cards, _) = launcher(&world).await;
    assert_eq!(
        [&cards[0].first().message, &cards[1].first().message],
        [&format!("{longest}…"), &longest]
    );
}
