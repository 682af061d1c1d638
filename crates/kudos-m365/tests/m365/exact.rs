//! Every figure equals SQLite's count, whatever happens to the list between visits, whatever the
//! browser has kept, and whatever SharePoint refuses.

use std::cell::Cell;
use std::pin::pin;

use fastrand::Rng;
use futures::future::select;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{Role, RowId, UserId};
use kudos_core::ledger::{Filter, Ledger};
use kudos_core::newest::newest_cards;
use kudos_core::period::Period;
use kudos_m365::admin::records;
use kudos_m365::lists::KUDOS;
use local_tenant::{FaultKind, Seed};
use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::support::{World, now};
use crate::visit::{Shelf, Visit, count_in_sql, feed_in_sql, ids_in_sql};

const PEOPLE: [&str; 4] = ["staff", "colleague", "member", "owner"];
const REFUSALS: [FaultKind; 4] =
    [FaultKind::IndexBuilding, FaultKind::NoIdRanges, FaultKind::NoOr, FaultKind::DateOffsets];
const DAY: i64 = 86_400_000;

struct Story {
    world: World,
    random: Rng,
    shelf: Shelf,
    now: Timestamp,
    has_keys: bool,
    recycled: Vec<i64>,
    last_seen: Option<Filter>,
}

impl Story {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    fn one_in(&mut self, chances: u32) -> bool {
        self.random.u32(..chances) == 0
    }

    /// Often on the very edge of a month, and now and then in the future.
    fn date(&mut self) -> String {
        let zone = crate::support::zone("Europe/London");
        let at = Timestamp(
            self.now.0 - self.random.i64(-2 * DAY..self.random.clone().i64(1..500) * DAY),
        );
        let month_start = zone.span(Period::ThisMonth.days(zone.day(at))).start;
        let edge = Timestamp(month_start.0 + self.random.i64(-1..=1) * 1000);
        if self.one_in(4) { edge } else { at }.iso()
    }

    /// Half of the time among the newest, where most views look.
    fn some_row(&mut self) -> i64 {
        let rows = self.world.number("SELECT count(*) FROM KudosWall");
        let among = self.pick(&[rows, rows.min(30)]);
        let place = self.random.i64(0..among);
        self.world.number(&format!(
            "SELECT Id FROM KudosWall ORDER BY Created DESC LIMIT 1 OFFSET {place}"
        ))
    }

    /// As an import or a sender who bypasses the app might write it: any date, and any keys or none.
    fn new_row(&mut self) -> Value {
        let mut row = json!({
            "Author": self.pick(&PEOPLE),
            "Recipient": self.pick(&PEOPLE),
            "Created": self.date(),
            "TeamKey": self.pick(&["finance", "sales", "", "Finance are useless"]),
            "ValueKey": self.pick(&["teamwork", "innovation", ""]),
        });
        match self.random.u32(..8) {
            0 => row["Recipient"] = Value::Null,
            1 => row["GroupKey"] = "999999-theirs".into(),
            2 if self.has_keys => (row["GiverKey"], row["RecipientKey"]) = ("1".into(), "2".into()),
            3 if self.has_keys => (row["Recipient"], row["Kind"]) = (Value::Null, "team".into()),
            _ => {}
        }
        row
    }

    /// Its recipient's wish holds. Anybody else's is void.
    fn hide_some_row(&mut self) {
        let (row, author) = (self.some_row(), self.pick(&PEOPLE));
        let name =
            format!("SELECT coalesce(GroupKey, CAST(Id AS TEXT)) FROM KudosWall WHERE Id = {row}");
        let name: String =
            self.world.tenant.sql(|db| db.query_row(&name, [], |row| row.get(0))).unwrap();
        let wish = json!({ "Author": author, "HiddenCard": name, "HideFromBoards": false });
        self.world.tenant.plant(kudos_m365::lists::PREFERENCES, &[wish]).unwrap();
    }

    fn change_the_list(&mut self) {
        let tenant = self.world.tenant.clone();
        for _ in 0..self.random.u32(..6) {
            match self.random.u32(..12) {
                0..4 => {
                    let count = self.pick(&[1, 1, 3, 40, 40, 1100]);
                    tenant
                        .plant(KUDOS, &Vec::from_iter((0..count).map(|_| self.new_row())))
                        .unwrap();
                }
                4..6 => tenant
                    .amend(KUDOS, self.some_row(), &json!({ "Created": self.date() }))
                    .unwrap(),
                6 => {
                    let cells = json!({ "Created": self.date(), "TeamKey": "legal" });
                    tenant.system_update(KUDOS, self.some_row(), &cells).unwrap();
                }
                7 => tenant.remove(KUDOS, self.some_row()).unwrap(),
                8..10 => {
                    let row = self.some_row();
                    tenant.recycle(KUDOS, row).unwrap();
                    self.recycled.push(row);
                }
                _ => self
                    .recycled
                    .pop()
                    .into_iter()
                    .for_each(|row| tenant.restore(KUDOS, row).unwrap()),
            }
        }
        if self.has_keys {
            (0..8).for_each(|_| self.hide_some_row());
        }
        // Always, since an edit is the one change that the size of the list doesn't betray.
        tenant.amend(KUDOS, self.some_row(), &json!({ "Created": self.date() })).unwrap();
        count_in_sql(&self.world);
    }

