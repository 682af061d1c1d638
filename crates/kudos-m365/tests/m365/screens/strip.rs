use kudos_core::arguments::Unknown;
use kudos_core::placement::Subject;
use kudos_core::recent::newest_in;
use kudos_core::store::{Archive, Store};
use kudos_core::view::{View, Whose};
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::support::{bare_wall, give, messages, only_team};
use crate::support::{World, now};

#[tokio::test]
async fn a_team_or_value_is_found_by_key_or_name_and_an_unknown_one_is_no_filter_at_all() {
    let programme = bare_wall().await.store("staff").programme().await.unwrap();
    let everyone = View::of(Whose::Everyone);
    let subject =
        Subject { team: Some("LEGAL".into()), value: Some("Going the extra mile".into()) };
    let home = subject.view(&programme).unwrap();
    assert_eq!(home.query(), "kudosTeam=legal&kudosValue=extra-mile");
    assert_eq!(only_team("Mars").view(&programme), Err(Unknown::Team("Mars".into())));

    assert_eq!(View::asked_for("kudos=7&other=all"), None);
    assert_eq!(View::asked_for(&everyone.query_beside(&home)), Some(everyone.clone()));
    assert_eq!(everyone.query_beside(&everyone), "");
}

#[tokio::test]
async fn a_teams_strip_has_whole_cards_and_nothing_that_is_hidden() {
    let world = bare_wall().await;
    let (store, day) = (world.store("staff"), |days| now().days_earlier(days));
    let key = format!("{}-shared", world.store("owner").viewer().await.unwrap().id);
    give(&world, "Oldest", day(9), json!({}));
    give(&world, "Shared", day(8), json!({ "GroupKey": key }));
    give(
        &world,
        "Shared",
        day(8),
        json!({ "GroupKey": key, "Recipient": "member", "TeamKey": "sales" }),
    );
    give(&world, "Another team's", day(7), json!({ "TeamKey": "sales" }));
    for _ in 0..5 {
        store
            .set_hidden(&give(&world, "Hidden", day(6), json!({})).to_string(), true)
            .await
            .unwrap();
    }
    give(&world, "Written last, dated first", day(10), json!({}));
    let view = only_team("legal").view(&store.programme().await.unwrap()).unwrap();

    let cards =
        newest_in(&store, &store.programme().await.unwrap(), &view, 2, now()).await.unwrap();
    assert_eq!(messages(&cards), ["Shared", "Oldest"]);
    assert_eq!(cards[0].rows().len(), 2);

    // What is left of the card is another team's.
    store.set_hidden(&key, true).await.unwrap();
    let cards =
        newest_in(&store, &store.programme().await.unwrap(), &view, 4, now()).await.unwrap();
    assert_eq!(messages(&cards), ["Oldest", "Written last, dated first"]);
}

#[tokio::test]
async fn a_strip_is_cheap_in_a_long_list_even_for_a_team_with_no_kudos() {
    let world = World::new(Seed::Large { kudos: 20_000, people: 2000 }).await;
    let busy = "UPDATE KudosWall SET Created = strftime('%FT%TZ', 'now', (Id * 60 - 2000000) || ' seconds');
        UPDATE KudosWall SET TeamKey = 'sales' WHERE TeamKey = 'legal'";
    world.tenant.sql(|db| db.execute_batch(busy)).unwrap();
    let store = world.store("staff");
    let programme = store.programme().await.unwrap();
    let value = Subject { team: None, value: Some("teamwork".into()) };
    let cases = [
        (Subject::default(), "true", 4),
        (only_team("finance"), "TeamKey = 'finance'", 4),
        (value, "ValueKey = 'teamwork'", 4),
        (only_team("legal"), "false", 0),
    ];
    for has_index in [true, false] {
        for (subject, condition, count) in cases.iter().skip(usize::from(!has_index)) {
            world.tenant.clear_requests();
            let cards = newest_in(&store, &programme, &subject.view(&programme).unwrap(), 4, now())
                .await
                .unwrap();
            let requests = world.tenant.requests();
            let bytes: usize = requests.iter().map(|request| request.bytes).sum();
            println!("{subject:?}: {bytes} bytes in {} requests", requests.len());
            assert!(requests.len() <= 6 && bytes < 20_000, "{subject:?}");
            let newest = world
                .number(&format!("SELECT coalesce(max(Id), 0) FROM KudosWall WHERE {condition}"));
            assert_eq!(cards.len(), *count);
            assert!(
                cards
                    .first()
                    .is_none_or(|card| card.row_ids().iter().any(|id| i64::from(id.0) == newest))
            );
        }
        world.switch_on(&[FaultKind::IndexBuilding]);
    }
}
