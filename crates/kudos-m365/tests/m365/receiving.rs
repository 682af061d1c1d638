//! The recipient's side: news, hiding, replies and the review.

use std::future::ready;

use kudos_core::calendar::Day;
use kudos_core::keys::{Role, RowId};
use kudos_core::kudos::Card;
use kudos_core::ledger::{Among, Filter};
use kudos_core::newest::newest_cards;
use kudos_core::news::{self, News};
use kudos_core::period::{Days, Period};
use kudos_core::replies;
use kudos_core::respond::{self, ResponseError};
use kudos_core::review::{Review, Wording};
use kudos_core::store::{Archive, Overview, Store, StoreError};
use kudos_core::view::{View, Whose};
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::{Value, json};

use crate::responding::{Doubts, lose_reply, world_with_card};
use crate::support::{World, now, zone};
use crate::visit::{Shelf, Visit};

const MARKS: &str = "KudosWallMarks";

pub fn plant(world: &World, rows: &[Value]) -> Vec<RowId> {
    let ids = world.tenant.plant(lists::KUDOS, rows).unwrap();
    ids.into_iter().map(|id| RowId(id as u32)).collect()
}

pub fn to_person(from: &str, to: &str, message: &str) -> Value {
    json!({ "Author": from, "Recipient": to, "Message": message })
}

pub fn to_team(from: &str, team: &str, message: &str) -> Value {
    json!({ "Author": from, "Kind": "team", "TeamKey": team, "RecipientTeamKey": team, "Message": message })
}

async fn news_for(world: &World, user: &str, seen_before: Option<RowId>) -> News {
    news::read(&world.store(user), ready(Ok(vec!["legal".into()])), seen_before, now())
        .await
        .unwrap()
}

fn messages(cards: &[Card]) -> Vec<&str> {
    cards.iter().map(|card| &*card.first().message).collect()
}

#[tokio::test]
async fn what_is_new_is_so_once_and_only_its_recipient_knows() {
    let world = World::new(Seed::Company).await;
    let store = world.store("staff");
    store.mark_seen(plant(&world, &[to_person("owner", "staff", "Seen")])[0]).await.unwrap();
    let mut old = to_person("owner", "staff", "History");
    old["Created"] = now().days_earlier(91).iso().into();
    let mut misfiled = to_team("owner", "sales", "Forged key");
    misfiled["RecipientTeamKey"] = "legal".into();
    let rows = [
        to_person("owner", "staff", "To me"),
        to_team("owner", "legal", "To my team"),
        to_team("staff", "legal", "From me"),
        to_person("owner", "member", "To another"),
        old,
        misfiled,
    ];
    plant(&world, &rows);

    let news = news_for(&world, "staff", None).await;
    assert_eq!((messages(&news.cards), news.count), (vec!["To my team", "To me"], 2));
    assert_eq!(news_for(&world, "staff", None).await, news, "reading marks nothing");
    let without_team = news::read(&store, ready(Err(StoreError::Busy)), None, now()).await.unwrap();
    without_team.mark_seen(&store).await;
    assert_eq!((without_team.count, &news_for(&world, "staff", None).await), (1, &news));
    news.mark_seen(&store).await;
    store.mark_seen(RowId(1)).await.unwrap();
    assert_eq!(news_for(&world, "staff", None).await.count, 0);
    assert_eq!(news_for(&world, "staff", Some(news.seen_before)).await, news);

    let readable =
        async |user| world.site(user).all_items(MARKS, "$select=Mark").await.unwrap().len();
    assert_eq!((readable("staff").await, readable("member").await), (1, 0));
}

#[tokio::test]
async fn a_colleague_cannot_mark_another_s_kudos_as_seen() {
    let world = World::new(Seed::Company).await;
    plant(&world, &[to_person("staff", "owner", "Hello")]);
    let key = format!("seen {}", world.store("owner").viewer().await.unwrap().id);
    world
        .tenant
        .plant(MARKS, &[json!({ "Author": "staff", "MarkKey": key, "Mark": "999999" })])
        .unwrap();
    assert_eq!(messages(&news_for(&world, "owner", None).await.cards)[0], "Hello");
}

