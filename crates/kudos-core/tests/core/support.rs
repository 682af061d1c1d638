use std::cell::RefCell;
use std::time::Duration;

use async_trait::async_trait;
use futures::executor::block_on;
use jiff::tz::TimeZone;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_core::keys::{Fingerprint, RowId, UserId};
use kudos_core::ledger::{Cache, Filter, Ledger, Source, scan};
use kudos_core::period::Days;
use kudos_core::programme::Programme;
use kudos_core::store::{Credit, Store};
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

pub const EVERYTHING: Filter = Filter::on(Days::ALL);

struct NoCache;

#[async_trait(?Send)]
impl Cache for NoCache {
    async fn load(&self) -> Option<Vec<u8>> {
        None
    }

    async fn save(&self, _: &dyn Fn() -> Vec<u8>) {}
}

/// An exact ledger: the demo's, with its rows withdrawn and these sent. Their `Id`s start at 1,000.
pub fn ledger_of(zone: Zone, credits: impl IntoIterator<Item = Credit>) -> Ledger {
    let (source, ledger) =
        (Source { archive: &demo(), cache: &NoCache, now: now() }, Ledger::new(zone).into());
    block_on(scan(source, &ledger, &EVERYTHING.need(), &|| ())).unwrap();
    let mut ledger = ledger.into_inner();
    let of_demo: Vec<_> = ledger.counted(&EVERYTHING).unwrap().map(|row| row.credit.id).collect();
    ledger.amend(credits, &of_demo);
    ledger
}

pub fn credit(number: u32, created: &str, giver: u32, recipient: u32) -> Credit {
    let id = RowId(1000 + number);
    Credit {
        id,
        created: at(created),
        giver: UserId(giver),
        recipient: Some(UserId(recipient)),
        value: Fingerprint::of("teamwork"),
        team: Fingerprint::of("finance"),
        card_key: Fingerprint::of_card(None, id),
    }
}
