//! Small groups, the period before, and rounding.

use std::collections::BTreeSet;

use kudos_core::calendar::Day;
use kudos_core::export::file_name;
use kudos_core::ledger::{Filter, Ledger};
use kudos_core::participation::{Count, Figures, GiverRecords, Study, period_before};
use kudos_core::period::{Days, Period};
use kudos_core::programme::{Programme, Team};

use crate::support::{ledger_of, programme, zone};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn figures(programme: &Programme, team: Option<String>) -> Option<Figures> {
    thread_local!(static EMPTY: Ledger = ledger_of(zone("UTC"), []));
    let filter = &Filter { team, ..Filter::on(Days::ALL) };
    EMPTY.with(|ledger| {
        let study = Study { ledger, programme, filter, today: day("2026-03-05") };
        study.participation(&GiverRecords::default()).unwrap().figures
    })
}

/// Each is a headcount and a division. They are named A, B and so on.
fn company(departments: &[(Option<u32>, &str)]) -> Programme {
    let team = |(&(headcount, division), name): (&(_, &str), char)| Team {
        headcount,
        division: division.into(),
        ..Team::new(&name.to_string())
    };
    Programme { teams: departments.iter().zip('A'..).map(team).collect(), ..programme() }
}

#[test]
fn a_small_department_beside_its_division_s_total_takes_the_next_smallest_with_it() {
    let company = company(&[(Some(3), "X"), (Some(40), "X"), (Some(9), "X"), (Some(5), "Y")]);
    let groups = |team: Option<&str>| {
        let figures = figures(&company, team.map(Into::into)).unwrap();
        let groups = figures.sections.into_iter().flat_map(|section| section.groups);
        (
            groups.map(|line| line.departments.concat()).collect::<Vec<_>>().join(" "),
            figures.is_widened,
        )
    };
    assert_eq!(groups(None), ("B AC D".into(), false));
    assert_eq!([Some("a"), Some("c")].map(groups), [("AC".into(), true), ("AC".into(), true)]);
    assert_eq!(
        [Some("b"), Some("division:x")].map(groups),
        [("B".into(), false), ("B AC".into(), false)]
    );
}

/// Departments that stand in exactly the same figures can't be told apart by any sum or difference.
#[test]
fn in_no_company_of_four_departments_do_all_the_filters_together_single_out_fewer_than_five() {
    let kinds: Vec<_> = [None, Some(2), Some(4), Some(5)]
        .into_iter()
        .flat_map(|headcount| ["", "X", "Y"].map(|division| (headcount, division)))
        .collect();
    let picks =
        |number: usize| [0, 1, 2, 3].map(|place| number / kinds.len().pow(place) % kinds.len());
    for picks in (0..kinds.len().pow(4)).map(picks).filter(|picks| picks.is_sorted()) {
        let company = company(&picks.map(|pick| kinds[pick]));
        let keys =
            company.teams.iter().flat_map(|team| [Some(team.key.clone()), team.division_key()]);
        let mut shown = BTreeSet::new();
        for figures in keys.chain([None]).filter_map(|team| figures(&company, team)) {
            let lines =
                figures.sections.into_iter().flat_map(|it| it.groups.into_iter().chain([it.total]));
            shown.extend(lines.chain([figures.overall]).map(|line| line.departments));
        }
        let is_in =
            |team: &Team| shown.iter().map(|names| names.contains(&team.label)).collect::<Vec<_>>();
        let staff = |teams: &mut dyn Iterator<Item = &Team>| {
            teams.filter_map(|team| team.headcount).sum::<u32>()
        };
        assert_eq!(shown.is_empty(), staff(&mut company.teams.iter()) < 5);
        // One with no headcount and no kudos is in no figure.
        for team in company.teams.iter().filter(|it| !shown.is_empty() && it.headcount.is_some()) {
            let mut alike = company.teams.iter().filter(|other| is_in(other) == is_in(team));
            assert!(staff(&mut alike) >= 5, "{:?}: {shown:?}", company.teams);
        }
    }
}

#[test]
fn a_period_is_compared_with_as_much_of_the_one_before() {
    for (period, today, before) in [
        ("this-month", "2026-03-05", Some("2026-02-01..2026-02-05")),
        ("this-month", "2026-03-30", Some("2026-02-01..2026-02-28")),
        ("last-month", "2026-03-05", Some("2026-01-01..2026-01-31")),
        ("last-quarter", "2026-05-05", Some("2025-10-01..2025-12-31")),
        ("this-week", "2026-03-05", Some("2026-02-23..2026-02-26")),
        ("2026-02-10..2026-02-19", "2026-03-05", Some("2026-01-31..2026-02-09")),
        ("2026-04-01..2026-04-30", "2026-03-05", None),
        ("all-time", "2026-03-05", None),
    ] {
        let days = period_before(Period::named(period).unwrap().days(day(today)), day(today));
        assert_eq!(days.map(|days| Period::Between(days).key()).as_deref(), before, "{period}");
    }
}

#[test]
fn shares_round_to_the_nearest_and_own_up_to_passing_the_headcount() {
    let figures = |people, before, staff| {
        let count = Count { people, people_before: Some(before), staff };
        (count.percent(), count.change(), count.exceeds_staff())
    };
    assert_eq!(figures(1, 3, Some(6)), (Some(17), Some(-33), false));
    assert_eq!(figures(9, 8, Some(8)), (Some(113), Some(13), true));
    assert_eq!(figures(9, 8, None), (None, None, false));
}

#[test]
fn an_export_s_name_has_its_filters() {
    let company = company(&[(None, "Sales & Care")]);
    let name = |team: Option<&str>, value: Option<&str>| {
        let filter = Filter {
            team: team.map(Into::into),
            value: value.map(Into::into),
            ..Filter::on(Days::ALL)
        };
        file_name("kudos", &filter, &company)
    };
    assert_eq!(name(None, None), "kudos.csv");
    assert_eq!(name(Some("a"), Some("extra-mile")), "kudos_team-a_value-going-the-extra-mile.csv");
    assert_eq!(name(Some("division:sales & care"), None), "kudos_team-sales-care.csv");
}

#[test]
fn an_unused_department_with_no_headcount_takes_no_other_s_share() {
    let company = company(&[(Some(200), "X"), (Some(300), "X"), (None, "")]);
    let figures = figures(&company, None).unwrap();
    assert_eq!((figures.overall.counts[0].staff, figures.sections[0].groups.len()), (Some(500), 2));
}
