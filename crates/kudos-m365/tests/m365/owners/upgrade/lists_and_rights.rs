use kudos_core::store::StoreError;
use kudos_m365::admin::SetupError;
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::upgrade::Standing;
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::support::*;
use crate::owners::{add_kudos, call, check, run, writes};
use crate::support::World;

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
async fn where_the_kudos_have_the_site_s_rights_its_members_get_the_staff_s_and_its_visitors_only_read()
 {
    let world = released_site().await;
    call(&world, &format!("{}/resetroleinheritance", lists::by_title(lists::KUDOS))).await;
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    join_in(&world, "member").await;
    assert_eq!(names_on_card(&world).await, ["Alan Partridge", "Marcus Reid"]);
    let visitor = world.site("staff");
    assert_eq!(add_kudos(&visitor).await, Err(StoreError::NoAccess));
    assert_eq!(visitor.add_item(lists::RESPONSES, &json!({})).await, Err(StoreError::NoAccess));
    let own = world.number("SELECT max(Id) FROM KudosWallResponses");
    let row = format!("{}/items({own})", lists::by_title(lists::RESPONSES));
    let edit = world.site("member").merge(&row, "*", &json!({ "Kind": "reply" })).await;
    assert_eq!(edit, Err(StoreError::NoAccess));
}

#[tokio::test]
async fn somebody_else_s_list_or_column_stops_it_before_any_write_and_is_no_finding() {
    let with_list = released_site().await;
    with_list.tenant.create_list("KudosWallMarks", &["Notes"]).unwrap();
    let with_text_column = async |list, name| {
        let (world, column) = (released_site().await, json!({ "Title": name, "FieldTypeKind": 2 }));
        world
            .site("owner")
            .post(&format!("{}/fields", lists::by_title(list)), &column)
            .await
            .unwrap();
        world
    };
    for (world, error) in [
        (with_list, SetupError::ForeignList("KudosWallMarks")),
        (
            with_text_column(lists::DEPARTMENTS, "Headcount").await,
            SetupError::ForeignColumn(lists::DEPARTMENTS, "Headcount"),
        ),
        (
            with_text_column(lists::KUDOS, "GiverKey").await,
            SetupError::ForeignColumn(lists::KUDOS, "GiverKey"),
        ),
        (
            with_text_column(lists::KUDOS, "kind").await,
            SetupError::ForeignColumn(lists::KUDOS, "Kind"),
        ),
    ] {
        world.tenant.clear_requests();
        assert_eq!(run_upgrade(&world).await, Err(error));
        assert_eq!(writes(&world), [""; 0]);
        assert_eq!((standing(&world).await, check(&world).await), (Standing::Due, vec![]));
    }
}

#[tokio::test]
async fn a_right_to_edit_that_was_given_by_hand_becomes_the_staff_s_on_the_new_lists() {
    const EDIT: u32 = 1_073_741_830;
    let world = released_site().await;
    let marcus = world.site("member").get("web/currentuser").await.unwrap()["Id"].clone();
    for list in [lists::KUDOS, lists::DEPARTMENTS] {
        let grant = format!("addroleassignment(principalid={marcus},roledefid={EDIT})");
        call(&world, &format!("{}/roleassignments/{grant}", lists::by_title(list))).await;
    }
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);

    let site = world.site("member");
    let import = site.add_item("KudosWallImports", &json!({ "ImportKey": "mine" })).await;
    assert_eq!(import, Err(StoreError::NoAccess));
    let own = site.add_item(lists::RESPONSES, &json!({})).await.unwrap()["Id"].clone();
    let row = format!("{}/items({own})", lists::by_title(lists::RESPONSES));
    assert_eq!(site.merge(&row, "*", &json!({ "Kind": "reply" })).await, Err(StoreError::NoAccess));
}

#[tokio::test]
async fn another_owner_finishes_a_list_that_has_only_just_stopped_inheriting() {
    let world = released_site().await;
    let login = world.site("colleague").get("web/currentuser").await.unwrap()["LoginName"].clone();
    let joins = json!({ "LoginName": login });
    world.site("owner").post("web/associatedownergroup/users", &joins).await.unwrap();

    world.fail(FaultKind::Forbidden, "POST", "roleassignment(", 1);
    assert_eq!(run_upgrade(&world).await, Err(StoreError::NoAccess.into()));
    assert!(writes(&world).iter().any(|url| url.contains("breakroleinheritance")));
    assert_eq!(upgrade_at(&world.site("colleague")).await, ALL_MOVED);
    assert_finished(&world).await;
}

#[tokio::test]
async fn members_lose_a_list_that_is_in_use_as_soon_as_it_stops_inheriting() {
    let world = World::new(Seed::Company).await;
    call(&world, &format!("{}/resetroleinheritance", lists::by_title(lists::REPORTS))).await;
    world.fail(FaultKind::Forbidden, "POST", "roleassignment(", 1);
    run(&world, &Choices::default()).await.unwrap_err();
    let report = world.site("member").add_item(lists::REPORTS, &json!({})).await;
    assert_eq!(report, Err(StoreError::NoAccess));
}

#[tokio::test]
async fn only_an_owner_can_run_it() {
    let world = released_site().await;
    let refusal = upgrade_at(&world.site("member")).await;
    assert_eq!(refusal, Err(SetupError::NotOwner(vec!["Olivia Hartley".into()])));
    assert_eq!(writes(&world), [""; 0]);
}
