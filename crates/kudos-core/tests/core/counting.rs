use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use futures::executor::block_on;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::ledger::{Board, Filter, Ledger, Named, Rankings, Role, scan};
use kudos_core::period::{Days, Period};
use kudos_core::programme::{Boards, OptOuts};
use kudos_core::store::Credit;
use kudos_core::visibility::Visibility;
use kudos_core::zone::Zone;
use proptest::prelude::*;

use crate::support::{Blocks, at, now, seeded, zone};

const HOUR: i64 = 3_600_000;
const EVERYTHING: Filter = Filter { days: Days::ALL, team: None, value: None, person: None };

fn row(id: u32, created: &str, giver: u32, recipient: u32) -> Credit {
    Credit {
        id: RowId(id),
        created: at(created),
        giver: UserId(giver),
        recipient: UserId(recipient),
        value: "teamwork".into(),
        team: "finance".into(),
        card: Some(CardKey::new(UserId(giver), &format!("d{id}"))),
    }
}

fn scanned(list: &Blocks, zone: &Zone, days: Days) -> Ledger {
    let ledger = RefCell::new(Ledger::new(zone.clone()));
    block_on(scan(list, &ledger, days, &|| {})).unwrap();
    ledger.into_inner()
}

fn all_of(rows: Vec<Credit>) -> Ledger {
    scanned(&Blocks::new(rows, 3), &zone("UTC"), Days::ALL)
}

fn boards(
    ledger: &Ledger,
    filter: &Filter,
    hidden: &OptOuts,
    size: usize,
) -> (usize, [Board<Named>; 2]) {
    let tally =
        ledger.tally(filter, &Visibility::new(Boards::Named, Some(hidden.clone())), size).unwrap();
    let Rankings::People { recognised, givers } = tally.rankings else {
        panic!("boards are named")
    };
    (tally.total, [recognised, givers])
}

/// Rank, user and count.
fn places(board: &Board<Named>) -> BTreeSet<(usize, u32, usize)> {
    board
        .standings
        .iter()
        .map(|standing| (standing.rank, standing.who.user.0, standing.count))
        .collect()
}

#[test]
fn the_first_of_the_day_is_decided_before_the_filter() {
    let second = Credit { value: "innovation".into(), ..row(2, "2027-01-10T10:00:00Z", 1, 2) };
    let ledger = all_of(vec![row(1, "2027-01-10T09:00:00Z", 1, 2), second]);
    let innovation = Filter { value: Some("innovation".into()), ..EVERYTHING };
    let (total, [recognised, _]) = boards(&ledger, &innovation, &OptOuts::default(), 10);
    assert_eq!((total, recognised.standings.len()), (1, 0));
}

#[test]
fn a_board_says_how_many_ties_it_cut_off() {
    let pairs = [(1, 2), (3, 2), (1, 4), (1, 5), (1, 6), (1, 7)];
    let ledger = all_of(
        (1..)
            .zip(pairs)
            .map(|(id, (from, to))| row(id, "2027-01-10T09:00:00Z", from, to))
            .collect(),
    );
    let (_, [recognised, _]) = boards(&ledger, &EVERYTHING, &OptOuts::default(), 3);
    assert_eq!(places(&recognised), [(1, 2, 2), (2, 6, 1), (2, 7, 1)].into());
    assert_eq!(recognised.also_tied, 2);
}

#[test]
fn withdrawing_a_card_takes_its_added_thanks_with_it() {
    let original = row(1, "2027-01-10T09:00:00Z", 1, 2);
    let thanks = Credit { card: original.card.clone(), ..row(2, "2027-01-11T09:00:00Z", 3, 2) };
    let mut ledger = all_of(vec![original, thanks]);
    assert_eq!(ledger.counted(&EVERYTHING).unwrap().count(), 2);
    ledger.remove(&[RowId(1)]);
    assert_eq!(ledger.counted(&EVERYTHING).unwrap().count(), 0);
    assert_eq!(ledger.feed(&EVERYTHING, 10).cards, []);
}

#[test]
fn thanks_count_once_for_each_person() {
    let original = row(1, "2027-01-10T09:00:00Z", 1, 2);
    let thanks = |id, created| Credit { card: original.card.clone(), ..row(id, created, 3, 2) };
    let rows = vec![
        original.clone(),
        thanks(2, "2027-01-11T09:00:00Z"),
        thanks(3, "2027-01-12T09:00:00Z"),
    ];
    let ids: Vec<_> = all_of(rows).counted(&EVERYTHING).unwrap().map(|row| row.id.0).collect();
    assert_eq!(ids, [2, 1]);
}