#[tokio::test]
async fn hiding_takes_one_recipient_off_a_card_until_they_bring_it_back() {
    let (world, card) = world_with_card().await;
    let (store, doubts) = (world.store("member"), Doubts::default());
    let member = store.viewer().await.unwrap().id;
    let on_launcher = async || {
        let newest = newest_cards(&world.store("staff"), 3).await.unwrap();
        assert_eq!(newest.len(), 3);
        newest.iter().find(|other| other.id() == card.id()).map_or(0, |card| card.rows().len())
    };
    let counted = async |among| {
        let shelf = Shelf::default();
        let visit = Visit::begin(&world, &shelf, now()).await;
        visit
            .look_at(&Filter {
                person: Some((Role::Recipient, member)),
                among,
                ..Filter::on(Days::ALL)
            })
            .await
    };
    let is_new = async || news_for(&world, "member", None).await.rows.contains(&card.first().id);
    let before = counted(Among::Shown).await;
    assert!(is_new().await);

    lose_reply(&world, lists::PREFERENCES, 1);
    for _ in 0..2 {
        respond::set_hidden(&store, &card, true, &doubts).await.unwrap();
    }
    assert_eq!(world.number("SELECT count(*) FROM KudosWallPreferences"), 1);
    assert_eq!(
        (on_launcher().await, counted(Among::Shown).await, counted(Among::Hidden).await),
        (1, before - 1, 1)
    );
    assert!(!is_new().await);
    assert!(store.opt_outs(None).await.unwrap().is_empty(), "it is no opt-out");
    respond::set_opt_out(&store, false, &doubts).await.unwrap();

    respond::set_hidden(&world.store("owner"), &card, true, &doubts).await.unwrap();
    assert_eq!(on_launcher().await, 0);
    respond::set_hidden(&store, &card, false, &doubts).await.unwrap();
    assert_eq!((on_launcher().await, counted(Among::Shown).await), (1, before));
}

#[tokio::test]
async fn nothing_is_shown_while_it_is_not_known_what_is_hidden() {
    let (world, _) = world_with_card().await;
    world.fail(FaultKind::ServerError, "GET", "HiddenCard", 2);
    assert!(newest_cards(&world.store("staff"), 3).await.is_err());
    let shelf = Shelf::default();
    let visit = Visit::begin(&world, &shelf, now()).await;
    let filter = visit.filter(Period::AllTime);
    assert!(visit.try_scan(&filter, &|| {}).await.is_err());
    assert!(visit.feed(&filter).is_empty());
    assert!(visit.look_at(&filter).await > 0);
}

#[tokio::test]
async fn a_team_s_kudos_is_its_members_and_nobody_else_s() {
    let world = World::new(Seed::Company).await;
    let maya = world.store("staff").viewer().await.unwrap().id;
    let ids =
        plant(&world, &[to_team("owner", "legal", "Theirs"), to_team("staff", "legal", "Her own")]);
    for (own_team, expected) in
        [(Some("legal"), [true, false]), (Some("sales"), [false; 2]), (None, [false; 2])]
    {
        let shelf = Shelf::default();
        let visit = Visit::begin(&world, &shelf, now()).await;
        let filter = Filter {
            person: Some((Role::Recipient, maya)),
            own_team: own_team.map(Into::into),
            ..Filter::on(Days::ALL)
        };
        visit.look_at(&filter).await;
        assert_eq!([ids[0], ids[1]].map(|id| visit.feed(&filter).contains(&id.0)), expected);
    }
}

#[tokio::test]
async fn a_person_s_card_names_the_teams_on_it_too() {
    let (world, card) = world_with_card().await;
    let key = card.first().card.clone().unwrap();
    let mut row = to_team("colleague", "legal", "Hi");
    row["GroupKey"] = key.to_string().into();
    plant(&world, &[row]);
    let member = card.first().recipient.as_ref().unwrap().id;
    assert_eq!(world.store("staff").for_others(&[key], member).await.unwrap().len(), 2);
}

