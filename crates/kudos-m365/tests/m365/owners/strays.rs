use kudos_core::store::StoreError;
use kudos_core::strays::{Cause, Group, Place, Strays};
use kudos_m365::admin::strays::{find, remove};
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::{Doubts, ids, plant_card};
use crate::support::World;

fn rows(strays: &Strays, cause: Cause, place: Place) -> Vec<u32> {
    let piles = strays.piles(cause.group());
    let found = piles.iter().filter_map(|(_, pile)| pile.rows.get(&(cause, place)));
    let mut ids: Vec<_> = found.flatten().map(|id| id.0).collect();
    ids.sort_unstable();
    ids
}

#[tokio::test]
async fn the_thanks_that_lack_a_card_agree_with_sql_in_either_format() {
    let (kudos, people) = (6000, 100);
    let cards = "SELECT GroupKey FROM KudosWall WHERE GroupKey LIKE AuthorId || '-%'";
    for (seed, place, from) in [
        (Seed::Large { kudos, people }, Place::Responses, "KudosWallResponses WHERE CardKey"),
        (Seed::Format1 { kudos, people }, Place::Kudos, "KudosWall WHERE GroupKey"),
    ] {
        let world = World::new(seed).await;
        let (site, left_behind) =
            (world.site("owner"), format!("SELECT Id FROM {from} NOT IN ({cards}) ORDER BY Id"));
        let (strays, expected) = (find(&site, &|_| ()).await.unwrap(), ids(&world, &left_behind));
        assert!(!expected.is_empty());
        assert_eq!(rows(&strays, Cause::CardGone, place), expected);
        assert_eq!(strays.count(), expected.len(), "honest use leaves no other strays");

        let all = strays.select(Group::LeftBehind, |_| true);
        world.switch_on(&[FaultKind::LostReply]);
        let outcome = remove(&site, Group::LeftBehind, &all, &|_| (), &Doubts::default()).await;
        assert_eq!(outcome, Ok((expected.len(), Strays::default())));
        assert_eq!(ids(&world, &left_behind), [0; 0]);
    }
}

#[tokio::test]
async fn a_removal_takes_only_the_chosen_rows_that_are_still_strays() {
    let world = World::new(Seed::Company).await;
    let (key, _) = plant_card(&world, "member", &["owner"]).await;
    let plant = |list, row, times| -> Vec<u32> {
        world
            .tenant
            .plant(list, &vec![row; times])
            .unwrap()
            .into_iter()
            .map(|id| id as u32)
            .collect()
    };
    let broken = plant(lists::KUDOS, json!({ "Author": "colleague" }), 2);
    let mayas = plant(lists::KUDOS, json!({ "Author": "staff" }), 1);
    let rude = plant(
        lists::KUDOS,
        json!({ "Author": "colleague", "Recipient": "staff", "TeamKey": "Useless" }),
        1,
    );
    let thanks = plant(
        lists::RESPONSES,
        json!({ "Author": "colleague", "Kind": "thanks", "CardKey": key }),
        9,
    );
    let odd =
        plant(lists::RESPONSES, json!({ "Author": "colleague", "Kind": "boo", "CardKey": key }), 1);
    let opt_outs =
        plant(lists::PREFERENCES, json!({ "Author": "colleague", "HideFromBoards": true }), 120);

    let site = world.site("owner");
    let strays = find(&site, &|_| ()).await.unwrap();
    assert_eq!(rows(&strays, Cause::Incomplete, Place::Kudos), [&*broken, &mayas].concat());
    assert_eq!(rows(&strays, Cause::UnknownKey, Place::Kudos), rude);
    assert_eq!(rows(&strays, Cause::RepeatedThanks, Place::Responses), thanks[1..]);
    assert_eq!(rows(&strays, Cause::UnknownResponse, Place::Responses), odd);
    assert_eq!(rows(&strays, Cause::RepeatedPreference, Place::Preferences), opt_outs[1..]);

    let alan = strays.piles(Group::Unused)[0].0;
    let chosen = strays.select(Group::Unused, |author| author == alan);
    let refused =
        remove(&world.site("staff"), Group::Unused, &chosen, &|_| (), &Doubts::default()).await;
    assert_eq!(refused, Err(StoreError::NoAccess));

    // One row is mended, and the opt-out that was to stay is deleted.
    world.tenant.amend(lists::KUDOS, broken[0].into(), &json!({ "Recipient": "staff" })).unwrap();
    world.tenant.remove(lists::PREFERENCES, opt_outs[0].into()).unwrap();
    for count in [chosen.len() - 2, 0] {
        let outcome = remove(&site, Group::Unused, &chosen, &|_| (), &Doubts::default()).await;
        assert_eq!(outcome, Ok((count, find(&site, &|_| ()).await.unwrap())));
    }
    let from = |list, first| {
        ids(&world, &format!("SELECT Id FROM {list} WHERE Id >= {first} ORDER BY Id"))
    };
    assert_eq!(from(lists::KUDOS, broken[0]), [broken[0], mayas[0], rude[0]]);
    assert_eq!(from(lists::RESPONSES, thanks[0]), [thanks[0]]);
    assert_eq!(from(lists::PREFERENCES, opt_outs[0]), [opt_outs[1]]);
}

#[tokio::test]
async fn a_kudos_whose_giver_was_changed_is_kept_apart_and_so_is_a_forged_one_to_a_team() {
    let world = World::new(Seed::Company).await;
    let (key, changed) = plant_card(&world, "member", &["owner"]).await;
    world.tenant.amend(lists::KUDOS, changed[0], &json!({ "Author": "staff" })).unwrap();
    let to_team = format!("{key}team");
    let team_row = |author| json!({ "Author": author, "Kind": "team", "TeamKey": "finance", "GroupKey": to_team });
    let forged = world.tenant.plant(lists::KUDOS, &[team_row("colleague")]).unwrap();
    let (received, _) = plant_card(&world, "colleague", &["staff"]).await;
    for (list, row) in [
        (lists::KUDOS, team_row("member")),
        (lists::RESPONSES, json!({ "Author": "staff", "Kind": "thanks", "CardKey": to_team })),
        (
            lists::RESPONSES,
            json!({ "Author": "staff", "Kind": "reply", "CardKey": to_team, "Message": "Yes" }),
        ),
        (
            lists::PREFERENCES,
            json!({ "Author": "staff", "HideFromBoards": false, "HiddenCard": received }),
        ),
    ] {
        world.tenant.plant(list, &[row]).unwrap();
    }
    let strays = find(&world.site("owner"), &|_| ()).await.unwrap();
    assert_eq!(rows(&strays, Cause::OtherGiver, Place::Kudos), [changed[0] as u32]);
    assert_eq!(rows(&strays, Cause::Incomplete, Place::Kudos), [forged[0] as u32]);
    assert_eq!(strays.count(), 2);
    assert!(!Cause::OtherGiver.group().can_go_at_once());
}
