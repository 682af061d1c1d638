use std::cell::{Cell, RefCell};
use std::time::Duration;

use async_trait::async_trait;
use futures::executor::block_on;
use jiff::tz::TimeZone;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_core::keys::RowId;
use kudos_core::kudos::{Kudos, Member};
use kudos_core::programme::{OptOuts, Programme};
use kudos_core::store::{Archive, Credit, Cursor, NewKudos, Page, Query, Store, StoreResult};
use kudos_core::write::Watcher;
use kudos_core::zone::Zone;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(365), failure_persistence: None, ..Config::default() }
}

pub fn at(text: &str) -> Timestamp {
    Timestamp::parse(text).unwrap()
}

pub fn now() -> Timestamp {
    at("2027-01-15T12:00:00Z")
}

pub fn zone(name: &str) -> Zone {
    let zone = TimeZone::get(name).unwrap();
    Zone::probe(now(), &|instant| {
        Some(zone.to_offset(jiff::Timestamp::from_millisecond(instant.0).ok()?).seconds())
    })
    .unwrap()
}

pub fn demo() -> Demo {
    Demo::new("UTC", now)
}

pub fn programme() -> Programme {
    block_on(demo().programme()).unwrap()
}

/// Waits for nothing, and notes how long it was asked to.
#[derive(Default)]
pub struct Pauses(pub RefCell<Vec<u64>>);

#[async_trait(?Send)]
impl Watcher for Pauses {
    async fn unconfirmed(&self, wait: Duration) {
        self.0.borrow_mut().push(wait.as_secs());
    }
}

/// A list that gives at most `block` Ids at a time, so that a block in a gap is empty.
pub struct Blocks {
    pub rows: RefCell<Vec<Credit>>,
    pub block: u32,
    pub requests: Cell<usize>,
}

impl Blocks {
    pub fn new(rows: Vec<Credit>, block: u32) -> Self {
        Self { rows: RefCell::new(rows), block, requests: Cell::new(0) }
    }
}

#[async_trait(?Send)]
impl Archive for Blocks {
    async fn block(&self, from: Option<&Cursor>, _: usize) -> StoreResult<Page<Credit>> {
        self.requests.set(self.requests.get() + 1);
        let rows = self.rows.borrow();
        let top = from.map_or_else(
            || rows.last().map_or(0, |row| row.id.0),
            |cursor| cursor.0.parse().unwrap(),
        );
        let floor = top.saturating_sub(self.block);
        Ok(Page {
            rows: rows
                .iter()
                .rev()
                .filter(|row| floor < row.id.0 && row.id.0 <= top)
                .cloned()
                .collect(),
            unreadable: Vec::new(),
            next: (floor > 0).then(|| Cursor(floor.to_string())),
        })
    }
    async fn set_opt_out(&self, _: bool) -> StoreResult<()> {
        unreachable!("a scan only reads")
    }
    async fn report(&self, _: RowId, _: &str) -> StoreResult<()> {
        unreachable!("a scan only reads")
    }
    async fn own_reports(&self) -> StoreResult<Vec<(RowId, String)>> {
        unreachable!("a scan reads only kudos")
    }
    async fn viewer_is_owner(&self) -> StoreResult<bool> {
        unreachable!("a scan is the same for everyone")
    }
}

#[async_trait(?Send)]
impl Store for Blocks {
    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        let Query::Cards(cards) = query else { unreachable!("a scan looks up only older cards") };
        let member =
            |id| Member { id, name: String::new(), email: String::new(), login: String::new() };
        let is_wanted = |row: &Credit| row.card.as_ref().is_some_and(|card| cards.contains(card));
        let rows = self.rows.borrow().clone().into_iter().filter(is_wanted).map(|row| Kudos {
            id: row.id,
            created: row.created,
            giver: member(row.giver),
            recipient: member(row.recipient),
            message: String::new(),
            value: row.value,
            team: row.team,
            card: row.card,
        });
        Ok(Page { rows: rows.collect(), ..Page::default() })
    }
    async fn viewer(&self) -> StoreResult<Member> {
        unreachable!("a scan is the same for everyone")
    }
    async fn member(&self, _: &str) -> StoreResult<Member> {
        unreachable!("a scan needs no names")
    }
    async fn programme(&self) -> StoreResult<Programme> {
        unreachable!("a scan needs no settings")
    }
    async fn opt_outs(&self) -> StoreResult<OptOuts> {
        unreachable!("a scan needs no settings")
    }
    async fn add(&self, _: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)> {
        unreachable!("a scan only reads")
    }
    async fn remove(&self, _: RowId) -> StoreResult<()> {
        unreachable!("a scan only reads")
    }
}