#[test]
fn nobody_is_named_unless_settings_and_opt_outs_allow_it() {
    let ledger = all_of(vec![row(1, "2027-01-10T09:00:00Z", 1, 2)]);
    let rankings = |boards, hidden| {
        ledger.tally(&EVERYTHING, &Visibility::new(boards, hidden), 10).unwrap().rankings
    };
    let nobody = OptOuts::default();
    assert_eq!(rankings(Boards::Named, None), Rankings::Withheld);
    assert_eq!(rankings(Boards::Off, Some(nobody)), Rankings::Off);
    assert!(
        matches!(rankings(Boards::TeamsOnly, None), Rankings::Teams(board) if board.standings[0].who == "finance")
    );
}

#[test]
fn a_month_reads_only_its_share_and_no_part_passes_for_the_whole() {
    let old = (1..=100).map(|id| row(id, "2026-03-01T09:00:00Z", 1, 2));
    let list = Blocks::new(
        old.chain((101..=120).map(|id| row(id, "2027-01-10T09:00:00Z", 1, 2))).collect(),
        10,
    );
    let zone = zone("UTC");
    let month = Period::ThisMonth.days(zone.day(now()));
    let ledger = scanned(&list, &zone, month);
    assert_eq!(list.requests.get(), 3);
    assert_eq!(ledger.counted(&Filter { days: month, ..EVERYTHING }).unwrap().count(), 20);
    assert!(ledger.tally(&EVERYTHING, &Visibility::new(Boards::Off, None), 10).is_none());
}

#[test]
fn rows_that_change_during_a_scan_neither_double_nor_hide_others() {
    let list = Blocks::new((1..=30).map(|id| row(id, "2027-01-10T09:00:00Z", 1, 2)).collect(), 10);
    let ledger = RefCell::new(Ledger::new(zone("UTC")));
    let meddle = || {
        if list.requests.get() == 1 {
            let mut rows = list.rows.borrow_mut();
            rows.retain(|row| ![28, 5].contains(&row.id.0));
            rows.push(row(31, "2027-01-11T09:00:00Z", 1, 2));
            // The viewer's own row, which a later block brings again.
            ledger.borrow_mut().add([rows[10].clone()]);
        }
    };
    block_on(scan(&list, &ledger, Days::ALL, &meddle)).unwrap();
    let ids: Vec<u32> = ledger.borrow().counted(&EVERYTHING).unwrap().map(|row| row.id.0).collect();
    assert_eq!(ids, (1..=30).rev().filter(|id| *id != 5).collect::<Vec<_>>());
}

/// A list with gaps, repeats, kudos to oneself, shared cards, and thanks with and without originals.
fn lists() -> impl Strategy<Value = Vec<Credit>> {
    let gap = prop_oneof![9 => 1..3_u32, 1 => 20..40_u32];
    let hours = prop_oneof![4 => 0..9_i64, 1 => 200..1500_i64];
    let step = (
        gap,
        hours,
        1..6_u32,
        1..6_u32,
        0..2_usize,
        0..3_usize,
        0..10_u8,
        any::<prop::sample::Index>(),
    );
    prop::collection::vec(step, 0..70).prop_map(|steps| {
        let mut created = now().0 - steps.iter().map(|step| step.1 * HOUR).sum::<i64>();
        let mut rows: Vec<Credit> = Vec::new();
        for (gap, hours, giver, recipient, value, team, kind, earlier) in steps {
            created += hours * HOUR;
            let id = rows.last().map_or(0, |row| row.id.0) + gap;
            let mut new = Credit {
                created: Timestamp(created),
                value: ["teamwork", "innovation"][value].into(),
                team: ["finance", "design", ""][team].into(),
                ..row(id, "2000-01-01T00:00:00Z", giver, recipient)
            };
            match (kind, rows.last()) {
                (0, _) => new.card = None,
                (1..4, Some(_)) => {
                    let target = earlier.get(&rows);
                    if target.card.as_ref().is_some_and(|card| card.giver() != new.giver) {
                        new.card = target.card.clone();
                        new.recipient = if kind == 1 { UserId(9) } else { target.recipient };
                    }
                }
                (4, Some(last)) if is_original(last) => {
                    (new.card, new.giver, new.recipient) =
                        (last.card.clone(), last.giver, UserId(10 + id));
                }
                _ => {}
            }
            rows.push(new);
        }
        rows
    })
}

fn is_original(row: &Credit) -> bool {
    row.card.as_ref().is_none_or(|card| card.giver() == row.giver)
}

fn filters(zone: &Zone, period: Period) -> Vec<Filter> {
    let days = period.days(zone.day(now()));
    let mut filters = Vec::new();
    for team in [None, Some("finance"), Some("nobody")] {
        for value in [None, Some("innovation")] {
            for person in [None, Some((Role::Recipient, UserId(2))), Some((Role::Giver, UserId(3)))]
            {
                filters.push(Filter {
                    days,
                    team: team.map(Into::into),
                    value: value.map(Into::into),
                    person,
                });
            }
        }
    }
    filters
}