    /// Gives what it did, for a failure's message.
    fn change_the_conditions(&mut self) -> String {
        self.world.tenant.clear_faults();
        let refusals: Vec<_> = REFUSALS.into_iter().filter(|_| self.one_in(4)).collect();
        self.world.switch_on(&refusals);
        self.shelf.is_denied = false;
        let storage = self
            .pick(&["warm", "warm", "warm", "warm", "cold", "denied", "cut", "expired", "no log"]);
        match storage {
            "cold" | "denied" => {
                self.shelf = Shelf { is_denied: storage == "denied", ..Shelf::default() }
            }
            "cut" => self
                .shelf
                .bytes
                .get_mut()
                .iter_mut()
                .for_each(|bytes| bytes.truncate(bytes.len() / 2)),
            "expired" => {
                self.world.tenant.expire_change_log().unwrap();
                self.now = self.now.days_earlier(-61);
            }
            "no log" => self.world.fail(FaultKind::Forbidden, "POST", "GetChanges", 1),
            _ => {}
        }
        format!("{storage}, {refusals:?}")
    }

    fn filter(&mut self, base: Filter) -> Filter {
        let role = self.pick(&[Role::Giver, Role::Recipient]);
        let (row, column) =
            (self.some_row(), if role == Role::Giver { "AuthorId" } else { "RecipientId" });
        let user = self
            .world
            .number(&format!("SELECT coalesce({column}, 1) FROM KudosWall WHERE Id = {row}"));
        Filter {
            team: self.one_in(4).then(|| "finance".into()),
            value: self.one_in(4).then(|| "teamwork".into()),
            person: self.one_in(3).then_some((role, UserId(user as u32))),
            ..base
        }
    }

    async fn visit(&mut self, context: &str) {
        let shelf = std::mem::take(&mut self.shelf);
        let visit = Visit::begin(&self.world, &shelf, self.now).await;
        // Coming back to the same view is what draws on the cache.
        let mut exact = Vec::from_iter(self.last_seen.take());
        for filter in &exact {
            visit.look_at(filter).await;
            visit.assert_exact(&self.world, filter, context);
        }
        for _ in 0..self.random.u32(1..4) {
            let period = self.pick(&Period::NAMED).1;
            let filter = self.filter(visit.filter(period));
            let (expected_feed, steps_left, left) = (
                feed_in_sql(&self.world, &filter),
                Cell::new(self.random.i32(1..8)),
                Notify::new(),
            );
            let watch = || {
                assert!(
                    expected_feed.starts_with(&visit.feed(&filter)),
                    "{context}: the feed ran ahead"
                );
                if steps_left.replace(steps_left.get() - 1) == 1 {
                    left.notify_one();
                }
            };
            // The user may leave a view in the middle of its scan, and may come back.
            select(pin!(visit.scan(&filter, &watch)), pin!(left.notified())).await;
            exact.iter().for_each(|earlier| visit.assert_exact(&self.world, earlier, context));
            if !self.one_in(5) {
                visit.look_at(&filter).await;
                exact.push(filter.clone());
                visit.assert_exact(&self.world, &filter, context);
                if filter.person.is_none() && self.one_in(6) {
                    self.assert_export(&visit, &filter, context).await;
                }
            }
        }
        (self.shelf, self.last_seen) = (shelf, exact.pop());
    }

    async fn assert_export(&self, visit: &Visit<'_>, filter: &Filter, context: &str) {
        let ids: Vec<RowId> =
            visit.ledger.borrow().counted(filter).unwrap().map(|row| row.credit.id).collect();
        let mut exported = Vec::new();
        let mut take = |records: &[kudos_core::export::Record]| {
            exported.extend(records.iter().map(|record| record.id.0))
        };
        records::read(&self.world.site("owner"), &ids, &mut take).await.unwrap();
        let mut expected = ids_in_sql(&self.world, filter);
        expected.sort_unstable();
        exported.sort_unstable();
        assert!(exported == expected, "{context}: the export differs");
    }

