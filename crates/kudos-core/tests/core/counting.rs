//! The rules of counting. `kudos-m365` holds the reading of a list to SQL.

use std::collections::BTreeSet;

use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::insights::Insights;
use kudos_core::keys::{Fingerprint, RowId};
use kudos_core::ledger::{Board, Filter, Ledger, Named, Rankings, Tally};
use kudos_core::programme::{Boards, OptOuts};
use kudos_core::store::Credit;
use kudos_core::visibility::Visibility;

use crate::support::{EVERYTHING, credit, ledger_of, programme, zone};

const MORNING: &str = "2027-01-10T09:00:00Z";

fn ledger(rows: impl IntoIterator<Item = Credit>) -> Ledger {
    ledger_of(zone("UTC"), rows)
}

fn tally(ledger: &Ledger, filter: &Filter, boards: Boards, hidden: Option<OptOuts>) -> Tally {
    ledger.tally(filter, &Visibility::new(boards, hidden), &programme().teams, 3).unwrap()
}

fn recognised(ledger: &Ledger, filter: &Filter) -> Board<Named> {
    match tally(ledger, filter, Boards::Named, Some(OptOuts::default())).rankings {
        Rankings::People { recognised, .. } => recognised,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_first_of_the_day_is_the_earliest_and_is_decided_before_the_filter() {
    let later =
        Credit { value: Fingerprint::of("innovation"), ..credit(1, "2027-01-10T10:00:00Z", 1, 2) };
    let ledger = ledger([later, credit(2, MORNING, 1, 2)]);
    let innovation = Filter { value: Some("innovation".into()), ..EVERYTHING };
    assert_eq!(ledger.counted(&innovation).unwrap().count(), 1);
    assert_eq!(recognised(&ledger, &innovation).standings, []);
}

#[test]
fn a_board_says_how_many_ties_it_cut_off() {
    let pairs = [(1, 2), (3, 2), (1, 4), (1, 5), (1, 6), (1, 7)];
    let rows = (1..).zip(pairs).map(|(id, (from, to))| credit(id, MORNING, from, to));
    let board = recognised(&ledger(rows), &EVERYTHING);
    let places = board.standings.iter().map(|place| (place.rank, place.who.user.0, place.count));
    assert_eq!(places.collect::<BTreeSet<_>>(), [(1, 2, 2), (2, 6, 1), (2, 7, 1)].into());
    assert_eq!(board.also_tied, 2);
}

#[test]
fn nobody_is_named_unless_settings_and_opt_outs_allow_it() {
    let ledger = ledger([credit(1, MORNING, 1, 2)]);
    let rankings = |boards, hidden| tally(&ledger, &EVERYTHING, boards, hidden).rankings;
    assert_eq!(rankings(Boards::Named, None), Rankings::Withheld);
    assert_eq!(rankings(Boards::Off, Some(OptOuts::default())), Rankings::Off);
}

#[test]
fn a_key_that_the_owners_did_not_make_counts_in_the_total_and_names_nothing() {
    const FORGED: &str = "Finance are useless";
    let forged = Fingerprint::of(FORGED);
    let rows =
        (2..17).map(|to| Credit { team: forged, value: forged, ..credit(to, MORNING, 1, to) });
    let ledger = ledger(rows.chain([credit(1, MORNING, 3, 2)]));

    let Tally { total, rankings: Rankings::Teams(teams) } =
        tally(&ledger, &EVERYTHING, Boards::TeamsOnly, None)
    else {
        panic!("teams are ranked")
    };
    let teams: Vec<_> = teams.standings.iter().map(|place| (&*place.who, place.count)).collect();
    assert_eq!((total, teams), (16, vec![("finance", 1)]));
    let insights = Insights::of(&ledger, &EVERYTHING, &programme()).unwrap();
    assert_eq!(insights.by_team, [(String::new(), 15), ("finance".into(), 1)]);
    assert_eq!(insights.by_value, [(String::new(), 15), ("teamwork".into(), 1)]);
    assert_eq!([programme().team_label(FORGED), programme().value_label(FORGED)], ["", ""]);
}

#[test]
fn a_card_shows_no_more_rows_than_a_card_can_have() {
    let card_key = credit(0, MORNING, 1, 2).card_key;
    let feed = ledger((0..300).map(|to| Credit { card_key, ..credit(to, MORNING, 1, to) }))
        .feed(&EVERYTHING, 10);
    assert_eq!(Vec::from_iter(feed.cards.iter().map(|card| card.rows.len())), [MOST_RECIPIENTS]);
}

#[test]
fn nobody_can_join_a_colleagues_card_by_matching_its_fingerprint() {
    let honest = credit(1, MORNING, 1, 2);
    let forged = Credit { card_key: honest.card_key, ..credit(2, MORNING, 9, 2) };
    assert_eq!(ledger([honest, forged]).feed(&EVERYTHING, 10).cards.len(), 2);
}

#[test]
fn a_row_read_again_replaces_itself_and_one_found_gone_stays_gone() {
    let mut ledger = ledger([1, 2, 3].map(|id| credit(id, MORNING, 1, 2)));
    ledger.amend([], &[RowId(1002)]);
    ledger.amend([credit(2, MORNING, 1, 2), credit(3, "2020-01-01T00:00:00Z", 1, 2)], &[]);
    let ids = ledger.counted(&EVERYTHING).unwrap().map(|row| row.credit.id.0);
    assert_eq!(ids.collect::<Vec<_>>(), [1001, 1003]);
}
