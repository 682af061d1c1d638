//! What is read while the user is at the draft, and when Send relies on it.

use std::rc::Rc;

use kudos_core::calendar::Timestamp;
use kudos_core::compose::{Call, Event, Moment, Problem, Request, Stage};

use super::network::Fate;
use super::tab::{Tab, thanking};
use crate::support::now;

fn seconds_on(seconds: i64) -> Moment {
    Moment { now: Timestamp(now().0 + seconds * 1000), last_write: Timestamp::MIN }
}

fn attended() -> Rc<Tab> {
    let tab = Tab::showing(thanking(&["Priya"]));
    tab.act(Event::Attention(seconds_on(0)));
    tab
}

/// Whether the click had to read before it could write.
fn send_at(tab: &Rc<Tab>, moment: Moment) -> bool {
    tab.moment.set(moment);
    tab.requests.take();
    tab.send();
    tab.requests.borrow().iter().any(|it| matches!(it, Request::Call(Call::Prepare(_))))
}

#[test]
fn send_only_writes_for_a_minute_after_a_look() {
    for (moment, reads_first) in [
        (seconds_on(60), false),
        (seconds_on(61), true),
        (seconds_on(-1), true),
        (Moment { last_write: now(), ..seconds_on(1) }, true),
    ] {
        let tab = attended();
        assert_eq!(send_at(&tab, moment), reads_first, "{moment:?}");
        assert_eq!((tab.card().stage, tab.network.rows().len()), (Stage::Sent, 1));
    }
}

#[test]
fn what_a_new_card_reads_anyway_is_its_first_look() {
    let soon = Moment { now: Timestamp(5000), last_write: Timestamp::MIN };
    let tab = Tab::showing(thanking(&["Priya"]));
    assert!(!tab.card().wants_look(soon));
    assert!(!send_at(&tab, soon));
}

#[test]
fn a_look_is_renewed_every_half_minute_at_most() {
    let tab = attended();
    assert_eq!([30, 31].map(|at| tab.card().wants_look(seconds_on(at))), [false, true]);
    assert!(!tab.card().wants_look(Moment { last_write: Timestamp::MAX, ..seconds_on(31) }));
}

#[test]
fn a_look_that_failed_is_not_relied_on() {
    let tab = Tab::showing(thanking(&["Priya"]));
    tab.network.reads.borrow_mut().push_back(Fate::NeverArrives);
    tab.act(Event::Attention(seconds_on(0)));
    assert!(send_at(&tab, seconds_on(1)));
}

#[test]
fn what_a_look_finds_stops_the_click_as_its_own_reading_would() {
    let tab = Tab::showing(thanking(&["Priya"]));
    tab.network.programme.borrow_mut().settings.other_readers = vec!["Guests".into()];
    tab.act(Event::Attention(seconds_on(0)));
    assert!(!send_at(&tab, seconds_on(1)));
    assert_eq!(tab.card().known.problem, Some(Problem::SettingsChanged));
    assert!(tab.network.rows().is_empty());
}
