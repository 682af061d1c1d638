use local_tenant::Seed;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, ITEMS, KUDOS, User, column, send};

const GET_CHANGES: &str = "web/lists/getbytitle('KudosWall')/GetChanges";
const FLAGS: [(&str, i64); 5] =
    [("Add", 1), ("Update", 2), ("DeleteObject", 3), ("Restore", 7), ("SystemUpdate", 15)];

async fn token(user: User<'_>, list: &str) -> Value {
    let answer = user.get(&format!("{list}?$select=CurrentChangeToken")).await;
    answer.expect(200)["CurrentChangeToken"].clone()
}

/// A body that asks for every kind of change since `token`, with `extra` written over it.
fn since(token: &Value, extra: Value) -> Value {
    let mut query = json!({ "Item": true, "ChangeTokenStart": token });
    FLAGS.iter().for_each(|(flag, _)| query[flag] = true.into());
    query.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    json!({ "query": query })
}

async fn changes(user: User<'_>, token: &Value, extra: Value) -> Answer {
    user.post(GET_CHANGES, since(token, extra)).await
}

fn plant(fixture: &Fixture, count: usize) -> Vec<i64> {
    fixture.tenant.plant("KudosWall", &vec![json!({}); count]).unwrap()
}

#[tokio::test]
async fn every_way_to_change_a_row_is_logged_and_each_flag_picks_its_kind() {
    let fixture = Fixture::company().await;
    let (tenant, [staff, owner]) = (&fixture.tenant, ["staff", "owner"].map(|u| fixture.user(u)));
    let start = token(staff, KUDOS).await;

    let item = staff.add("a").await;
    let sent: i64 = column(tenant, "SELECT max(Id) FROM KudosWall")[0];
    staff.post(ITEMS, json!({ "SendKey": "a" })).await.expect(500);
    owner.merge(&item, json!({ "Message": "x" })).await.expect(204);
    staff.call(&format!("{item}/recycle")).await.expect(200);
    tenant.restore("KudosWall", sent).unwrap();
    owner.delete(&item).await.expect(200);
    tenant.plant("KudosWallReports", &[json!({})]).unwrap();
    let planted = plant(&fixture, 1)[0];
    tenant.amend("KudosWall", planted, &json!({ "Message": "x" })).unwrap();
    tenant.system_update("KudosWall", planted, &json!({ "Message": "y" })).unwrap();
    tenant.recycle("KudosWall", planted).unwrap();
    tenant.restore("KudosWall", planted).unwrap();
    tenant.remove("KudosWall", planted).unwrap();

    let (all, kinds) =
        (changes(staff, &start, json!({})).await, [1, 2, 3, 7, 3, 1, 2, 15, 3, 7, 3]);
    assert_eq!(all.column("ChangeType"), kinds);
    assert_eq!(all.column("ItemId"), [&[sent; 5][..], &[planted; 6]].concat());
    for (flag, left_out) in FLAGS {
        let others: Vec<_> = kinds.into_iter().filter(|kind| *kind != left_out).collect();
        let found = changes(staff, &start, json!({ flag: false })).await;
        assert_eq!(found.column("ChangeType"), others, "{flag}");
    }
    assert_eq!(changes(staff, &start, json!({ "Item": false })).await.column("ItemId").len(), 0);

    let tokens = all.column("ChangeToken");
    assert_eq!(tokens[10], token(staff, KUDOS).await);
    let between = changes(staff, &tokens[1], json!({ "ChangeTokenEnd": tokens[3] })).await;
    assert_eq!(between.column("ChangeType"), [3, 7]);
}

#[tokio::test]
async fn a_reply_stops_at_its_limit_without_a_next_link() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let start = token(staff, KUDOS).await;
    let ids = plant(&fixture, 2001);

    let first = changes(staff, &start, json!({})).await;
    assert_eq!(first.column("ItemId"), ids[..1000]);
    assert!(!first.text.contains("nextLink"));
    let next = changes(staff, &first.column("ChangeToken")[999], json!({ "FetchLimit": 2 })).await;
    assert_eq!(next.column("ItemId"), ids[1000..1002]);
    let most = changes(staff, &start, json!({ "FetchLimit": 5000 })).await;
    assert_eq!(most.column("ItemId"), ids[..2000]);

    let in_odata_3 = async |limit: Value| {
        let body = since(&start, json!({ "FetchLimit": limit }));
        send(staff.write_in_odata_3(GET_CHANGES).await.json(&body)).await
    };
    assert_eq!(in_odata_3(json!("3")).await.column("ItemId"), ids[..3]);
    in_odata_3(json!(3)).await.expect_error(400, "Edm.Int64");
    for limit in [json!("3"), json!(0), json!(1.5)] {
        changes(staff, &start, json!({ "FetchLimit": limit })).await.expect_error(400, "Edm.Int64");
    }
}

