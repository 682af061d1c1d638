//! Lists that have been renamed, replaced or deleted.

use kudos_core::keys::RowId;
use kudos_core::programme::Boards;
use kudos_core::store::{Archive, Overview, Store, StoreError, Walk};
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::survey::Finding;
use kudos_m365::admin::{Flaw, SetupError};
use kudos_m365::http::{Request, Service};
use kudos_m365::lists;
use local_tenant::Seed;
use serde_json::json;

use super::{add_kudos, check, choices, employees, run, settings, writes};
use crate::support::World;

async fn rename(world: &World, from: &str, to: &str) {
    let change = json!({ "Title": to });
    world.site("owner").merge(&lists::by_title(from), "*", &change).await.unwrap();
}

pub async fn delete(world: &World, path: &str) {
    let request = Request {
        service: Service::SharePoint,
        url: format!("{}/_api/{path}", world.site("owner").url()),
        headers: vec![("X-HTTP-Method", "DELETE".into()), ("If-Match", "*".into())],
        body: Some(String::new()),
    };
    assert_eq!(world.client("owner").send(&request).await.unwrap().status, 200);
}

async fn kudos_count(world: &World) -> usize {
    world.store("staff").block(Walk::ById, None, 5000).await.unwrap().credits.len()
}

#[tokio::test]
async fn renamed_lists_go_on_working_even_where_another_takes_the_name() {
    let world = World::new(Seed::Company).await;
    let open_card = world.store("staff");
    open_card.set_opt_out(true).await.unwrap();
    let all = kudos_schema::LISTS.map(|list| list.name);
    for list in all {
        rename(&world, list, &format!("Our {list}")).await;
        let description = json!({ "Description": "Ours" });
        world
            .site("owner")
            .merge(&lists::by_title(&format!("Our%20{list}")), "*", &description)
            .await
            .unwrap();
    }
    for _ in ["renamed", "and replaced"] {
        assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
        assert_eq!(kudos_count(&world).await, 150);
        for store in [&open_card, &world.store("colleague")] {
            assert_eq!(store.opt_outs(None).await.unwrap().len(), 1);
            assert_eq!(store.programme().await.unwrap().teams.len(), 9);
        }
        all.iter().for_each(|list| _ = world.tenant.create_list(list, &["Notes"]));
    }
    let foreign_row = world.tenant.plant(lists::KUDOS, &[json!({ "Title": "Theirs" })]).unwrap()[0];
    world.site("owner").recycle(lists::KUDOS, RowId(foreign_row as u32)).await.unwrap();
    let theirs = format!("{}/ItemCount", lists::by_title(lists::KUDOS));
    assert_eq!(world.site("owner").get(&theirs).await.unwrap()["value"], 1);
    assert_eq!(world.number("SELECT count(*) FROM list_definitions"), 2 * all.len() as i64);
}

#[tokio::test]
async fn a_list_whose_address_was_taken_is_found_and_gets_its_name_back() {
    let world = World::new(Seed::Empty).await;
    world.tenant.create_list(lists::KUDOS, &["Notes"]).unwrap();
    rename(&world, lists::KUDOS, "Theirs").await;
    assert_eq!(run(&world, &choices(employees())).await, Ok(vec![]));
    add_kudos(&world.site("staff")).await.unwrap();

    rename(&world, lists::KUDOS, "Thanks").await;
    assert_eq!(check(&world).await, [Finding::List(lists::KUDOS, Flaw::Astray("Thanks".into()))]);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(
        world.site("staff").all_items(lists::KUDOS, "$select=SendKey").await.unwrap().len(),
        1
    );
}

#[tokio::test]
async fn rows_that_are_stranded_beside_an_empty_twin_are_reported() {
    let world = World::new(Seed::Company).await;
    rename(&world, lists::KUDOS, "Old").await;
    let twin = json!({ "BaseTemplate": 100, "Title": lists::KUDOS, "Description": "Created by Kudos Wall." });
    world.site("owner").post("web/lists", &twin).await.unwrap();
    let stranded = Finding::List(lists::KUDOS, Flaw::Twin("Old".into(), 150));
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![stranded]));

    rename(&world, lists::KUDOS, "Twin").await;
    assert_eq!((check(&world).await, kudos_count(&world).await), (vec![], 150));
}

#[tokio::test]
async fn lost_opt_outs_never_put_anybody_back_on_the_boards() {
    let world = World::new(Seed::Company).await;
    let (store, preferences) = (world.store("staff"), lists::by_title(lists::PREFERENCES));
    store.set_opt_out(true).await.unwrap();
    delete(&world, &format!("{preferences}/fields/getbytitle('HideFromBoards')")).await;
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(store.opt_outs(None).await.unwrap().len(), 1);

    delete(&world, &preferences).await;
    world.tenant.clear_requests();
    assert_eq!(run(&world, &Choices::default()).await, Err(SetupError::ListsMissing));
    assert_eq!(writes(&world), [""; 0]);
    assert_eq!(store.opt_outs(None).await, Err(StoreError::MissingList(lists::PREFERENCES)));
    assert_eq!(
        run(&world, &Choices { replaces_lost_lists: true, ..Choices::default() }).await,
        Ok(vec![])
    );
    assert_eq!(settings(&world, "staff").await.boards, Boards::Off);
}
