//! A SharePoint list, mirrored from the local tenant.

use local_tenant::{DATA_SITE, Fault, FaultKind, Seed, Tenant};
use serde_json::json;

use crate::support::{Running, activity, issuer, serve};

const LIST: &str = "Products";

struct Scene {
    tenant: Tenant,
    graph: local_tenant::Server,
}

impl Scene {
    /// "Power BI" is item 1, and "Item 2" and so on follow.
    async fn with_products(count: usize) -> Self {
        let tenant = Tenant::in_memory(Seed::Empty).expect("a tenant");
        tenant.create_list(LIST, &["Summary", "RevenueType", "ServiceArea"]).expect("a list");
        let mut rows = vec![
            json!({ "Title": "Power BI", "Summary": "Reports", "RevenueType": "Subscription", "ServiceArea": "Data" }),
        ];
        rows.extend((2..=count).map(|id| json!({ "Title": format!("Item {id}") })));
        tenant.plant(LIST, &rows).expect("rows");
        Self { graph: tenant.serve().await.expect("a port"), tenant }
    }

    async fn start_with(&self, more: &[&str]) -> Running {
        let site = format!("{}{DATA_SITE}", self.graph.origin());
        let source = ["--site", &site, "--list", LIST, "--refresh-seconds", "1"];
        let mut command = serve(&issuer::start().await, &["--dev", "--audience", "everyone"]);
        Running::start(
            command.args(source).args(more).env("PRODUCT_SEARCH_GRAPH_URL", self.graph.origin()),
        )
    }

    async fn start(&self) -> Running {
        self.start_with(&["--description-column", "summary"]).await
    }

    /// As in SharePoint, no delta query reports this.
    fn give_own_permissions(&self, item: i64) {
        let sql = "INSERT INTO item_scopes SELECT DISTINCT list, ? FROM item_changes";
        assert_eq!(self.tenant.sql(|db| db.execute(sql, [item])), Ok(1));
    }

    fn fail_delta(&self, fault: Fault) {
        self.tenant.add_fault(Fault { url: Some("/delta".into()), ..fault });
    }

    fn delta_statuses(&self) -> Vec<u16> {
        let requests = self.tenant.requests().into_iter();
        requests
            .filter(|request| request.url.contains("/delta"))
            .map(|request| request.status)
            .collect()
    }
}

#[tokio::test]
async fn copies_every_page_and_links_each_item() {
    let scene = Scene::with_products(1200).await;
    let server = scene.start().await;
    server.until_health("products", 1200).await;
    let found = server.call_tool(json!({ "productName": "PowerBI" }), None).await.json();
    let url = format!("{}{DATA_SITE}/Lists/Products/DispForm.aspx?ID=1", scene.graph.origin());
    assert_eq!(
        found["result"]["structuredContent"]["results"],
        json!([{ "title": "Power BI", "description": "Reports", "revenueType": "Subscription", "serviceArea": "Data", "url": url }])
    );
}

#[tokio::test]
async fn follows_additions_changes_and_deletions_without_copying_again() {
    let scene = Scene::with_products(3).await;
    let server = scene.start().await;
    server.until_health("products", 3).await;
    scene.tenant.clear_requests();
    scene.tenant.amend(LIST, 2, &json!({ "Title": "Renamed" })).unwrap();
    scene.tenant.remove(LIST, 3).unwrap();
    scene
        .tenant
        .plant(LIST, &[json!({ "Title": "Added" }), json!({ "Summary": "Has no name" })])
        .unwrap();
    let is_current = async || {
        server.call_tool(json!({}), None).await.titles() == ["Added", "Power BI", "Renamed"]
    };
    server.until("the changes", is_current).await;
    assert!(scene.tenant.requests().iter().all(|request| request.url.contains("token=")));
}

