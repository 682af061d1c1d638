//! The shares of a period, their change and their trend.

use rustc_hash::FxHashSet;

use super::before::period_before;
use super::groups::{Division, Group, divide, headcount};
use super::homes::{Clues, GiverRecords, Homes};
use crate::calendar::Day;
use crate::insights::{Step, charted_days};
use crate::keys::{Role, RowId, UserId};
use crate::ledger::{Counted, Filter, Ledger, Need};
use crate::period::Days;
use crate::programme::{Programme, Team};

/// Few people give on any one day, so beyond this many the trend goes by weeks.
const MOST_DAYS_IN_TREND: usize = 14;

/// What is asked. The filter's team is the one whose people are counted, whoever they gave to.
#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub ledger: &'a Ledger,
    pub programme: &'a Programme,
    pub filter: &'a Filter,
    pub today: Day,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participation {
    /// `None` where there are too few people.
    pub figures: Option<Figures>,
    /// Those who gave, and who received, and whose department isn't known.
    pub unplaced: [usize; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    pub overall: Line,
    /// The filter's team or division can't be shown alone, so these are of others too.
    pub is_widened: bool,
    pub sections: Vec<Section>,
    /// What the changes are measured against.
    pub before: Option<Days>,
    /// How many of the departments have no headcount.
    pub unmeasured: usize,
    pub step: Step,
    /// For the people of [`Self::overall`]: how many gave, and received, in each step.
    pub trend: Vec<(Days, [usize; 2])>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// Empty for the rest.
    pub division: String,
    pub total: Line,
    pub groups: Vec<Line>,
}

/// The figures of some departments. A total leaves out the groups that have no headcount, unless
/// none has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub departments: Vec<String>,
    pub is_estimate: bool,
    /// Of those who gave, and who received.
    pub counts: [Count; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub people: usize,
    pub people_before: Option<usize>,
    /// Never 0.
    pub staff: Option<usize>,
}

impl Count {
    pub fn percent(self) -> Option<usize> {
        Some((self.people * 200 / self.staff?).div_ceil(2))
    }

    /// In percentage points.
    pub fn change(self) -> Option<isize> {
        let before = self.people_before?;
        let points = Self { people: self.people.abs_diff(before), ..self }.percent()? as isize;
        Some(if self.people < before { -points } else { points })
    }

    pub fn exceeds_staff(self) -> bool {
        self.staff.is_some_and(|staff| self.people > staff)
    }
}

impl Study<'_> {
    pub fn need(self) -> Need {
        let first = self.before().unwrap_or(self.filter.days).first;
        Filter::on(Days { first, ..self.filter.days }).need()
    }

    /// The rows whose givers' records are wanted, each with its giver. `None` until that is known.
    pub fn rows_to_look_up(self) -> Option<Vec<(RowId, UserId)>> {
        let mut rows = Vec::new();
        for days in self.before().into_iter().chain([self.filter.days]) {
            rows.extend(Clues::of(self.ledger, self.programme, days)?.rows_to_look_up());
        }
        rows.sort_unstable();
        Some(rows)
    }

    /// `None` until it is exact.
    pub fn participation(self, records: &GiverRecords) -> Option<Participation> {
        let teams = &self.programme.teams;
        let now = self.census(self.filter.days, records)?;
        let before = match self.before() {
            Some(days) => Some(self.census(days, records)?.by_team(teams.len())),
            None => None,
        };
        let mut met = vec![0; teams.len()];
        now.homes.values().for_each(|place| met[*place] += 1);

        let mut divisions = divide(teams, &met);
        for division in &mut divisions {
            division
                .groups
                .retain(|group| group.iter().any(|place| self.is_asked_for(&teams[*place])));
        }
        divisions.retain(|division| !division.groups.is_empty());
        let tally = Tally { teams, now: now.by_team(teams.len()), before };
        let figures = (!divisions.is_empty()).then(|| self.figures(&divisions, &tally, &now));
        Some(Participation { figures, unplaced: now.count(&now.rows, |home| home.is_none()) })
    }

    fn figures(self, divisions: &[Division], tally: &Tally, now: &Census) -> Figures {
        let groups: Vec<_> =
            divisions.iter().flat_map(|division| division.groups.clone()).collect();
        let teams = || groups.iter().flatten().map(|place| &tally.teams[*place]);
        let section = |Division { name, groups }: &Division| Section {
            division: name.clone(),
            total: tally.line(&tally.in_total(groups)),
            groups: groups.iter().map(|group| tally.line(group)).collect(),
        };
        let counted = tally.in_total(&groups);
        let (step, trend) = self.trend(now, &counted.iter().copied().collect());
        Figures {
            overall: tally.line(&counted),
            is_widened: !teams().all(|team| self.is_asked_for(team)),
            sections: divisions.iter().map(section).collect(),
            before: self.before(),
            unmeasured: teams().filter(|team| !team.retired && headcount(team).is_none()).count(),
            step,
            trend,
        }
    }

    fn trend(self, now: &Census, counted: &FxHashSet<usize>) -> (Step, Vec<(Days, [usize; 2])>) {
        let Some(days) = charted_days(self.filter.days, &now.rows) else {
            return (Step::Day, Vec::new());
        };
        let newest = now.rows.first().map_or(self.today, |row| row.day.max(self.today));
        let so_far = Days { last: days.last.min(newest), ..days };
        let step = match Step::suiting(so_far) {
            Step::Day if Step::Day.divide(so_far).len() > MOST_DAYS_IN_TREND => Step::Week,
            step => step,
        };
        let point = |(days, _): (Days, usize)| {
            let rows = &now.rows[now.rows.partition_point(|row| row.day > days.last)..];
            let rows = &rows[..rows.partition_point(|row| row.day >= days.first)];
            (days, now.count(rows, |home| home.is_some_and(|place| counted.contains(&place))))
        };
        (step, step.divide(so_far).into_iter().map(point).collect())
    }

    /// Only shares are compared, and only with a period that is still whole.
    fn before(self) -> Option<Days> {
        let has_shares = self.programme.teams.iter().any(|team| headcount(team).is_some());
        period_before(self.filter.days, self.today)
            .filter(|days| has_shares && self.ledger.kept_from(*days).is_none())
    }

    fn is_asked_for(self, team: &Team) -> bool {
        self.filter.team.as_ref().is_none_or(|key| {
            team.keys().any(|own| own == key) || team.division_key().as_ref() == Some(key)
        })
    }
}

