use kudos_core::arguments::Unknown;
use kudos_core::calendar::Timestamp;
use kudos_core::display::{CHECK_EVERY_MILLIS, Display, KEPT_UNCHECKED_MILLIS, Screen};
use kudos_core::placement::Subject;
use kudos_core::store::Archive;
use kudos_m365::ListStore;
use kudos_m365::lists::KUDOS;
use local_tenant::FaultKind;
use serde_json::json;

use super::support::{at, bare_wall, give, messages, only_team};
use crate::support::World;

const SECOND: i64 = 1000;
const HOUR: i64 = 3600 * SECOND;

/// A display, and the clock on its wall.
struct Office {
    display: Display,
    store: ListStore,
    now: Timestamp,
}

impl Office {
    /// With the kudos "A", "B" and "C", of which the last is the newest.
    async fn open(world: &World, subject: Subject) -> (Self, [i64; 3]) {
        let now = at("2026-12-28T09:00:00Z");
        let rows = [("A", 3), ("B", 2), ("C", 1)]
            .map(|(words, days)| give(world, words, now.days_earlier(days), json!({})));
        let mut office = Self { display: Display::new(subject), store: world.store("member"), now };
        office.jump(0).await;
        (office, rows)
    }

    async fn jump(&mut self, millis: i64) {
        self.now.0 += millis;
        if let Some(check) = self.display.tick(self.now) {
            self.display.take_in(check.run(&self.store).await, self.now);
        }
    }

    /// The messages that are shown meanwhile, in turn.
    async fn watch(&mut self, seconds: i64) -> String {
        let mut shown = Vec::from_iter(self.message());
        for _ in 0..seconds {
            self.jump(SECOND).await;
            shown.extend(self.message());
        }
        shown.dedup();
        shown.join(" ")
    }

    fn message(&self) -> Option<String> {
        let Screen::Showing { card, .. } = self.display.screen() else { return None };
        Some(card?.first().message.clone())
    }

    fn held(&self) -> String {
        messages(self.display.cards()).join(" ")
    }
}

#[tokio::test]
async fn kudos_take_turns_new_ones_come_next_and_a_quiet_check_is_two_requests() {
    let world = bare_wall().await;
    let (mut office, _) = Office::open(&world, only_team("Legal")).await;
    world.tenant.clear_requests();
    assert_eq!(office.watch(50).await, "C B A C B A");
    assert_eq!(world.tenant.requests().len(), 2);

    give(&world, "D", office.now, json!({}));
    give(&world, "Elsewhere", office.now, json!({ "TeamKey": "sales" }));
    give(&world, "E", office.now, json!({}));
    assert_eq!(office.watch(50).await, "A C D E B A E");
}

#[tokio::test]
async fn what_is_withdrawn_hidden_or_edited_changes_at_the_next_check_even_if_the_log_has_expired()
{
    let world = bare_wall().await;
    let (mut office, [a, b, c]) = Office::open(&world, Subject::default()).await;
    world.tenant.recycle(KUDOS, c).unwrap();
    office.jump(CHECK_EVERY_MILLIS).await;
    assert_eq!(office.held(), "B A");
    for (is_hidden, held) in [(true, "A"), (false, "B A")] {
        world.store("staff").set_hidden(&b.to_string(), is_hidden).await.unwrap();
        office.jump(CHECK_EVERY_MILLIS).await;
        assert_eq!(office.held(), held);
    }
    world.tenant.amend(KUDOS, a, &json!({ "Message": "Mended" })).unwrap();
    office.jump(CHECK_EVERY_MILLIS).await;
    assert_eq!(office.held(), "B Mended");

    world.tenant.remove(KUDOS, b).unwrap();
    world.tenant.expire_change_log().unwrap();
    office.jump(CHECK_EVERY_MILLIS).await;
    assert_eq!((office.held(), office.message()), ("Mended".into(), Some("Mended".into())));

    world.fail(FaultKind::Forbidden, "GET", "CurrentChangeToken", 100);
    world.tenant.recycle(KUDOS, a).unwrap();
    office.jump(CHECK_EVERY_MILLIS).await;
    assert!(matches!(office.display.screen(), Screen::Showing { card: None, .. }));
}

