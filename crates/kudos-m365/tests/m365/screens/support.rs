use kudos_core::calendar::Timestamp;
use kudos_core::kudos::Card;
use kudos_core::placement::Subject;
use kudos_m365::lists::KUDOS;
use local_tenant::Seed;
use serde_json::{Value, json};

use crate::support::World;

pub fn at(time: &str) -> Timestamp {
    Timestamp::parse(time).unwrap()
}

/// The company, before anybody has given or hidden kudos or opted out.
pub async fn bare_wall() -> World {
    let world = World::new(Seed::Company).await;
    let sql = "DELETE FROM KudosWall; DELETE FROM KudosWallPreferences";
    world.tenant.sql(|db| db.execute_batch(sql)).unwrap();
    world
}

/// From the owner to the member of staff, in Legal, unless `changes` say otherwise.
pub fn give(world: &World, message: &str, created: Timestamp, changes: Value) -> i64 {
    let mut row = json!({
        "Author": "owner", "Recipient": "staff", "TeamKey": "legal",
        "Message": message, "Created": created.iso(),
    });
    row.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap_or_default());
    world.tenant.plant(KUDOS, &[row]).unwrap()[0]
}

pub fn only_team(name: &str) -> Subject {
    Subject { team: Some(name.into()), value: None }
}

pub fn messages(cards: &[Card]) -> Vec<&str> {
    cards.iter().map(|card| &*card.first().message).collect()
}

pub fn change_setting(world: &World, name: &str, value: &str) {
    let sql = "UPDATE KudosWallSettings SET Settings = json_set(Settings, ?1, ?2) WHERE Title = 'settings'";
    world.tenant.sql(|db| db.execute(sql, [&format!("$.{name}"), value])).unwrap();
}