impl<'a> Study<'a> {
    fn census(self, days: Days, records: &GiverRecords) -> Option<Census<'a>> {
        let homes = Clues::of(self.ledger, self.programme, days)?.homes(self.programme, records)?;
        let filter = Filter { value: self.filter.value.clone(), ..Filter::on(days) };
        Some(Census { homes, rows: self.ledger.counted(&filter)?.collect() })
    }
}

/// One period's people, and its kudos of the chosen value, newest first.
struct Census<'a> {
    homes: Homes,
    rows: Vec<&'a Counted>,
}

impl Census<'_> {
    /// The home of each person who gave in `rows`, and of each who received.
    fn homes_in(&self, rows: &[&Counted]) -> [Vec<Option<usize>>; 2] {
        [Role::Giver, Role::Recipient].map(|role| {
            let people: FxHashSet<_> =
                rows.iter().filter_map(|row| row.credit.party(role)).collect();
            people.iter().map(|person| self.homes.get(person).copied()).collect()
        })
    }

    fn count(&self, rows: &[&Counted], is_wanted: impl Fn(Option<usize>) -> bool) -> [usize; 2] {
        self.homes_in(rows).map(|homes| homes.into_iter().filter(|home| is_wanted(*home)).count())
    }

    fn by_team(&self, teams: usize) -> [Vec<usize>; 2] {
        self.homes_in(&self.rows).map(|homes| {
            let mut people = vec![0; teams];
            homes.into_iter().flatten().for_each(|place| people[place] += 1);
            people
        })
    }
}

/// How many of each team gave, and received.
struct Tally<'a> {
    teams: &'a [Team],
    now: [Vec<usize>; 2],
    before: Option<[Vec<usize>; 2]>,
}

impl Tally<'_> {
    fn staff(&self, places: &[usize]) -> Option<usize> {
        let each = places
            .iter()
            .map(|place| &self.teams[*place])
            .filter(|team| !team.retired)
            .map(headcount);
        each.sum::<Option<usize>>().filter(|staff| *staff > 0)
    }

    /// The teams that a total of `groups` counts.
    fn in_total(&self, groups: &[Group]) -> Vec<usize> {
        let is_measured = |group: &&Group| self.staff(group).is_some();
        let none_is = !groups.iter().any(|group| is_measured(&group));
        groups.iter().filter(|group| none_is || is_measured(group)).flatten().copied().collect()
    }

    fn line(&self, places: &[usize]) -> Line {
        let sum = |people: &[usize]| places.iter().map(|place| people[*place]).sum();
        let (teams, staff) = (places.iter().map(|place| &self.teams[*place]), self.staff(places));
        Line {
            departments: teams.clone().map(|team| team.label.clone()).collect(),
            is_estimate: staff.is_some() && teams.clone().any(|team| team.is_estimate),
            counts: [0, 1].map(|role| Count {
                people: sum(&self.now[role]),
                people_before: self.before.as_ref().map(|before| sum(&before[role])),
                staff,
            }),
        }
    }
}
