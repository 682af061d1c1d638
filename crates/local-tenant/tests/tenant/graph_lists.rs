use local_tenant::{ALL_STAFF_GROUP, CLIENT_SERVICES_GROUP, Seed};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Fixture, send};

const PRODUCTS: &str = "/v1.0/sites/localhost:/sites/kudos:/lists/Products";

async fn with_products() -> Fixture {
    let fixture = Fixture::new(Seed::Empty).await;
    fixture.tenant.create_list("Products", &["Area"]).unwrap();
    let rows =
        [json!({ "Title": "a", "Area": "Data" }), json!({ "Title": "b" }), json!({ "Title": "c" })];
    fixture.tenant.plant("Products", &rows).unwrap();
    fixture
}

/// Each item's fields, or the item if it has none, on every page; and the delta link.
async fn follow(fixture: &Fixture, link: &str) -> (Value, String) {
    let (mut items, mut link) = (Vec::new(), link.to_owned());
    loop {
        let answer = fixture.graph("app", &link).await;
        let page = answer.expect(200);
        items.extend(
            page["value"]
                .as_array()
                .unwrap()
                .iter()
                .map(|item| item.get("fields").unwrap_or(item).clone()),
        );
        match page["@odata.nextLink"].as_str() {
            Some(next) => link = next.to_owned(),
            None => {
                return (
                    items.into(),
                    page["@odata.deltaLink"].as_str().unwrap_or_default().to_owned(),
                );
            }
        }
    }
}

#[tokio::test]
async fn an_application_reads_the_columns_that_it_selects() {
    let fixture = with_products().await;
    let site = fixture.graph("app", "/v1.0/sites/localhost:/sites/kudos").await.json;
    let list = fixture.graph("app", PRODUCTS).await.json;
    let list = format!(
        "/v1.0/sites/{}/lists/{}",
        site["id"].as_str().unwrap(),
        list["id"].as_str().unwrap()
    );
    let (items, _) =
        follow(&fixture, &format!("{list}/items?$top=2&expand=fields(select=Title,Area,Unknown)"))
            .await;
    assert_eq!(
        items,
        json!([{ "Title": "a", "Area": "Data" }, { "Title": "b" }, { "Title": "c" }])
    );
    assert!(
        fixture
            .graph("app", &format!("{list}/columns"))
            .await
            .column("name")
            .contains(&json!("Area"))
    );
    assert_eq!(
        fixture.graph("app", &format!("{list}/items/2")).await.expect(200).get("fields"),
        None
    );
    fixture.graph("app", &format!("{list}/items/9")).await.expect(404);
    fixture.graph("owner", &list).await.expect(403);
}

#[tokio::test]
async fn delta_reports_changes_and_deletions_until_its_link_expires() {
    let fixture = with_products().await;
    let (items, link) =
        follow(&fixture, &format!("{PRODUCTS}/items/delta?$top=2&$expand=fields($select=Title)"))
            .await;
    assert_eq!(items, json!([{ "Title": "a" }, { "Title": "b" }, { "Title": "c" }]));

    fixture.tenant.amend("Products", 3, &json!({ "Title": "C" })).unwrap();
    fixture.tenant.remove("Products", 1).unwrap();
    fixture
        .user("member")
        .post("web/lists/getbytitle('Products')/items", json!({ "Title": "d" }))
        .await
        .expect(201);
    let (changes, link) = follow(&fixture, &link).await;
    assert_eq!(
        changes,
        json!([{ "Title": "C" }, { "id": "1", "deleted": { "state": "deleted" } }, { "Title": "d" }])
    );
    assert_eq!(follow(&fixture, &link).await.0, json!([]));

    fixture.tenant.expire_delta_links().unwrap();
    let gone = fixture.graph("app", &link).await;
    gone.expect_error(410, "resyncRequired");
    let (items, _) = follow(&fixture, gone.headers["location"].to_str().unwrap()).await;
    assert_eq!(items, json!([{ "Title": "b" }, { "Title": "C" }, { "Title": "d" }]));
}

#[tokio::test]
async fn membership_is_checked_for_each_person() {
    let fixture = Fixture::new(Seed::Empty).await;
    let both = [ALL_STAFF_GROUP, CLIENT_SERVICES_GROUP];
    for account in fixture.tenant.accounts().unwrap() {
        let request = fixture
            .request(Method::POST, &format!("/v1.0/users/{}/checkMemberGroups", account.object_id));
        let answer = send(request.bearer_auth("app").json(&json!({ "groupIds": both }))).await;
        let groups = match account.role {
            "colleague" => 2,
            "guest" => 0,
            _ => 1,
        };
        assert_eq!(answer.expect(200)["value"], json!(both[..groups]), "{}", account.role);
    }
}