#[tokio::test]
async fn it_rides_out_an_outage_but_shows_nothing_that_is_long_unchecked() {
    let world = bare_wall().await;
    let (mut office, [_, b, _]) = Office::open(&world, Subject::default()).await;
    world.switch_on(&[FaultKind::ServerError]);
    world.tenant.recycle(KUDOS, b).unwrap();
    office.jump(KEPT_UNCHECKED_MILLIS - 60 * SECOND).await;
    assert_eq!(office.watch(20).await, "B A C");
    office.watch(40).await;
    assert!(matches!(office.display.screen(), Screen::OutOfTouch(_)));
    assert_eq!(office.held(), "");

    world.tenant.clear_faults();
    assert_eq!(office.watch(30).await, "C");
    assert_eq!(office.held(), "C A");
}

#[tokio::test]
async fn it_soon_stops_showing_what_it_may_no_longer_read() {
    let world = bare_wall().await;
    let (mut office, _) = Office::open(&world, Subject::default()).await;
    world.switch_on(&[FaultKind::Forbidden]);
    office.watch(121).await;
    assert_eq!(
        office.display.screen(),
        Screen::OutOfTouch(kudos_core::store::StoreError::NoAccess)
    );
}

#[tokio::test]
async fn it_follows_the_settings_and_a_clock_that_is_set_back() {
    let world = bare_wall().await;
    let (mut office, _) = Office::open(&world, only_team("Counsel")).await;
    assert_eq!(office.display.screen(), Screen::Unknown(Unknown::Team("Counsel".into())));
    let rename = "UPDATE KudosWallDepartments SET Title = 'Counsel' WHERE TeamKey = 'legal'";
    world.tenant.sql(|db| db.execute_batch(rename)).unwrap();
    office.watch(600).await;
    assert_eq!(office.held(), "C B A");

    give(&world, "D", office.now, json!({}));
    office.jump(-HOUR).await;
    assert_eq!(office.watch(10).await, "B D");
}

#[tokio::test]
async fn a_week_across_the_years_end_leaves_it_right_no_larger_and_the_lists_unwritten() {
    let world = bare_wall().await;
    let (mut office, _) = Office::open(&world, Subject::default()).await;
    let (mut standing, mut sizes) = (["A", "B", "C"].map(String::from).to_vec(), Vec::new());
    for hour in 0..7 * 24 {
        let is_down = (50..56).contains(&hour);
        if is_down {
            world.switch_on(&[FaultKind::ServerError]);
        }
        office.jump(HOUR - CHECK_EVERY_MILLIS).await;
        let row = give(&world, &format!("{hour:03}"), office.now, json!({}));
        match hour % 7 {
            3 => world.tenant.recycle(KUDOS, row).unwrap(),
            _ => standing.push(format!("{hour:03}")),
        }
        if hour % 24 == 11 {
            world.tenant.expire_change_log().unwrap();
        }
        office.jump(CHECK_EVERY_MILLIS).await;
        world.tenant.clear_faults();

        assert_eq!(office.message().is_some(), !(53..56).contains(&hour), "{hour}");
        let newest: Vec<_> = standing.iter().rev().take(15).cloned().collect();
        assert!(is_down || office.held() == newest.join(" "), "{hour}: {}", office.held());
        sizes.push(format!("{:?}", office.display).len());
        let only_reads = |method: &str, url: &str| {
            method == "GET" || url.ends_with("/GetChanges") || url.ends_with("/contextinfo")
        };
        assert!(
            world.tenant.requests().iter().all(|request| only_reads(&request.method, &request.url))
        );
        world.tenant.clear_requests();
    }
    assert!(office.now > at("2027-01-04T00:00:00Z"));
    let largest_on = |day: usize| *sizes[day * 24..][..24].iter().max().unwrap();
    assert!(largest_on(6) <= largest_on(1) * 102 / 100, "{sizes:?}");

    // After a quiet spell, a few older ones make up the numbers.
    office.jump(40 * 24 * HOUR).await;
    assert_eq!(office.display.cards().len(), 5);
}
