//! Added thanks, reports and opt-outs, where replies get lost and cards are withdrawn meanwhile.

use std::cell::Cell;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_core::respond::{self, ResponseError};
use kudos_core::store::{Archive, Query, Store, StoreError};
use kudos_core::thanks::thankers;
use kudos_core::write::Watcher;
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use crate::support::World;

/// Counts how often the user is told that the outcome isn't known.
#[derive(Default)]
pub struct Doubts(Cell<u32>);

#[async_trait(?Send)]
impl Watcher for Doubts {
    async fn unconfirmed(&self, _: Duration) {
        self.0.set(self.0.get() + 1);
    }
}

/// A company in which Alan has thanked two people.
pub async fn world_with_card() -> (World, Card) {
    seeded_with_card(Seed::Company).await
}

async fn seeded_with_card(seed: Seed) -> (World, Card) {
    let world = World::new(seed).await;
    let key = format!("{}-launch", world.store("colleague").viewer().await.unwrap().id);
    let rows = ["member", "owner"].map(|recipient| {
        json!({ "Author": "colleague", "Recipient": recipient, "Message": "Hi", "GroupKey": key })
    });
    let ids = world.tenant.plant(lists::KUDOS, &rows).unwrap();
    let ids: Vec<_> = ids.into_iter().map(|id| RowId(id as u32)).collect();
    let rows = world.store("staff").find(Query::Ids(&ids)).await.unwrap().rows;
    (world, Card::group(rows).remove(0))
}

fn thanks(world: &World) -> i64 {
    world.number("SELECT count(*) FROM KudosWallResponses WHERE CardKey LIKE '%-launch'")
}

fn reports(world: &World, card: &Card) -> i64 {
    let row = card.first().id;
    world.number(&format!("SELECT count(*) FROM KudosWallReports WHERE KudosId >= {row}"))
}

/// Loses the reply to the next write, and fails the read that follows `reads_before` others.
pub fn lose_reply(world: &World, list: &str, reads_before: u32) {
    world.fail(FaultKind::LostReply, "POST", list, 1);
    world.tenant.add_fault(Fault {
        method: Some("GET".into()),
        url: Some(list.into()),
        skip: reads_before,
        times: Some(1),
        ..Fault::new(FaultKind::ServerError)
    });
}

#[tokio::test]
async fn thanks_come_and_go_once_though_replies_are_lost() {
    let before_upgrade = Seed::Format1 { kudos: 100, people: 60 };
    for (seed, list, reads_before) in
        [(Seed::Company, lists::RESPONSES, 1), (before_upgrade, lists::KUDOS, 2)]
    {
        let (world, card) = seeded_with_card(seed).await;
        let (store, doubts) = (world.store("staff"), Doubts::default());
        let (key, rows) =
            (card.first().card.clone().unwrap(), format!("SELECT count(*) FROM {list}"));
        let (rows_before, address) = (world.number(&rows), format!("('{list}')"));
        let names = async || {
            thankers(&world.store("member").thanks(std::slice::from_ref(&key), None).await.unwrap())
        };

        lose_reply(&world, &address, reads_before);
        let first = respond::add_thanks(&store, &card, &doubts).await;
        assert_eq!((first.1.as_ref().map(Vec::len), doubts.0.get()), (Ok(1), 1));
        assert_eq!(respond::add_thanks(&store, &card, &doubts).await, first);
        assert_eq!(
            (names().await, world.number(&rows)),
            (vec!["Maya Lindqvist".into()], rows_before + 1)
        );

        lose_reply(&world, &address, 1);
        assert_eq!(respond::remove_thanks(&store, &key, &doubts).await, Ok(()));
        assert_eq!((names().await, world.number(&rows)), (vec![], rows_before));
    }
}

#[tokio::test]
async fn copies_of_a_persons_thanks_are_one_and_go_together() {
    let (world, card) = world_with_card().await;
    let (store, key) = (world.store("staff"), [card.first().card.clone().unwrap()]);
    let response =
        |author, kind| json!({ "Author": author, "Kind": kind, "CardKey": key[0].to_string() });
    let responses =
        [("staff", "thanks"), ("staff", "thanks"), ("colleague", "thanks"), ("member", "boo")];
    world
        .tenant
        .plant(lists::RESPONSES, &responses.map(|(author, kind)| response(author, kind)))
        .unwrap();
    let of_format_1 =
        json!({ "Author": "staff", "Recipient": "owner", "GroupKey": key[0].to_string() });
    world.tenant.plant(lists::KUDOS, &[of_format_1]).unwrap();

    assert_eq!(thankers(&store.thanks(&key, None).await.unwrap()), ["Maya Lindqvist"]);
    respond::remove_thanks(&store, &key[0], &Doubts::default()).await.unwrap();
    assert_eq!(store.thanks(&key, None).await, Ok(vec![]));
}

#[tokio::test]
async fn a_withdrawn_kudos_takes_neither_thanks_nor_a_report() {
    let (world, card) = world_with_card().await;
    for row in card.row_ids() {
        world.store("colleague").remove(row).await.unwrap();
    }
    let (store, doubts) = (world.store("staff"), Doubts::default());
    let (gone, withdrawn) = (card.row_ids(), ResponseError::Withdrawn);
    assert_eq!(
        respond::add_thanks(&store, &card, &doubts).await,
        (gone.clone(), Err(withdrawn.clone()))
    );
    assert_eq!(
        respond::report(&store, &card, None, "Unkind", &doubts).await,
        (gone, Err(withdrawn))
    );
    assert_eq!((thanks(&world), reports(&world, &card)), (0, 0));
}

#[tokio::test]
async fn a_card_that_has_lost_a_row_still_takes_thanks() {
    let (world, card) = world_with_card().await;
    world.store("colleague").remove(card.first().id).await.unwrap();
    let (gone, outcome) =
        respond::add_thanks(&world.store("staff"), &card, &Doubts::default()).await;
    assert_eq!((gone, outcome.is_ok(), thanks(&world)), (vec![card.first().id], true, 1));
}

#[tokio::test]
async fn a_report_is_stored_once_for_each_person_and_reason() {
    let (world, card) = world_with_card().await;
    let doubts = Doubts::default();
    lose_reply(&world, lists::REPORTS, 1);
    for (user, reason, stored) in [
        ("staff", "Unkind\nwords ", 1),
        ("staff", "Unkind\nwords", 1),
        ("owner", "Unkind\nwords", 2),
        ("staff", "", 3),
        ("staff", "", 3),
    ] {
        let (_, outcome) = respond::report(&world.store(user), &card, None, reason, &doubts).await;
        assert_eq!((outcome, reports(&world, &card)), (Ok(()), stored), "{user}: {reason}");
    }
    assert_eq!(doubts.0.get(), 1);
}

#[tokio::test]
async fn an_opt_out_fails_only_when_it_is_not_stored() {
    let world = World::new(Seed::Company).await;
    let (store, doubts) = (world.store("staff"), Doubts::default());
    let stored = || world.number("SELECT count(*) FROM KudosWallPreferences");
    for hidden in [true, false] {
        lose_reply(&world, lists::PREFERENCES, 1);
        let outcome = respond::set_opt_out(&store, hidden, &doubts).await;
        assert_eq!((outcome, stored(), doubts.0.take()), (Ok(()), hidden.into(), 1));
    }
    world.fail(FaultKind::Forbidden, "POST", lists::PREFERENCES, 1);
    let outcome = respond::set_opt_out(&store, true, &doubts).await;
    assert_eq!((outcome, stored()), (Err(StoreError::NoAccess), 0));
}
