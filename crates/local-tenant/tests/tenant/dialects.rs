use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Fixture, ITEMS, send};

async fn get(fixture: &Fixture, version: &str, accept: &str, path: &str) -> Answer {
    let request = fixture.request(Method::GET, &format!("/sites/kudos/_api/{path}"));
    send(request.bearer_auth("staff").header("OData-Version", version).header("Accept", accept))
        .await
}

#[tokio::test]
async fn each_dialect_has_its_own_pages_and_errors() {
    let fixture = Fixture::company().await;
    for (version, accept, row, next_link, message) in [
        (
            "",
            "application/json;odata=verbose",
            "/d/results/0/__metadata/etag",
            "/d/__next",
            "/error/message/value",
        ),
        (
            "",
            "application/json",
            "/value/0/odata.etag",
            "/odata.nextLink",
            "/odata.error/message/value",
        ),
        (
            "3.0",
            "application/json;odata=nometadata",
            "/value/0/Created",
            "/odata.nextLink",
            "/odata.error/message/value",
        ),
        (
            "4.0",
            "application/json;odata.metadata=minimal",
            "/value/0/@odata.etag",
            "/@odata.nextLink",
            "/error/message",
        ),
    ] {
        let page = get(&fixture, version, accept, ITEMS).await.json;
        let error = get(&fixture, version, accept, "web/lists/getbytitle('None')").await;
        error.expect_error(404, "-1, System.ArgumentException");
        for (body, pointer) in [(&page, row), (&page, next_link), (&error.json, message)] {
            assert!(
                body.pointer(pointer).is_some_and(|value| value.is_string()),
                "{accept}: {pointer}"
            );
        }
    }
    let bare = get(
        &fixture,
        "4.0",
        "application/json;odata.metadata=none",
        &format!("{ITEMS}?$select=Title&$top=1"),
    )
    .await;
    assert_eq!(bare.json["value"], json!([{ "Title": null }]));
}

#[tokio::test]
async fn accept_must_match_the_version() {
    let fixture = Fixture::company().await;
    for (version, level) in
        [("4.0", "odata=nometadata"), ("4.0", "odata=verbose"), ("", "odata.metadata=none")]
    {
        get(&fixture, version, &format!("application/json;{level}"), "web")
            .await
            .expect_error(406, "ACCEPT");
    }
    get(&fixture, "", "*/*", "web").await.expect_error(501, "Atom");
}

#[tokio::test]
async fn a_verbose_body_must_name_its_type() {
    let fixture = Fixture::company().await;
    let digest = fixture.user("staff").digest().await;
    for (body, status) in
        [(json!({}), 400), (json!({ "__metadata": { "type": "SP.Data.KudosWallListItem" } }), 201)]
    {
        let request = fixture
            .request(Method::POST, &format!("/sites/kudos/_api/{ITEMS}"))
            .bearer_auth("staff");
        let request = request
            .header("Accept", "application/json")
            .header("Content-Type", "application/json;odata=verbose");
        send(request.header("X-RequestDigest", &digest).body(body.to_string()))
            .await
            .expect(status);
    }
}

#[tokio::test]
async fn a_write_needs_a_digest_for_that_user_and_site() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    for digest in [String::new(), staff.on("").digest().await, fixture.user("owner").digest().await]
    {
        let request = staff.request(Method::POST, ITEMS).header("X-RequestDigest", digest);
        send(request.json(&json!({}))).await.expect_error(403, "-2130575251");
    }
}

#[tokio::test]
async fn what_is_not_implemented_is_named() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    staff.get("search/suggest").await.expect_error(501, "GET /sites/kudos/_api/search/suggest");
    staff
        .call(&format!("{ITEMS}(1)/SetCommentsDisabled"))
        .await
        .expect_error(501, "SetCommentsDisabled");
    staff.get("web?$select=MasterUrl").await.expect_error(501, "'MasterUrl' of SP.Web");
    fixture.graph("staff", "/v1.0/me/people").await.expect_error(501, "GET /v1.0/me/people");
    staff.on("/sites/nowhere").get("web").await.expect(404);
}
