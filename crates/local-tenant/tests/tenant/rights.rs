use serde_json::json;

use crate::support::{Fixture, ITEMS, KUDOS};

const DENIED: &str = "System.UnauthorizedAccessException";
const REPORTS: &str = "web/lists/getbytitle('KudosWallReports')/items";

#[tokio::test]
async fn staff_add_and_delete_their_own_kudos_and_edit_none() {
    let fixture = Fixture::company().await;
    let [staff, owner] = ["staff", "owner"].map(|role| fixture.user(role));
    let item = staff.add("a").await;
    staff.merge(&item, json!({ "Message": "x" })).await.expect_error(403, DENIED);
    for other in ["colleague", "member"].map(|role| fixture.user(role)) {
        other.get(&item).await.expect(200);
        other.delete(&item).await.expect_error(403, DENIED);
        other.call(&format!("{item}/recycle")).await.expect_error(403, DENIED);
    }
    staff.delete(&item).await.expect(200);
    owner.delete(&staff.add("b").await).await.expect(200);
}

#[tokio::test]
async fn only_an_owner_can_set_the_author_and_date() {
    let fixture = Fixture::company().await;
    let (alan, long_ago) = (fixture.user("colleague").id().await, "2001-01-01T00:00:00Z");
    for (role, is_obeyed) in [("staff", false), ("owner", true)] {
        let added =
            fixture.user(role).post(ITEMS, json!({ "AuthorId": alan, "Created": long_ago })).await;
        assert_eq!(
            (added.expect(201)["AuthorId"] == alan, added.json["Created"] == long_ago),
            (is_obeyed, is_obeyed)
        );
    }
}

#[tokio::test]
async fn a_report_is_seen_by_its_author_and_the_owners() {
    let fixture = Fixture::company().await;
    let added = fixture.user("staff").post(REPORTS, json!({ "KudosId": 12 })).await;
    assert!(added.text.contains(r#""KudosId":12.0"#), "{}", added.text);
    for (role, reports, status) in [("staff", 1, 200), ("owner", 1, 200), ("colleague", 0, 404)] {
        assert_eq!(fixture.user(role).scan(REPORTS).await.len(), reports, "{role}");
        fixture.user(role).get(&format!("{REPORTS}(1)")).await.expect(status);
    }
}

#[tokio::test]
async fn only_owners_change_settings_lists_and_permissions() {
    let fixture = Fixture::company().await;
    for user in ["staff", "member"].map(|role| fixture.user(role)) {
        for answer in [
            user.merge(
                "web/lists/getbytitle('KudosWallSettings')/items(1)",
                json!({ "Settings": "{}" }),
            )
            .await,
            user.post(
                "web/lists/getbytitle('KudosWallDepartments')/items",
                json!({ "Title": "x" }),
            )
            .await,
            user.merge(KUDOS, json!({ "WriteSecurity": 1 })).await,
            user.delete(KUDOS).await,
            user.post(&format!("{KUDOS}/fields"), json!({ "Title": "x", "FieldTypeKind": 2 }))
                .await,
            user.get(&format!("{KUDOS}/roleassignments")).await,
            user.call(&format!("{KUDOS}/resetroleinheritance")).await,
            user.call(&format!(
                "{KUDOS}/roleassignments/addroleassignment(principalid=5,roledefid=1073741829)"
            ))
            .await,
            user.post("web/roledefinitions", json!({ "Name": "x" })).await,
            user.post("web/sitegroups(3)/users", json!({ "LoginName": "Everyone" })).await,
        ] {
            answer.expect_error(403, DENIED);
        }
    }
    fixture
        .user("staff")
        .post("web/lists", json!({ "Title": "x", "BaseTemplate": 100 }))
        .await
        .expect_error(403, DENIED);
}

#[tokio::test]
async fn on_a_list_that_inherits_members_bypass_item_security() {
    let fixture = Fixture::company().await;
    let item = fixture.user("staff").add("a").await;
    fixture.user("owner").call(&format!("{KUDOS}/resetroleinheritance")).await.expect(200);
    fixture.user("member").merge(&item, json!({ "Message": "x" })).await.expect(204);
    fixture.user("staff").post(ITEMS, json!({})).await.expect(403);
}

#[tokio::test]
async fn guests_leavers_and_strangers_are_kept_out() {
    let fixture = Fixture::company().await;
    for (name, status) in
        [("guest", 403), ("victor.lang@fernhill.example", 401), ("nobody", 401), ("app", 401)]
    {
        fixture.user(name).get(ITEMS).await.expect(status);
    }
}

#[tokio::test]
async fn effective_permissions_are_the_sum_of_ones_roles() {
    let fixture = Fixture::company().await;
    for (role, path, high, low) in [
        ("staff", "web", 176, 138_612_833_u32),
        ("staff", KUDOS, 176, 138_612_843),
        ("member", "web", 432, 1_011_030_767),
        ("owner", KUDOS, i32::MAX, u32::MAX),
    ] {
        let rights = fixture.user(role).get(&format!("{path}/EffectiveBasePermissions")).await.json;
        assert_eq!(
            (&rights["High"], &rights["Low"]),
            (&json!(high), &json!(low)),
            "{role} on {path}"
        );
    }
}
