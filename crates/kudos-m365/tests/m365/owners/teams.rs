use kudos_core::export::Kind;
use kudos_core::keys::RowId;
use kudos_core::store::Store;
use kudos_m365::admin::personal::erase;
use kudos_m365::admin::records;
use kudos_m365::admin::reports::{Decision, Queue, Reported};
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::upgrade::keying::catch_up;
use kudos_m365::lists;
use local_tenant::Seed;
use serde_json::json;

use super::{Doubts, check, ids, plant_card, plant_report, run};
use crate::support::World;

/// Alan's card for Marcus and for Finance, with a reply. Gives the team's row.
async fn mixed_card() -> (World, String, i64) {
    let world = World::new(Seed::Company).await;
    let (key, _) = plant_card(&world, "colleague", &["member"]).await;
    let row = json!({ "Author": "colleague", "Kind": "team", "TeamKey": "finance", "Message": "Rude", "GroupKey": key });
    let row = world.tenant.plant(lists::KUDOS, &[row]).unwrap()[0];
    let reply = json!({ "Author": "staff", "Kind": "reply", "CardKey": key, "Message": "Yes" });
    world.tenant.plant(lists::RESPONSES, &[reply]).unwrap();
    (world, key, row)
}

fn left(world: &World, key: &str) -> [usize; 2] {
    ["KudosWall WHERE GroupKey", "KudosWallResponses WHERE CardKey"]
        .map(|from| ids(world, &format!("SELECT Id FROM {from} = '{key}'")).len())
}

#[tokio::test]
async fn a_kudos_to_a_team_is_exported_shown_in_its_case_and_removed() {
    let (world, key, row) = mixed_card().await;
    let (site, mut found) = (world.site("owner"), Vec::new());
    records::read(&site, &[RowId(row as u32)], &mut |records| found.extend_from_slice(records))
        .await
        .unwrap();
    assert_eq!((found[0].kind, &*found[0].team), (Kind::TeamKudos, "finance"));

    plant_report(&world, "staff", row);
    let mut queue = Queue::load(&site).await.unwrap();
    let Reported::Card(card) = &queue.cases[0].reported else { panic!("{queue:?}") };
    assert_eq!((card.rows().len(), card.recipients().count()), (2, 1));
    queue.close(&site, 0, Decision::Remove, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(left(&world, &key), [0, 0]);
}

#[tokio::test]
async fn the_card_stays_for_the_team_when_a_recipient_is_erased_and_goes_with_its_giver() {
    let (world, key, _) = mixed_card().await;
    for (person, expected) in [("member", [1, 1]), ("colleague", [0, 0])] {
        let id = world.store(person).viewer().await.unwrap().id;
        erase(&world.site("owner"), id, &|_| (), &Doubts::default()).await.unwrap();
        assert_eq!(left(&world, &key), expected, "without {person}");
    }
}

#[tokio::test]
async fn a_team_s_key_is_filled_in_and_follows_an_edit_at_the_next_repair() {
    let (world, key, row) = mixed_card().await;
    let keyed = |team: &str| {
        ids(
            &world,
            &format!(
                "SELECT Id FROM KudosWall WHERE GroupKey = '{key}' AND RecipientTeamKey = '{team}'"
            ),
        )
    };
    let person = ids(&world, &format!("SELECT min(Id) FROM KudosWall WHERE GroupKey = '{key}'"))[0];
    world
        .tenant
        .amend(lists::KUDOS, person.into(), &json!({ "RecipientTeamKey": "finance" }))
        .unwrap();
    catch_up(&world.site("owner"), &Doubts::default()).await.unwrap();
    assert_eq!((keyed("finance"), check(&world).await), (vec![row as u32], Vec::new()));

    world.tenant.amend(lists::KUDOS, row, &json!({ "TeamKey": "legal" })).unwrap();
    assert_eq!(check(&world).await.len(), 1);
    assert_eq!(run(&world, &Choices::default()).await.unwrap(), []);
    assert_eq!(keyed("legal"), [row as u32]);
}
