use std::time::Duration;

use async_trait::async_trait;
use futures::future::join;
use kudos_core::draft::{Draft, DraftProblem};
use kudos_core::kudos::Card;
use kudos_core::programme::Team;
use kudos_core::send::{Delivery, SendError, send, thanked_lately, withdraw};
use kudos_core::store::{Store, StoreError};
use kudos_core::write::Watcher;
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use crate::support::{World, now};

const MESSAGE: &str = "<b>100%</b> & \"sure\": it's\nbrilliant 🎉";

pub struct NoPauses;

#[async_trait(?Send)]
impl Watcher for NoPauses {
    async fn unconfirmed(&self, _: Duration) {}
}

async fn draft_to(world: &World, names: &[&str]) -> Draft {
    let mut draft = Draft {
        id: "mine".into(),
        message: MESSAGE.into(),
        value: Some("teamwork".into()),
        ..Draft::default()
    };
    for name in names {
        draft.add(world.search(name).await.unwrap().people.remove(0).into());
    }
    draft
}

async fn deliver(world: &World, draft: &Draft) -> Result<Delivery, SendError> {
    let store = world.store("staff");
    let programme = store.programme().await.unwrap();
    // As a card does, which also shows it where the list is.
    _ = thanked_lately(&store, draft, now()).await;
    send(&store, &programme, draft, &NoPauses).await
}

fn rows_written(world: &World) -> i64 {
    world.number("SELECT count(*) FROM KudosWall WHERE GroupKey LIKE '%-mine'")
}

#[tokio::test]
async fn two_sends_at_once_write_one_row() {
    let world = World::new(Seed::Company).await;
    let draft = draft_to(&world, &["Alan"]).await;
    let (first, second) = join(deliver(&world, &draft), deliver(&world, &draft)).await;
    let (first, second) = (first.unwrap(), second.unwrap());
    let [one, other] = [&first, &second].map(|delivery| delivery.card.as_ref().unwrap().row_ids());
    assert_eq!((one, first.created.len() + second.created.len()), (other, 1));
    let stored = first.card.unwrap();
    assert_eq!(
        (&*stored.first().message, &*stored.first().team, rows_written(&world)),
        (MESSAGE, "client-services", 1)
    );
}

#[tokio::test]
async fn a_lost_reply_is_recovered() {
    let world = World::new(Seed::Company).await;
    let draft = draft_to(&world, &["Alan"]).await;
    world.fail(FaultKind::LostReply, "POST", "/items", 1);
    world.fail(FaultKind::ServerError, "GET", "SendKey eq", 5);
    let delivery = deliver(&world, &draft).await.unwrap();
    assert_eq!(
        (delivery.card.is_some(), delivery.missing, rows_written(&world)),
        (true, vec![], 1)
    );
}

#[tokio::test]
async fn an_earlier_attempt_never_lends_its_words_to_another_recipient() {
    let world = World::new(Seed::Company).await;
    deliver(&world, &draft_to(&world, &["Alan"]).await).await.unwrap();

    let edited = Draft {
        message: "Edited".into(),
        attempted: true,
        ..draft_to(&world, &["Ana", "Alan"]).await
    };
    let card = deliver(&world, &edited).await.unwrap().card.unwrap();
    assert_eq!(
        (&*card.first().recipient.as_ref().unwrap().name, &*card.first().message),
        ("Alan Partridge", MESSAGE)
    );
    assert_eq!(rows_written(&world), 1);
}

#[tokio::test]
async fn a_retry_adds_only_who_is_missing() {
    let world = World::new(Seed::Company).await;
    let draft = draft_to(&world, &["Ana", "Bo", "Cy"]).await;
    let refuse = |in_batch, skip| Fault {
        method: Some("POST".into()),
        url: Some("/items".into()),
        in_batch,
        skip,
        times: Some(1),
        ..Fault::new(FaultKind::ServerError)
    };
    world.tenant.add_fault(refuse(true, 1));
    world.tenant.add_fault(refuse(false, 0));
    let missing = deliver(&world, &draft).await.unwrap().missing;
    assert_eq!(missing.iter().map(|(who, _)| who.name()).collect::<Vec<_>>(), ["Bo Nilsen"]);

    world.tenant.clear_requests();
    let delivery = deliver(&world, &Draft { attempted: true, ..draft }).await.unwrap();
    let writes =
        world.tenant.requests().into_iter().filter(|request| request.status == 201).count();
    assert_eq!((delivery.missing, writes, rows_written(&world)), (vec![], 1, 3));
}

