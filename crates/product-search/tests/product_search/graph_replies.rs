//! Replies that Graph may give and the local tenant does not.

use serde_json::{Value, json};

use crate::support::{Mock, Running, issuer, serve};

const LIST: &str = "/v1.0/sites/site/lists/list";

const LIST_PAGE: &str = "https://contoso.example/Lists/P";

/// A list made from a spreadsheet, whose columns SharePoint numbers.
async fn start(first_page: impl Fn(&Mock) -> Value) -> Running {
    start_with(&["--no-restricted-items"], first_page).await
}

async fn start_with(options: &[&str], first_page: impl Fn(&Mock) -> Value) -> Running {
    let graph = issuer::start().await;
    graph.reply("/v1.0/sites/127.0.0.1:/sites/sales", 200, json!({ "id": "site" }));
    graph.reply(
        "/v1.0/sites/site/lists/Products%20&%20Services",
        200,
        json!({ "id": "list", "webUrl": LIST_PAGE }),
    );
    let columns = [
        ("LinkTitle", "Product Name"),
        ("Title", "Product Name"),
        ("field_1", "Product Description"),
        ("field_2", "Revenue Type"),
        ("field_3", "Service Area"),
    ];
    let columns = columns.map(|(name, display)| json!({ "name": name, "displayName": display }));
    graph.reply(&format!("{LIST}/columns"), 200, json!({ "value": columns }));
    graph.reply(&format!("{LIST}/items/delta"), 200, first_page(&graph));
    let source = ["--site", "http://127.0.0.1/sites/sales/", "--list", "Products & Services"];
    Running::start(serve(&graph, &["--dev", "--audience", "everyone"]).args(source).args(options))
}

#[tokio::test]
async fn reads_every_shape_of_item() {
    let server = start(|graph| {
        let fields = json!({
            "Title": "Read apart",
            "field_1": "<div class=\"ExternalClass1\"><p>Fish &amp; <b>chips</b></p></div>",
            "field_2": { "Label": "Subscription", "TermGuid": "t" },
            "field_3": ["Cloud", { "LookupId": 1, "LookupValue": "Data" }],
        });
        graph.reply(&format!("{LIST}/items/1"), 200, json!({ "id": "1", "fields": fields }));
        json!({ "@odata.deltaLink": format!("{}/next", graph.origin), "value": [
            { "id": "1" },
            { "id": "2", "comment": "deleted before it can be read" },
            { "id": "3", "contentType": { "id": "0x012000AB" }, "fields": { "Title": "A folder" } },
            { "id": "4", "fields": { "Title": "Earlier" } },
            { "id": "4", "fields": { "Title": "Later" } },
        ]})
    })
    .await;
    server.until_health("status", "ready").await;
    assert_eq!(
        server.call_tool(json!({}), None).await.json()["result"]["structuredContent"]["results"],
        json!([
            { "title": "Later", "description": "", "revenueType": "", "serviceArea": "", "url": format!("{LIST_PAGE}/DispForm.aspx?ID=4") },
            { "title": "Read apart", "description": "Fish & chips", "revenueType": "Subscription", "serviceArea": "Cloud, Data", "url": format!("{LIST_PAGE}/DispForm.aspx?ID=1") },
        ])
    );
}

#[tokio::test]
async fn a_list_whose_permissions_are_untold_is_not_served() {
    for (folder, scope) in [("", Value::Null), ("Board/", json!("{board}"))] {
        let server = start_with(&[], |graph| {
            let items = ["1", "2"].map(|id| {
                let fields = json!({ "Title": "Secret", "ScopeId": scope });
                json!({ "id": id, "webUrl": format!("{LIST_PAGE}/{folder}{id}"), "fields": fields })
            });
            json!({ "@odata.deltaLink": format!("{}/next", graph.origin), "value": items })
        })
        .await;
        server.until_logged("--no-restricted-items").await;
        server.health().await.assert_refused(503, "loading");
    }
}

#[tokio::test]
async fn a_link_to_another_origin_is_not_followed() {
    let elsewhere = Mock::start().await;
    let server =
        start(|_| json!({ "value": [], "@odata.nextLink": format!("{}/page", elsewhere.origin) }))
            .await;
    server.until_logged("another host").await;
    assert!(elsewhere.requests("/page").is_empty());
}

#[tokio::test]
async fn a_copy_with_no_end_is_not_served() {
    let server =
        start(|_| json!({ "value": [{ "id": "1", "fields": { "Title": "Part" } }] })).await;
    server.until_logged("no delta link").await;
    server.health().await.assert_refused(503, "loading");
}

#[tokio::test]
async fn a_restricted_folder_and_what_is_not_approved_are_left_out() {
    let server = start(|graph| {
        let items = [
            ("Approved", "1_.000", json!("{list}"), json!(0)),
            ("Pending", "2_.000", json!("{list}"), json!(2)),
            ("Rejected", "3_.000", json!("{list}"), json!(1)),
            ("In an open folder", "Open/4_.000", json!("4;#{list}"), json!(0.0)),
            ("Of no known scope", "5_.000", Value::Null, json!(0)),
        ];
        // Most of the list is in the restricted folder, which must not make its scope the list's.
        let secrets = ["Board/6", "Board/7", "Board/8", "Board/9", "Board/10"]
            .map(|path| ("Secret", path, json!("{board}"), json!(0)));
        let items = items.into_iter().chain(secrets).map(|(title, path, scope, status)| {
            let fields = json!({ "Title": title, "ScopeId": scope, "_ModerationStatus": status });
            json!({ "id": path, "webUrl": format!("{LIST_PAGE}/{path}"), "fields": fields })
        });
        let folder = json!({
            "id": "11", "webUrl": format!("{LIST_PAGE}/Board"), "contentType": { "id": "0x0120" },
            "fields": { "ScopeId": "{board}" },
        });
        let items: Value = items.chain([folder]).collect();
        json!({ "@odata.deltaLink": format!("{}/next", graph.origin), "value": items })
    })
    .await;
    server.until_health("status", "ready").await;
    assert_eq!(server.call_tool(json!({}), None).await.titles(), ["Approved", "In an open folder"]);
    assert!(server.log().contains("Left out 6 with their own permissions, and 2 not approved"));
}
