//! What owners do, and that nobody else can.

mod address;
mod announce;
mod batches;
mod catalogue;
mod departments;
mod dismissal;
mod drift;
mod erasure;
mod exports;
mod floods;
mod format_1;
mod import;
mod indexes;
mod moderation;
mod participation;
mod personal;
mod policy;
mod renames;
mod repair;
mod replies;
mod setup;
mod strays;
mod teams;
mod upgrade;

use std::cell::Cell;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::programme::Settings;
use kudos_core::store::{Store, StoreResult};
use kudos_core::write::Watcher;
use kudos_m365::admin::SetupError;
use kudos_m365::admin::setup::{Answers, Choices, set_up};
use kudos_m365::admin::staff::Staff;
use kudos_m365::admin::survey::{Depth, Finding, Survey};
use kudos_m365::lists;
use kudos_m365::site::Site;
use serde_json::{Value, json};

use crate::support::World;

/// Counts how often the user would be told "couldn't confirm".
#[derive(Default)]
pub struct Doubts(Cell<usize>);

#[async_trait(?Send)]
impl Watcher for Doubts {
    async fn unconfirmed(&self, _: Duration) {
        self.0.set(self.0.get() + 1);
        assert!(self.0.get() < 100, "the write is never confirmed");
    }
}

fn choices(staff: Staff) -> Choices {
    Choices {
        time_zone: Some("Europe/Paris".into()),
        staff: Some(staff),
        answers: Some(Answers { ranks_people: true, opens_pages: true, offers_my_team: false }),
        ..Choices::default()
    }
}

fn employees() -> Staff {
    Staff::Employees { tenant_id: local_tenant::TENANT_ID.into() }
}

/// Calls a function that takes no body, as the owner.
async fn call(world: &World, path: &str) {
    world.site("owner").post(path, &json!({})).await.unwrap();
}

async fn settings(world: &World, user: &str) -> Settings {
    world.store(user).programme().await.unwrap().settings
}

/// Sets the data site up as its owner, and gives what the closing check found.
async fn run(world: &World, choices: &Choices) -> Result<Vec<Finding>, SetupError> {
    Ok(set_up(&world.site("owner"), choices, &|| (), &Doubts::default()).await?.findings())
}

async fn check(world: &World) -> Vec<Finding> {
    Survey::take(&world.site("owner"), Depth::Rows).await.unwrap().findings()
}

async fn add_kudos(site: &Site) -> StoreResult<Value> {
    site.add_item(lists::KUDOS, &json!({ "Message": "Thanks" })).await
}

/// The addresses of the requests that changed something, or tried to.
fn writes(world: &World) -> Vec<String> {
    let requests = world.tenant.requests().into_iter();
    let only_prepares = |url: &str| url.ends_with("contextinfo") || url.ends_with("ensureuser");
    let writes = requests.filter(|request| request.method != "GET" && !only_prepares(&request.url));
    writes.map(|request| request.url).collect()
}

fn ids(world: &World, sql: &str) -> Vec<u32> {
    world
        .tenant
        .sql(|db| db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>())
        .unwrap()
}

/// Plants one card, and gives the `Id` of each recipient's row.
async fn plant_card(world: &World, giver: &str, recipients: &[&str]) -> (String, Vec<i64>) {
    let user = world.site(giver).get("web/currentuser").await.unwrap();
    let key = format!("{}-planted{}", user["Id"], recipients.len());
    let row = |recipient| json!({ "Author": giver, "Recipient": recipient, "Message": "Rude", "GroupKey": key });
    let rows =
        world.tenant.plant(lists::KUDOS, &recipients.iter().map(row).collect::<Vec<_>>()).unwrap();
    (key, rows)
}

fn plant_report(world: &World, reporter: &str, kudos: impl Into<Value>) {
    let report = json!({ "Author": reporter, "KudosId": kudos.into(), "Reason": "Unkind" });
    world.tenant.plant(lists::REPORTS, &[report]).unwrap();
}
