use futures::FutureExt;
use kudos_core::store::StoreError;
use kudos_m365::admin::survey::Finding;
use kudos_m365::admin::upgrade::Standing;
use kudos_m365::admin::{Flaw, SetupError};
use kudos_m365::lists;
use serde_json::json;

use super::support::*;
use crate::owners::{call, check, writes};

#[tokio::test]
async fn it_changes_only_the_format_of_the_settings_and_writes_nothing_the_second_time() {
    let world = released_site().await;
    let mut settings = stored_settings(&world);
    settings["ofALaterRelease"] = json!({ "kept": [1, "two"] });
    store_settings(&world, &settings.to_string());
    let kudos = "SELECT concat_ws(' ', Id, Created, AuthorId, RecipientId, Message, ValueKey, TeamKey, \
        GroupKey, SendKey) FROM KudosWall WHERE Id <= 5 ORDER BY Id";
    let before = texts(&world, kudos);

    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_finished(&world).await;
    settings["format"] = 2.into();
    assert_eq!((stored_settings(&world), texts(&world, kudos)), (settings, before));
    assert_eq!((responses(&world), count(&world, OLD_THANKS)), (vec![ALAN_S_THANKS.into()], 0));
    assert_eq!(names_on_card(&world).await, ["Alan Partridge"]);

    world.tenant.clear_requests();
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_eq!(writes(&world), [""; 0]);
}

#[tokio::test]
async fn rights_that_were_given_by_hand_are_kept_and_reach_the_new_lists() {
    const READ: u32 = 1_073_741_826;
    let world = released_site().await;
    let guest = json!({ "logonName": "grace.whitfield_partner.example#ext#@fernhill.example" });
    let guest = world.site("owner").post("web/ensureuser", &guest).await.unwrap()["Id"].clone();
    for list in [lists::KUDOS, lists::SETTINGS] {
        let grant = format!("addroleassignment(principalid={guest},roledefid={READ})");
        call(&world, &format!("{}/roleassignments/{grant}", lists::by_title(list))).await;
    }
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);

    let site = world.site("guest");
    assert_eq!(site.all_items(lists::KUDOS, "$select=SendKey").await.unwrap().len(), 5);
    assert_eq!(site.all_items(lists::RESPONSES, "$select=CardKey").await.unwrap().len(), 1);
    assert_eq!(site.add_item(lists::RESPONSES, &json!({})).await, Err(StoreError::NoAccess));
    assert_eq!(
        site.all_items("KudosWallMarks", "$select=MarkKey").await,
        Err(StoreError::NoAccess)
    );
}

#[tokio::test]
async fn where_the_kudos_have_the_site_s_rights_its_readers_get_the_staff_s_on_the_responses() {
    let world = released_site().await;
    call(&world, &format!("{}/resetroleinheritance", lists::by_title(lists::KUDOS))).await;
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    join_in(&world, "member").await;
    assert_eq!(names_on_card(&world).await, ["Alan Partridge", "Marcus Reid"]);
    let own = world.number("SELECT max(Id) FROM KudosWallResponses");
    let row = format!("{}/items({own})", lists::by_title(lists::RESPONSES));
    let edit = world.site("member").merge(&row, "*", &json!({ "Kind": "reply" })).await;
    assert_eq!(edit, Err(StoreError::NoAccess));
}

#[tokio::test]
async fn somebody_else_s_list_or_column_stops_it_before_any_write_and_is_no_finding() {
    let (with_list, with_column) = (released_site().await, released_site().await);
    with_list.tenant.create_list("KudosWallMarks", &["Notes"]).unwrap();
    let fields = format!("{}/fields", lists::by_title(lists::DEPARTMENTS));
    let text_column = json!({ "Title": "Headcount", "FieldTypeKind": 2 });
    with_column.site("owner").post(&fields, &text_column).await.unwrap();
    for (world, error) in [
        (with_list, SetupError::ForeignList("KudosWallMarks")),
        (with_column, SetupError::ForeignColumn(lists::DEPARTMENTS, "Headcount")),
    ] {
        world.tenant.clear_requests();
        assert_eq!(run_upgrade(&world).await, Err(error));
        assert_eq!(writes(&world), [""; 0]);
        assert_eq!((standing(&world).await, check(&world).await), (Standing::Due, vec![]));
    }
}

#[tokio::test]
async fn a_list_that_is_too_long_for_an_index_on_the_date_is_upgraded_without_one() {
    let world = released_site().await;
    let site = tapped(
        &world,
        Box::new(|_, request, client| {
            async move {
                match request.url.ends_with("('Created')") {
                    true => Err(StoreError::OverThreshold),
                    false => client.0.send(&request).await,
                }
            }
            .boxed_local()
        }),
    );
    assert_eq!(upgrade_at(&site).await, ALL_MOVED);
    let no_index = Flaw::ColumnOptions(&kudos_schema::kudos::CREATED);
    assert_eq!(check(&world).await, [Finding::List(lists::KUDOS, no_index)]);
}

#[tokio::test]
async fn only_an_owner_can_run_it() {
    let world = released_site().await;
    let refusal = upgrade_at(&world.site("member")).await;
    assert_eq!(refusal, Err(SetupError::NotOwner(vec!["Olivia Hartley".into()])));
    assert_eq!(writes(&world), [""; 0]);
}
