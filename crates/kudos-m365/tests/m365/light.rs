//! What a view costs in requests and in bytes of answers, among 60,000 kudos.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{Role, UserId};
use kudos_core::ledger::Filter;
use kudos_core::period::Period;
use kudos_m365::lists::KUDOS;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use crate::support::World;
use crate::visit::{Shelf, Visit, count_in_sql};

/// Of the 100 KB that a view may cost besides its kudos, the rest is for text and names.
const ALLOWANCE: usize = 60_000;
const FOR_EACH_KUDOS: usize = 200;

fn today() -> Timestamp {
    Timestamp::parse("2026-11-20T12:00:00Z").unwrap()
}

/// Its kudos are spread evenly over so many days, until [`today`].
async fn company(kudos: u32, days: u32) -> World {
    let world = World::new(Seed::Large { kudos, people: 6000 }).await;
    spread(&world, "true", days);
    world
}

fn spread(world: &World, rows: &str, days: u32) {
    let sql = format!(
        "UPDATE KudosWall SET Created = strftime('%FT%TZ', '{}', -(age * 86400.0 * {days}) || ' seconds')
        FROM (SELECT Id AS row, percent_rank() OVER (ORDER BY Id DESC) AS age FROM KudosWall WHERE {rows}) WHERE Id = row",
        today().iso()
    );
    world.tenant.sql(|db| db.execute_batch(&sql)).unwrap();
    count_in_sql(world);
}

/// The total, and the bytes and requests that it took.
async fn cost(
    world: &World,
    shelf: &Shelf,
    period: Period,
    person: Option<(Role, UserId)>,
) -> [usize; 3] {
    world.tenant.clear_requests();
    let visit = Visit::begin(world, shelf, today()).await;
    let filter = Filter { person, ..visit.filter(period) };
    let total = visit.look_at(&filter).await;
    visit.assert_exact(world, &filter, "");
    let requests = world.tenant.requests();
    [total, requests.iter().map(|request| request.bytes).sum(), requests.len()]
}

async fn assert_light(world: &World, period: Period, most_requests: usize) -> usize {
    let [total, bytes, requests] = cost(world, &Shelf::default(), period, None).await;
    assert!(bytes <= ALLOWANCE + FOR_EACH_KUDOS * total, "{period:?}: {bytes} bytes for {total}");
    assert!(requests <= most_requests, "{period:?}: {requests} requests for {total}");
    total
}

#[tokio::test]
async fn a_first_visit_costs_what_its_period_or_person_holds() {
    let world = company(60_000, 500).await;
    for (period, most_requests) in [
        (Period::ThisMonth, 7),
        (Period::LastMonth, 30),
        (Period::ThisQuarter, 13),
        (Period::ThisYear, 31),
    ] {
        assert!(assert_light(&world, period, most_requests).await > 2000);
    }
    for (role, column) in [(Role::Giver, "AuthorId"), (Role::Recipient, "RecipientId")] {
        let user = UserId(
            world.number(&format!("SELECT {column} FROM KudosWall ORDER BY Id LIMIT 1")) as u32,
        );
        let [total, bytes, requests] =
            cost(&world, &Shelf::default(), Period::AllTime, Some((role, user))).await;
        assert!(
            total > 0 && bytes <= 5000 + FOR_EACH_KUDOS * total && requests <= 8,
            "{bytes} {requests}"
        );
    }
    world.switch_on(&[FaultKind::IndexBuilding]);
    assert_light(&world, Period::ThisMonth, 30).await;
}

#[tokio::test]
async fn older_kudos_added_later_neither_hide_a_month_nor_add_to_its_cost() {
    let world = company(6100, 19).await;
    let old =
        json!({ "Author": "owner", "Recipient": "member", "Created": "2019-06-01T12:00:00Z" });
    world.tenant.plant(KUDOS, &vec![old; 10_500]).unwrap();
    count_in_sql(&world);
    assert_eq!(assert_light(&world, Period::ThisMonth, 14).await, 6100);
}

#[tokio::test]
async fn a_second_visit_costs_only_what_has_changed_and_the_browser_keeps_no_text() {
    let (world, shelf) = (company(8000, 300).await, Shelf::default());
    let forged = json!({ "Author": "staff", "Recipient": "owner", "TeamKey": "useless", "Created": today().iso() });
    world.tenant.plant(KUDOS, std::slice::from_ref(&forged)).unwrap();
    count_in_sql(&world);
    let [before, ..] = cost(&world, &shelf, Period::ThisYear, None).await;

    world.tenant.plant(KUDOS, &vec![forged; 7]).unwrap();
    let row = |place| {
        world.number(&format!("SELECT Id FROM KudosWall ORDER BY Id LIMIT 1 OFFSET {place}"))
    };
    world.tenant.amend(KUDOS, row(3000), &json!({ "Created": "2019-06-01T12:00:00Z" })).unwrap();
    [4000, 5000].into_iter().for_each(|place| world.tenant.recycle(KUDOS, row(place)).unwrap());
    count_in_sql(&world);
    let [total, bytes, requests] = cost(&world, &shelf, Period::ThisYear, None).await;
    assert!(total == before + 4 && bytes < 10_000 && requests <= 10, "{total} {bytes} {requests}");
    let [_, bytes, _] = cost(&world, &shelf, Period::LastMonth, None).await;
    assert!(bytes < 5000, "{bytes}");

    let kept = String::from_utf8_lossy(shelf.bytes.borrow().as_ref().unwrap()).into_owned();
    assert!(["useless", "finance", "teamwork", "Maya"].iter().all(|word| !kept.contains(word)));
}
