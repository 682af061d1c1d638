//! How the teams hang together, as far as counting needs to know.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::keys::Fingerprint;
use crate::store::{Credit, Party};
use crate::team::Team;

/// Merges and divisions. A new name or headcount leaves it equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    /// Each merged team's key, and that of the team that stands for it.
    merges: Vec<(String, String)>,
    heirs: FxHashMap<Fingerprint, Fingerprint>,
    /// The division of each team that has one.
    divisions: FxHashMap<Fingerprint, Fingerprint>,
}

impl Chart {
    pub fn of(teams: &[Team]) -> Self {
        let mut chart = Self::default();
        for team in teams {
            let own = Fingerprint::of(&team.key);
            for old in &team.absorbed {
                chart.merges.push((old.key.clone(), team.key.clone()));
                chart.heirs.insert(Fingerprint::of(&old.key), own);
            }
            chart.divisions.extend(team.division_key().map(|key| (own, Fingerprint::of(&key))));
        }
        chart.merges = crate::order::in_order_of(chart.merges, Clone::clone);
        chart
    }

    /// The team that the kudos of `team` count under.
    pub fn heir(&self, team: Fingerprint) -> Fingerprint {
        self.heirs.get(&team).copied().unwrap_or(team)
    }

    pub(super) fn refile(&self, credit: Credit) -> Credit {
        Credit { team: self.heir(credit.team), ..credit }
    }

    /// The teams that make up the team or division with this key.
    pub(super) fn teams_in(&self, key: &str) -> FxHashSet<Fingerprint> {
        let unit = Fingerprint::of(key);
        let members = self.divisions.iter().filter(|(_, division)| **division == unit);
        let mut teams: FxHashSet<_> = members.map(|(team, _)| *team).collect();
        if teams.is_empty() {
            teams.insert(self.heir(unit));
        }
        teams
    }

    /// `parties`, and the teams that were merged into any of them.
    pub(super) fn with_absorbed(&self, parties: &[Party]) -> Vec<Party> {
        let is_wanted = |heir: &String| parties.contains(&Party::Team(heir.clone()));
        let merges = self.merges.iter().filter(|(_, heir)| is_wanted(heir));
        parties.iter().cloned().chain(merges.map(|(old, _)| Party::Team(old.clone()))).collect()
    }

    /// Tells whether kept rows were filed under the same merges. It is 0 for none.
    pub(super) fn stamp(&self) -> u64 {
        let mut spelt = String::new();
        for (old, heir) in &self.merges {
            _ = writeln!(spelt, "{old}\t{heir}");
        }
        if spelt.is_empty() { 0 } else { Fingerprint::of(&spelt).0 }
    }
}
