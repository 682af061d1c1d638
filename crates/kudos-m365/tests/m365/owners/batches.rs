use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::store::{StoreError, StoreResult};
use kudos_m365::batch::{self, Part};
use kudos_m365::http::{Client, Request, Response, Transport};
use kudos_m365::lists;
use kudos_m365::site::Site;
use local_tenant::Seed;
use serde_json::json;

use crate::support::World;

/// Every reply takes two minutes: any shorter wait ends before it, and no longer one does.
struct Slow(Client);

#[async_trait(?Send)]
impl Transport for Slow {
    async fn send(&self, request: &Request) -> StoreResult<Response> {
        self.0.0.send(request).await
    }

    async fn back_off(&self, _: Duration) {}

    async fn sleep(&self, wait: Duration) {
        if wait > Duration::from_secs(120) {
            std::future::pending().await
        }
    }
}

#[tokio::test]
async fn a_batch_is_waited_for_longer_than_a_single_request() {
    let world = World::new(Seed::Company).await;
    let client = Client(Rc::new(Slow(world.client("owner"))));
    let site = Site::new(client, world.site("owner").url());
    assert_eq!(site.get("web").await, Err(StoreError::Unreachable));

    let add = Part::post(format!("{}/items", lists::by_title(lists::REPORTS)), &json!({}));
    let outcomes = batch::send(&site, &[add.clone(), add]).await.unwrap();
    assert_eq!(outcomes.iter().flatten().count(), 2);
}
