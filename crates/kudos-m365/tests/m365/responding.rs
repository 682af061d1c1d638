//! Added thanks, reports and opt-outs, where replies get lost and cards are withdrawn meanwhile.

use std::cell::Cell;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_core::respond::{self, ResponseError, RowChanges};
use kudos_core::store::{Query, Store, StoreError};
use kudos_core::write::Watcher;
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use crate::support::World;

/// Counts how often the user is told that the outcome isn't known.
#[derive(Default)]
struct Doubts(Cell<u32>);

#[async_trait(?Send)]
impl Watcher for Doubts {
    async fn unconfirmed(&self, _: Duration) {
        self.0.set(self.0.get() + 1);
    }
}

/// A company in which Alan has thanked two people.
async fn world_with_card() -> (World, Card) {
    let world = World::new(Seed::Company).await;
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
    world.number("SELECT count(*) FROM KudosWall WHERE SendKey LIKE '%-launch%'")
}

fn reports(world: &World, card: &Card) -> i64 {
    let row = card.first().id;
    world.number(&format!("SELECT count(*) FROM KudosWallReports WHERE KudosId >= {row}"))
}

/// Loses the reply to the next write, and fails the read that follows `reads_before` others.
fn lose_reply(world: &World, list: &str, reads_before: u32) {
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
    let (world, card) = world_with_card().await;
    let (store, doubts) = (world.store("staff"), Doubts::default());
    lose_reply(&world, "('KudosWall')", 1);
    let (changes, outcome) = respond::add_thanks(&store, &card, &doubts).await;
    assert_eq!((changes.added.len(), outcome, doubts.0.get()), (2, Ok(()), 1));
    assert_eq!(respond::add_thanks(&store, &card, &doubts).await, (changes.clone(), Ok(())));
    assert_eq!(thanks(&world), 2);

    let rows: Vec<_> = changes.added.iter().map(|row| row.id).collect();
    lose_reply(&world, "('KudosWall')", 0);
    let (changes, outcome) = respond::remove_thanks(&store, &rows, &doubts).await;
    assert_eq!((changes.gone, outcome, thanks(&world)), (rows, Ok(()), 0));
}

#[tokio::test]
async fn thanks_are_added_even_where_somebody_has_taken_the_key() {
    let (world, card) = world_with_card().await;
    let (original, store) = (card.first(), world.store("staff"));
    let viewer = store.viewer().await.unwrap();
    let key = original.card.as_ref().unwrap().thanks_key(viewer.id, original.recipient.id);
    let squatter = json!({ "Author": "member", "Recipient": "owner", "SendKey": key });
    world.tenant.plant(lists::KUDOS, &[squatter]).unwrap();
    for _ in 0..2 {
        let (changes, outcome) = respond::add_thanks(&store, &card, &Doubts::default()).await;
        assert_eq!((&changes.added[0].giver, outcome, thanks(&world)), (&viewer, Ok(()), 3));
    }
}

#[tokio::test]
async fn a_withdrawn_kudos_takes_neither_thanks_nor_a_report() {
    let (world, card) = world_with_card().await;
    for row in card.row_ids() {
        world.store("colleague").remove(row).await.unwrap();
    }
    let (store, doubts) = (world.store("staff"), Doubts::default());
    let expected =
        (RowChanges { added: Vec::new(), gone: card.row_ids() }, Err(ResponseError::Withdrawn));
    assert_eq!(respond::add_thanks(&store, &card, &doubts).await, expected);
    assert_eq!(respond::report(&store, &card, "Unkind", &doubts).await, expected);
    assert_eq!((thanks(&world), reports(&world, &card)), (0, 0));
}

#[tokio::test]
async fn only_those_who_still_have_a_kudos_are_thanked() {
    let (world, card) = world_with_card().await;
    world.store("colleague").remove(card.first().id).await.unwrap();
    let (changes, outcome) =
        respond::add_thanks(&world.store("staff"), &card, &Doubts::default()).await;
    assert_eq!((changes.gone, outcome, thanks(&world)), (vec![card.first().id], Ok(()), 1));
    assert_eq!(changes.added[0].recipient, card.rows()[1].recipient);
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
        let (_, outcome) = respond::report(&world.store(user), &card, reason, &doubts).await;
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