#[tokio::test]
async fn a_reply_is_stored_once_and_only_its_author_withdraws_it() {
    let (world, card) = world_with_card().await;
    let (store, doubts, key) =
        (world.store("staff"), Doubts::default(), [card.first().card.clone().unwrap()]);
    let on_card = async || {
        let rows = world.store("member").replies(&key, None).await.unwrap().rows;
        rows.into_iter().map(|reply| reply.message).collect::<Vec<_>>()
    };
    lose_reply(&world, lists::RESPONSES, 0);
    let first = replies::add(&store, &card, ("d1", " Well done "), &doubts).await.1.unwrap();
    assert_eq!(
        replies::add(&store, &card, ("d1", "Well done"), &doubts).await.1.unwrap().id,
        first.id
    );
    replies::add(&store, &card, ("d1", "Reworded"), &doubts).await.1.unwrap();
    assert_eq!(on_card().await, ["Well done", "Reworded"]);
    assert_eq!(store.thanks(&key, None).await, Ok(vec![]));

    for _ in 0..2 {
        respond::report(&world.store("member"), &card, Some(first.id), "Rude", &doubts)
            .await
            .1
            .unwrap();
    }
    respond::report(&world.store("member"), &card, None, "Rude", &doubts).await.1.unwrap();
    assert_eq!(world.number("SELECT count(*) FROM KudosWallReports WHERE Reason = 'Rude'"), 2);
    assert_eq!(
        world.number(&format!(
            "SELECT count(*) FROM KudosWallReports WHERE ResponseId = {}",
            first.id
        )),
        1
    );

    assert_eq!(
        replies::withdraw(&world.store("member"), first.id, &doubts).await,
        Err(StoreError::NoAccess)
    );
    lose_reply(&world, lists::RESPONSES, 0);
    assert_eq!(replies::withdraw(&store, first.id, &doubts).await, Ok(()));
    assert_eq!(on_card().await, ["Reworded"]);
    let late = respond::report(&world.store("owner"), &card, Some(first.id), "", &doubts).await;
    assert_eq!(late.1, Err(ResponseError::ReplyWithdrawn));

    kudos_core::send::withdraw(&world.store("colleague"), &card, &doubts).await.1.unwrap();
    assert_eq!(
        replies::add(&store, &card, ("d2", "Late"), &doubts).await.1,
        Err(ResponseError::Withdrawn)
    );
}

#[tokio::test]
async fn a_flood_of_replies_on_one_card_costs_a_page_little_and_hides_no_other_s() {
    let (world, card) = world_with_card().await;
    let (flooded, other) =
        (card.first().card.clone().unwrap(), kudos_core::keys::CardKey::parse("7-other").unwrap());
    let reply = |card: &dyn ToString| json!({ "Author": "member", "Kind": "reply", "CardKey": card.to_string(), "Message": "x".repeat(900) });
    world.tenant.plant(lists::RESPONSES, &vec![reply(&flooded); 400]).unwrap();
    world.tenant.plant(lists::RESPONSES, &[reply(&other)]).unwrap();
    let pages = replies::glance(&world.store("staff"), &[flooded, other]).await.unwrap();
    assert_eq!(
        Vec::from_iter(pages.iter().map(|page| (page.rows.len(), page.has_more))),
        [(2, true), (1, false)]
    );
    assert_eq!(pages[1].rows[0].message.chars().count(), replies::LONGEST_REPLY + 1);
}

#[tokio::test]
async fn a_review_has_its_period_its_joiners_and_its_replies() {
    let (world, card) = world_with_card().await;
    let (store, doubts) = (world.store("staff"), Doubts::default());
    respond::add_thanks(&store, &card, &doubts).await.1.unwrap();
    replies::add(&store, &card, ("d", "So\ntrue"), &doubts).await.1.unwrap();
    let review = Review {
        kept_from: None,
        person: "Marcus Reid",
        view: &View {
            period: Period::ThisQuarter,
            value: Some("teamwork".into()),
            ..View::of(Whose::Mine)
        },
        today: Day::parse("2027-02-10").unwrap(),
        total: Some(1),
        cards: std::slice::from_ref(&card),
        programme: &store.programme().await.unwrap(),
        zone: &zone("UTC"),
    };
    let wording =
        Wording { language: Default::default(), date: &Day::iso, list: &|names| names.join(" + ") };
    let expected = format!(
        "Kudos received by Marcus Reid: 1\nThis quarter (2027-01-01 to 2027-02-10)\nOnly the value Teamwork\n\n\
         {}, from Alan Partridge to Marcus Reid + Olivia Hartley:\nHi\n\
         Thanks added by Maya Lindqvist\nMaya Lindqvist replied: So true",
        card.first().created.utc_day().iso()
    );
    assert_eq!(review.write(&world.store("member"), &wording).await.unwrap(), expected);
}