#[tokio::test]
async fn starts_again_after_410_and_forgets_what_was_deleted_meanwhile() {
    let scene = Scene::with_products(3).await;
    let server = scene.start().await;
    server.until_health("products", 3).await;
    scene.fail_delta(Fault::new(FaultKind::ServerError));
    server.until_health("status", "stale").await;
    scene.tenant.remove(LIST, 2).unwrap();
    scene.tenant.expire_delta_links().unwrap();
    scene.tenant.clear_faults();
    server.until_health("products", 2).await;
    assert!(scene.delta_statuses().contains(&410));
    assert_eq!(server.call_tool(json!({}), None).await.titles(), ["Item 3", "Power BI"]);
}

#[tokio::test]
async fn answers_from_the_last_copy_while_graph_is_down_and_tells_its_age() {
    let scene = Scene::with_products(1).await;
    let server = scene.start().await;
    server.until_health("status", "ready").await;
    scene.tenant.add_fault(Fault::new(FaultKind::ServerError));
    server
        .until("an ageing copy", async || {
            server.health().await.json()["ageSeconds"].as_u64() >= Some(2)
        })
        .await;
    server.until_health("status", "stale").await;
    assert_eq!(server.health().await.status, 200);
    assert_eq!(server.invoke(&activity(), None).await.titles(), ["Power BI"]);
    scene.tenant.clear_faults();
    server.until_health("status", "ready").await;
    server.until_health("ageSeconds", 0).await;
}

#[tokio::test]
async fn half_a_copy_is_still_loading_and_a_long_retry_after_is_kept() {
    let scene = Scene::with_products(1200).await;
    scene.fail_delta(Fault { skip: 1, retry_after: Some(600), ..Fault::new(FaultKind::Throttle) });
    let server = scene.start().await;
    server.until_logged("pause of 600 s").await;
    server.health().await.assert_refused(503, "loading");
    let reply = server.invoke(&activity(), None).await.json();
    assert!(reply["composeExtension"]["text"].as_str().unwrap().contains("still loading"));
    let result = &server.call_tool(json!({}), None).await.json()["result"];
    assert!(result["isError"] == true && result.to_string().contains("still loading"));
    // Two refresh intervals, in which a server that ignored the header would ask again.
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    assert_eq!(scene.delta_statuses(), [200, 429]);
}

#[tokio::test]
async fn a_throttled_copy_resumes_at_its_page() {
    let scene = Scene::with_products(1200).await;
    scene.fail_delta(Fault { skip: 1, times: Some(1), ..Fault::new(FaultKind::Throttle) });
    let server = scene.start().await;
    server.until_health("products", 1200).await;
    let requests = scene.tenant.requests();
    let throttled = requests.iter().position(|request| request.status == 429).unwrap();
    assert_eq!(requests[throttled + 1].url, requests[throttled].url);
}

#[tokio::test]
async fn a_missing_column_is_named_and_nothing_is_served() {
    let scene = Scene::with_products(1).await;
    let server = scene.start_with(&["--description-column", "Details"]).await;
    server
        .until_logged(
            "no column is called \"Details\". Name the right one with --description-column",
        )
        .await;
    server.health().await.assert_refused(503, "loading");
}

#[tokio::test]
async fn only_the_name_is_needed_and_other_columns_are_searched() {
    let scene = Scene::with_products(2).await;
    let server = scene.start_with(&[]).await;
    server.until_health("products", 2).await;
    assert_eq!(
        server.call_tool(json!({ "productName": "report" }), None).await.titles(),
        ["Power BI"]
    );
    let filtered = server.call_tool(json!({ "productDescription": "report" }), None).await;
    assert!(filtered.text.contains("This list has no product description column"));
}

#[tokio::test]
async fn an_item_that_gets_its_own_permissions_is_left_out_and_counted() {
    let scene = Scene::with_products(4).await;
    scene.give_own_permissions(1);
    let server = scene.start_with(&["--recopy-seconds", "1"]).await;
    server.until_health("products", 3).await;
    scene.give_own_permissions(3);
    server.until_health("products", 2).await;
    assert_eq!(server.call_tool(json!({}), None).await.titles(), ["Item 2", "Item 4"]);
    assert!(server.log().contains("Left out 2 with their own permissions"));

    scene.give_own_permissions(4);
    server.until_logged("cannot be told which").await;
    server.until_health("status", "loading").await;
}
