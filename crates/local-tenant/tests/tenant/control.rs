use local_tenant::Seed;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, ITEMS, count, send};

async fn control(fixture: &Fixture, method: Method, path: &str, body: Value) -> Answer {
    send(fixture.request(method, &format!("/_tenant/{path}")).json(&body)).await
}

#[tokio::test]
async fn a_foreign_host_or_origin_is_refused() {
    let fixture = Fixture::new(Seed::Empty).await;
    for (header, value, status) in [
        ("Host", "localhost:80", 200),
        ("Host", "[::1]:80", 200),
        ("Host", "other.example", 403),
        ("Host", "127.0.0.1.other.example", 403),
        ("Origin", fixture.server.origin(), 200),
        ("Origin", "https://other.example", 403),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "null", 403),
    ] {
        let answer =
            send(fixture.request(Method::GET, "/_tenant/accounts").header(header, value)).await;
        assert_eq!(answer.status, status, "{header}: {value}");
    }
}

#[tokio::test]
async fn the_tenant_property_is_missing_until_it_is_set() {
    let fixture = Fixture::new(Seed::Empty).await;
    let read = || fixture.user("staff").on("").get("web/GetStorageEntity('KudosWallSiteUrl')");
    assert_eq!(read().await.expect(200)["@odata.null"], true);
    control(
        &fixture,
        Method::PUT,
        "properties/KudosWallSiteUrl",
        json!({ "value": "/sites/kudos" }),
    )
    .await
    .expect(200);
    assert_eq!(read().await.json["Value"], format!("{}/sites/kudos", fixture.server.origin()));
}

#[tokio::test]
async fn anyone_can_find_the_app_catalog() {
    let fixture = Fixture::new(Seed::Empty).await;
    let settings = fixture.user("staff").get("SP_TenantSettings_Current").await;
    let catalog = format!("{}/sites/appcatalog", fixture.server.origin());
    assert_eq!(settings.expect(200)["CorporateCatalogUrl"], catalog);
}

#[tokio::test]
async fn rows_can_be_planted_changed_and_queried() {
    let fixture = Fixture::company().await;
    let sql = |sql| control(&fixture, Method::POST, "sql", json!({ "sql": sql }));
    let plant = |rows| control(&fixture, Method::POST, "lists/KudosWall/items", rows);
    let id = plant(json!([{ "SendKey": "a", "Recipient": "staff" }])).await.expect(200)[0].clone();
    control(
        &fixture,
        Method::PATCH,
        &format!("lists/KudosWall/items/{id}"),
        json!({ "Recipient": null }),
    )
    .await
    .expect(200);
    assert_eq!(
        sql("SELECT Id, RecipientId FROM KudosWall WHERE SendKey = 'a';").await.json,
        json!([{ "Id": id, "RecipientId": null }])
    );

    plant(json!([{}, { "Giver": 1 }])).await.expect_error(400, "no column 'Giver'");
    plant(json!([{ "Author": "nobody" }])).await.expect_error(400, "'nobody'");
    sql("DELETE FROM KudosWall").await.expect(400);
    assert_eq!(count(&fixture.tenant, "KudosWall"), 151);
}

#[tokio::test]
async fn faults_show_in_the_log_and_a_reseed_clears_both() {
    let fixture = Fixture::company().await;
    control(&fixture, Method::POST, "faults", json!({ "kind": "throttle", "tims": 1 }))
        .await
        .expect(422);
    control(&fixture, Method::POST, "faults", json!({ "kind": "throttle" })).await.expect(200);
    let refusal = fixture.user("staff").get("web?$select=Title").await;
    let logged = json!({ "method": "GET", "url": "/sites/kudos/_api/web?$select=Title", "user": "staff", "status": 429, "body": "", "bytes": refusal.text.len(), "fault": "throttle" });
    assert_eq!(control(&fixture, Method::GET, "requests", Value::Null).await.json, json!([logged]));

    control(&fixture, Method::POST, "reseed", json!({ "seed": "large", "kudos": 7, "people": 10 }))
        .await
        .expect(200);
    assert!(fixture.tenant.requests().is_empty());
    assert_eq!(fixture.user("staff").scan(ITEMS).await.len(), 7);
}
