//! A site that the first release set up and filled. The dump's header says how.

use kudos_core::draft::Draft;
use kudos_core::kudos::Card;
use kudos_core::newest::newest_cards;
use kudos_core::programme::Boards;
use kudos_core::send::send;
use kudos_core::store::{Archive, Overview, Store};
use kudos_core::thanks::thankers;
use kudos_m365::admin::reports::{Queue, Reported};
use kudos_m365::admin::setup::Choices;
use kudos_m365::lists;

use super::upgrade::support::{ALL_MOVED, released_site, run_upgrade};
use super::{call, check, run};
use crate::sending::NoPauses;
use crate::support::World;

const REPORTED: &str = "Marcus Reid to Maya Lindqvist (engineering), client-impact, \
    at 1798752493: At last you answered a client.";
const FOR_THREE: &str = "Maya Lindqvist to Ana Ferreira (marketing), Bo Nilsen (operations), \
    Jürgen Müller (engineering), innovation, \
    at 1798752492: The launch went “like clockwork” & it's <all> yours 🎉";
const FOR_ONE: &str = "Maya Lindqvist to Alan Partridge (client-services), teamwork, \
    at 1798752490: Thank you for covering the renewal call.";

fn summary(card: &Card) -> String {
    let recipients: Vec<_> = card
        .rows()
        .iter()
        .map(|row| format!("{} ({})", row.recipient.as_ref().unwrap().name, row.team))
        .collect();
    let first = card.first();
    format!(
        "{} to {}, {}, at {}: {}",
        first.giver.name,
        recipients.join(", "),
        first.value,
        first.created.0 / 1000,
        first.message
    )
}

async fn assert_whole(world: &World) {
    assert_programme(world).await;
    let store = world.store("staff");
    let cards = newest_cards(&store, 10).await.unwrap();
    assert_eq!(cards.iter().map(summary).collect::<Vec<_>>(), [REPORTED, FOR_THREE, FOR_ONE]);

    let key = cards[1].first().card.clone().unwrap();
    assert_eq!(thankers(&store.thanks(&[key], None).await.unwrap()), ["Alan Partridge"]);

    let alan = world.store("colleague").viewer().await.unwrap().id;
    assert_eq!(Vec::from_iter(store.opt_outs(None).await.unwrap()), [alan]);

    let cases = Queue::load(&world.site("owner")).await.unwrap().cases;
    let [case] = &cases[..] else { panic!("{cases:?}") };
    let (Reported::Card(card), [report]) = (&case.reported, &case.reports[..]) else {
        panic!("{case:?}")
    };
    assert_eq!(
        (&*summary(card), &*report.reporter_name, &*report.reason),
        (REPORTED, "Maya Lindqvist", "This is sarcasm, not thanks.")
    );
}

async fn assert_programme(world: &World) {
    let programme = world.store("staff").programme().await.unwrap();
    let settings = &programme.settings;
    assert_eq!(
        (&*settings.time_zone, settings.boards, &*settings.audience),
        ("Europe/Berlin", Boards::Named, "Everyone except external users")
    );
    let values: Vec<_> = settings.values.iter().map(|value| (&*value.key, &*value.label)).collect();
    assert_eq!(
        values,
        [
            ("teamwork", "One team"),
            ("client-impact", "Client impact"),
            ("innovation", "Innovation"),
            ("extra-mile", "Going the extra mile")
        ]
    );
    assert_eq!(programme.teams.len(), 11);
    assert_eq!(
        ["client-services", "design-studio", "research-insight"]
            .map(|key| programme.team_label(key)),
        ["Client Services", "Design Studio", "Research & Insight"]
    );
}

#[tokio::test]
async fn it_opens_whole_and_staff_can_send_before_any_owner_has_come() {
    let world = released_site().await;
    assert_whole(&world).await;

    let store = world.store("colleague");
    let mut draft = Draft {
        id: "later".into(),
        message: "Still here".into(),
        value: Some("teamwork".into()),
        ..Draft::default()
    };
    draft.add(world.search("Ana Ferreira").await.unwrap().people.remove(0).into());
    send(&store, &store.programme().await.unwrap(), &draft, &NoPauses).await.unwrap();
    let cards = newest_cards(&world.store("staff"), 10).await.unwrap();
    let mut cards: Vec<_> = cards.iter().map(summary).collect();
    cards.retain(|card| ![REPORTED, FOR_THREE, FOR_ONE].contains(&&**card));
    let [sent] = &cards[..] else { panic!("{cards:?}") };
    assert!(sent.starts_with("Alan Partridge to Ana Ferreira (marketing), teamwork"), "{sent}");
    assert!(sent.ends_with("Still here"), "{sent}");
}

#[tokio::test]
async fn the_check_finds_nothing_and_neither_repair_nor_the_upgrade_loses_anything() {
    let world = released_site().await;
    assert_eq!(check(&world).await, []);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_whole(&world).await;

    call(&world, &format!("{}/resetroleinheritance", lists::by_title(lists::KUDOS))).await;
    assert_ne!(check(&world).await, []);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_whole(&world).await;

    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_whole(&world).await;
}