#[tokio::test]
async fn a_token_holds_the_list_and_the_time_and_can_be_made_from_a_time() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let ids = plant(&fixture, 2);
    let backdate = "UPDATE change_log SET time = iif(number = (SELECT max(number) FROM change_log), 1700000000000, 0)";
    fixture.tenant.sql(|db| db.execute(backdate, [])).unwrap();

    let list = staff.get(KUDOS).await.json;
    let prefix = format!("1;3;{};638355968000000000;", list["Id"].as_str().unwrap());
    assert!(list["CurrentChangeToken"]["StringValue"].as_str().unwrap().starts_with(&prefix));
    let body = since(&json!({ "StringValue": format!("{prefix}-1") }), json!({}));
    let found = staff.post(&format!("{GET_CHANGES}?$select=ItemId,Time"), body).await;
    assert_eq!(found.column("ItemId"), ids[1..]);
    assert_eq!(found.column("Time"), ["2023-11-14T22:13:20Z"]);
    assert!(!found.text.contains("ListId"));
}

#[tokio::test]
async fn an_expired_token_gives_no_error_and_misses_the_older_changes() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let start = token(staff, KUDOS).await;
    plant(&fixture, 3);
    let just_before = token(staff, KUDOS).await;
    send(fixture.request(Method::POST, "/_tenant/expire-change-log")).await.expect(200);
    let just_after = token(staff, KUDOS).await;
    let later = plant(&fixture, 1);
    for token in [start, just_before, just_after, Value::Null] {
        assert_eq!(changes(staff, &token, json!({})).await.column("ItemId"), later);
    }
}

#[tokio::test]
async fn bad_tokens_and_queries_are_refused() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let (own, foreign) =
        (token(staff, KUDOS).await, token(staff, "web/lists/getbytitle('KudosWallReports')").await);
    changes(staff, &foreign, json!({})).await.expect_error(500, "-2130575173");
    let text = own["StringValue"].as_str().unwrap();
    for bad in [String::new(), format!("{text}x"), format!("{text}0"), format!("{text};1")] {
        let token = json!({ "StringValue": bad });
        changes(staff, &token, json!({})).await.expect_error(400, "-2146233086");
    }
    changes(staff, &json!(text), json!({})).await.expect(400);
    changes(staff, &own, json!({ "Add": "true" })).await.expect(400);
    changes(staff, &own, json!({ "Delete": true })).await.expect_error(501, "'Delete'");
    staff.post(GET_CHANGES, json!({ "Item": true })).await.expect_error(400, "'query'");

    fixture.tenant.reseed(Seed::Company).unwrap();
    plant(&fixture, 50);
    changes(staff, &own, json!({})).await.expect_error(500, "-2130575172");
}

#[tokio::test]
async fn it_needs_a_digest_and_the_right_to_read_the_list_but_not_the_row() {
    let fixture = Fixture::company().await;
    let [staff, owner] = ["staff", "owner"].map(|role| fixture.user(role));
    let start = token(staff, KUDOS).await;
    let bare = staff.request(Method::POST, GET_CHANGES).json(&since(&start, json!({})));
    send(bare).await.expect_error(403, "-2130575251");

    let ids = plant(&fixture, 1);
    let item = format!("{ITEMS}({})", ids[0]);
    owner.call(&format!("{item}/breakroleinheritance(false)")).await.expect(200);
    staff.get(&item).await.expect(404);
    assert_eq!(changes(staff, &start, json!({})).await.column("ItemId"), ids);

    owner.call(&format!("{KUDOS}/resetroleinheritance")).await.expect(200);
    owner.call(&format!("{KUDOS}/breakroleinheritance(false)")).await.expect(200);
    changes(staff, &start, json!({})).await.expect_error(403, "-2147024891");
}