/// The rules as the wall states them, in the slowest and plainest way.
struct ByHand<'a> {
    counted: Vec<&'a Credit>,
    zone: &'a Zone,
}

impl<'a> ByHand<'a> {
    fn new(rows: &'a [Credit], zone: &'a Zone) -> Self {
        let has_original = |row: &Credit| {
            rows.iter().any(|other| {
                is_original(other) && other.card == row.card && other.recipient == row.recipient
            })
        };
        let thanks = |row: &Credit| {
            (!is_original(row)).then(|| (row.card.clone(), row.giver, row.recipient))
        };
        let is_repeat = |row: &Credit| {
            thanks(row).is_some()
                && rows.iter().any(|other| other.id < row.id && thanks(other) == thanks(row))
        };
        Self {
            counted: rows.iter().filter(|row| has_original(row) && !is_repeat(row)).collect(),
            zone,
        }
    }

    fn matching(&self, filter: &Filter) -> Vec<&'a Credit> {
        let matches = |row: &&Credit| {
            filter.days.contains(self.zone.day(row.created))
                && filter.team.as_ref().is_none_or(|team| *team == row.team)
                && filter.value.as_ref().is_none_or(|value| *value == row.value)
                && filter.person.is_none_or(|person| {
                    person == (Role::Giver, row.giver) || person == (Role::Recipient, row.recipient)
                })
        };
        self.counted.iter().copied().filter(matches).collect()
    }

    fn board(
        &self,
        filter: &Filter,
        who: fn(&Credit) -> UserId,
        hidden: &OptOuts,
    ) -> BTreeSet<(usize, u32, usize)> {
        let occasion = |row: &Credit| (row.giver, row.recipient, self.zone.day(row.created));
        let mut counts = BTreeMap::new();
        for row in self.matching(filter) {
            let repeated = self
                .counted
                .iter()
                .any(|other| other.id < row.id && occasion(other) == occasion(row));
            if row.giver != row.recipient && !repeated && !hidden.contains(&who(row)) {
                *counts.entry(who(row).0).or_insert(0) += 1;
            }
        }
        let rank = |count| 1 + counts.values().filter(|other| **other > count).count();
        counts.iter().map(|(user, count)| (rank(*count), *user, *count)).collect()
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn totals_boards_and_feed_follow_the_rules(
        rows in lists(),
        periods in prop::collection::vec(prop::sample::select(Period::ALL.to_vec()), 1..3),
        block in 1..25_u32,
        hidden in 0..6_u32,
    ) {
        let zone = zone("Australia/Sydney");
        let (by_hand, list) = (ByHand::new(&rows, &zone), Blocks::new(rows.clone(), block));
        let hidden: OptOuts = [UserId(hidden)].into_iter().collect();
        let ledger = RefCell::new(Ledger::new(zone.clone()));
        for period in periods {
            block_on(scan(&list, &ledger, period.days(zone.day(now())), &|| {})).unwrap();
            for filter in filters(&zone, period) {
                let expected = by_hand.matching(&filter);
                if filter.person.is_some() {
                    let visibility = Visibility::new(Boards::Named, Some(hidden.clone()));
                    let tally = ledger.borrow().tally(&filter, &visibility, usize::MAX).unwrap();
                    prop_assert_eq!((tally.total, tally.rankings), (expected.len(), Rankings::Off));
                } else {
                    let (total, [recognised, givers]) = boards(&ledger.borrow(), &filter, &hidden, usize::MAX);
                    prop_assert_eq!(total, expected.len());
                    prop_assert_eq!(places(&recognised), by_hand.board(&filter, |row| row.recipient, &hidden));
                    prop_assert_eq!(places(&givers), by_hand.board(&filter, |row| row.giver, &hidden));
                }

                let cards = ledger.borrow().feed(&filter, usize::MAX).cards;
                let rows_of = |index: usize| cards[index].thanks.iter().map(|thanks| thanks.0).chain(cards[index].originals.clone());
                let shown: Vec<RowId> = (0..cards.len()).flat_map(rows_of).collect();
                prop_assert_eq!(shown.len(), shown.iter().collect::<BTreeSet<_>>().len(), "no row is shown twice");
                prop_assert!(expected.iter().all(|row| shown.contains(&row.id)), "every counted row is shown");
                prop_assert!(shown.iter().all(|id| by_hand.counted.iter().any(|row| row.id == *id)), "only counted rows are shown");
                prop_assert!((0..cards.len()).all(|card| rows_of(card).any(|id| expected.iter().any(|row| row.id == id))), "every card matches");
            }
        }
    }
}
