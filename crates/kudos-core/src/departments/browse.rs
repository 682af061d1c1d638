//! Searching and sorting the owners' list of departments.

use std::cmp::Reverse;

use crate::programme::Team;
use crate::text::sort_key;
use crate::type_ahead::rank;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    /// Those with none come last.
    Division,
    /// Largest first.
    Headcount,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Browse {
    pub words: String,
    /// A division's key, or empty for the teams that have none. `None` for all.
    pub division: Option<String>,
    pub order: Order,
}

impl Browse {
    /// A team is found by its division, and by the names of those that it has absorbed, too.
    pub fn has(&self, team: &Team) -> bool {
        let absorbed = team.absorbed.iter().map(|old| old.label.as_str());
        let more: Vec<_> = absorbed.chain([team.division.as_str()]).collect();
        self.division.as_ref().is_none_or(|key| *key == team.division_key().unwrap_or_default())
            && rank(&self.words, &team.label, &more.join(" ")).is_some()
    }

    /// `teams` are by name, and equals stay so.
    pub fn sort(&self, teams: &mut [Team]) {
        match self.order {
            Order::Name => {}
            Order::Division => {
                teams.sort_by_cached_key(|team| {
                    (team.division.is_empty(), sort_key(&team.division))
                });
            }
            Order::Headcount => teams.sort_by_key(|team| Reverse(team.headcount)),
        }
    }
}