#[tokio::test]
async fn several_rows_go_in_one_request_and_once_whatever_becomes_of_it() {
    // The fault, how many rows it leaves confirmed, and how many requests write.
    for (fault, confirmed, writes) in
        [(None, 3, 1), (Some(FaultKind::LostReply), 0, 1), (Some(FaultKind::ServerError), 3, 4)]
    {
        let world = World::new(Seed::Company).await;
        let draft = draft_to(&world, &["Ana", "Bo", "Cy"]).await;
        fault.into_iter().for_each(|kind| world.fail(kind, "POST", "$batch", 1));
        world.tenant.clear_requests();
        let Delivery { card, missing, created } = deliver(&world, &draft).await.unwrap();
        let sent = world.tenant.requests().into_iter().filter(|request| {
            request.method == "POST"
                && ["$batch", "/items"].iter().any(|it| request.url.ends_with(it))
        });
        assert_eq!((missing, created.len(), sent.count()), (vec![], confirmed, writes));
        assert_eq!((&*card.unwrap().first().message, rows_written(&world)), (MESSAGE, 3));
    }
}

#[tokio::test]
async fn a_row_that_is_throttled_in_the_batch_goes_by_itself() {
    let world = World::new(Seed::Company).await;
    let draft = draft_to(&world, &["Ana", "Bo", "Cy"]).await;
    let throttle = Fault::new(FaultKind::Throttle);
    world.tenant.add_fault(Fault { in_batch: true, skip: 1, times: Some(1), ..throttle });
    let delivery = deliver(&world, &draft).await.unwrap();
    assert_eq!((delivery.missing, delivery.created.len(), rows_written(&world)), (vec![], 3, 3));
}

#[tokio::test]
async fn an_alias_of_oneself_is_refused() {
    let world = World::new(Seed::Company).await;
    let mut draft = draft_to(&world, &["Katherine"]).await;
    let store = world.store(draft.recipients[0].person.sign_in_name());
    let person = &mut draft.recipients[0].person;
    person.login = person.email.replace("katherine", "kate");
    let outcome = send(&store, &store.programme().await.unwrap(), &draft, &NoPauses).await;
    assert_eq!((outcome, rows_written(&world)), (Err(DraftProblem::ToOneself.into()), 0));
}

#[tokio::test]
async fn a_forged_key_is_not_taken_for_the_viewers_kudos() {
    let world = World::new(Seed::Company).await;
    let (store, draft) = (world.store("staff"), draft_to(&world, &["Alan"]).await);
    let giver = store.viewer().await.unwrap().id;
    let recipient = store.member(&draft.recipients[0].person.login).await.unwrap().id;
    let forged = json!({ "Author": "member", "RecipientId": recipient.0, "SendKey": format!("{giver}.{recipient}.mine") });
    world.tenant.plant(lists::KUDOS, &[forged]).unwrap();
    assert_eq!(thanked_lately(&store, &draft, now()).await, Ok(vec![]));
    let delivery = deliver(&world, &draft).await.unwrap();
    assert_eq!((delivery.card.unwrap().first().giver.id, delivery.missing), (giver, vec![]));
}

#[tokio::test]
async fn only_the_giver_can_withdraw_and_all_of_the_card_goes() {
    let world = World::new(Seed::Company).await;
    let whole =
        deliver(&world, &draft_to(&world, &["Alan", "Ana"]).await).await.unwrap().card.unwrap();
    let part = Card::group([whole.first().clone()]).remove(0);
    for other in ["colleague", "member"] {
        assert_eq!(
            withdraw(&world.store(other), &part, &NoPauses).await,
            (vec![], Err(StoreError::NoAccess))
        );
    }
    let store = world.store("staff");
    assert_eq!(withdraw(&store, &part, &NoPauses).await, (whole.row_ids(), Ok(())));
    assert_eq!((withdraw(&store, &part, &NoPauses).await.1, rows_written(&world)), (Ok(()), 0));
    world.tenant.add_fault(Fault::new(FaultKind::NoLists));
    assert_eq!(store.remove(part.first().id).await, Err(StoreError::MissingList(lists::KUDOS)));
}

#[tokio::test]
async fn a_team_gets_one_row_beside_its_member_and_is_remembered() {
    let world = World::new(Seed::Company).await;
    let draft =
        Draft { teams: vec![Team::new("Client Services")], ..draft_to(&world, &["Alan"]).await };
    let (first, second) = join(deliver(&world, &draft), deliver(&world, &draft)).await;
    let (first, second) = (first.unwrap(), second.unwrap());
    assert_eq!((rows_written(&world), first.created.len() + second.created.len()), (2, 2));

    let next = Draft { id: "next".into(), recipients: Vec::new(), ..draft };
    let earlier = thanked_lately(&world.store("staff"), &next, now()).await.unwrap();
    let earlier: Vec<_> = earlier.iter().map(|row| (&row.recipient, &*row.message)).collect();
    assert_eq!(earlier, [(&None, MESSAGE)]);
}