    async fn assert_launcher(&self, context: &str) {
        let cards = newest_cards(&self.world.store("staff"), 3).await.unwrap();
        let newest = cards[0].rows().iter().map(|row| row.created).max().unwrap();
        assert_eq!(
            self.world.number(&format!("SELECT max(Created) = '{}' FROM counted", newest.iso())),
            1,
            "{context}"
        );
    }
}

async fn tell(seed: Seed, random: u64, visits: usize) {
    let mut story = Story {
        world: World::new(seed).await,
        random: Rng::with_seed(random),
        shelf: Shelf::default(),
        now: now(),
        has_keys: !matches!(seed, Seed::Format1 { .. }),
        recycled: Vec::new(),
        last_seen: None,
    };
    for visit in 0..visits {
        story.change_the_list();
        let conditions = story.change_the_conditions();
        let context = format!("visit {visit} of story {random} ({conditions})");
        // With neither an index nor ranges, only a reading of everything could find the newest.
        if !conditions.contains("NoIdRanges") {
            story.assert_launcher(&context).await;
        }
        story.visit(&context).await;
    }
}

#[tokio::test]
async fn in_a_list_that_starts_short() {
    tell(Seed::Company, 1, 30).await;
}

#[tokio::test]
async fn in_a_long_list() {
    tell(Seed::Large { kudos: 11_000, people: 300 }, 2, 20).await;
}

#[tokio::test]
async fn in_a_long_list_that_awaits_its_upgrade() {
    tell(Seed::Format1 { kudos: 7000, people: 300 }, 3, 12).await;
}

#[tokio::test]
async fn a_period_stays_exact_while_a_wider_one_reads_its_rows_again() {
    let (world, shelf) =
        (World::new(Seed::Large { kudos: 16_000, people: 300 }).await, Shelf::default());
    count_in_sql(&world);
    world.switch_on(&[FaultKind::IndexBuilding]);
    let visit = Visit::begin(&world, &shelf, now()).await;
    let last_month = visit.filter(Period::LastMonth);
    visit.look_at(&last_month).await;
    let blocks = Cell::new(0);
    let check = || {
        blocks.set(blocks.get() + 1);
        visit.assert_exact(&world, &last_month, "");
    };
    visit.scan(&visit.filter(Period::AllTime), &check).await;
    assert!(blocks.get() > 1);
}

#[tokio::test]
async fn kept_rows_follow_a_new_time_zone() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let late =
        json!({ "Author": "staff", "Recipient": "owner", "Created": "2020-01-31T20:00:00Z" });
    world.tenant.plant(KUDOS, &[late]).unwrap();
    let mut totals = Vec::new();
    for zone in ["Europe/London", "Australia/Sydney"] {
        let visit =
            Visit::begin(&world, &shelf, Timestamp::parse("2020-02-15T00:00:00Z").unwrap()).await;
        visit.ledger.replace(Ledger::new(crate::support::zone(zone)));
        visit.look_at(&visit.filter(Period::AllTime)).await;
        let february = visit.filter(Period::ThisMonth);
        totals.push(Vec::from_iter(
            visit.ledger.borrow().counted(&february).unwrap().map(|row| row.day.iso()),
        ));
    }
    assert_eq!(totals, [vec![], vec!["2020-02-01"]]);
}

#[tokio::test]
async fn a_log_that_has_quietly_lost_a_change_is_not_believed() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let total = async || {
        let visit = Visit::begin(&world, &shelf, now()).await;
        visit.look_at(&visit.filter(Period::AllTime)).await
    };
    let before = total().await;
    world.tenant.plant(KUDOS, &[json!({ "Author": "staff", "Recipient": "owner" })]).unwrap();
    world.tenant.expire_change_log().unwrap();
    assert_eq!(total().await, before + 1);
}

#[tokio::test]
async fn a_log_that_is_old_enough_to_have_lost_an_edit_is_not_believed() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let old = json!({ "Author": "staff", "Recipient": "owner", "Created": "2020-01-15T12:00:00Z" });
    let row = world.tenant.plant(KUDOS, &[old]).unwrap()[0];
    let total_on = async |date| {
        let visit = Visit::begin(&world, &shelf, Timestamp::parse(date).unwrap()).await;
        visit.look_at(&visit.filter(Period::ThisYear)).await
    };
    assert_eq!(total_on("2020-02-01T00:00:00Z").await, 1);
    world.tenant.amend(KUDOS, row, &json!({ "Created": "2019-01-15T12:00:00Z" })).unwrap();
    world.tenant.expire_change_log().unwrap();
    assert_eq!(total_on("2020-03-03T00:00:00Z").await, 0);
}
