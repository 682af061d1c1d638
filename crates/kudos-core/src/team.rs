//! Departments, which the wall calls teams.

use serde::{Deserialize, Serialize};

use crate::order::in_order_of;
use crate::text::{slug, sort_key};

/// What the key of a division starts with. No team's key that the app makes has a colon.
pub const DIVISION_MARK: &str = "division:";

/// A draft keeps only the first three fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub key: String,
    pub label: String,
    pub retired: bool,
    /// The name of its division. Empty for none.
    #[serde(skip)]
    pub division: String,
    /// With the people of the teams that it has absorbed.
    #[serde(skip)]
    pub headcount: Option<u32>,
    /// The headcount came from the directory, or lacks a part of a merged team.
    #[serde(skip)]
    pub is_estimate: bool,
    /// An owner entered some part of a merged team's headcount.
    #[serde(skip)]
    pub has_entered_part: bool,
    /// The teams that were merged into it. Their kudos keep their keys, and count as this one's.
    #[serde(skip)]
    pub absorbed: Vec<Absorbed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Absorbed {
    pub key: String,
    pub label: String,
}

/// A team as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRow {
    pub team: Team,
    /// The key of the team that has taken its kudos, or empty.
    pub merged_into: String,
}

impl Team {
    pub fn new(label: &str) -> Self {
        Self { key: slug(label), label: label.to_owned(), ..Self::default() }
    }

    /// Every key that its kudos may have.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.key).chain(self.absorbed.iter().map(|old| &old.key))
    }

    /// What stands for its division in a view, where a team's key can stand.
    pub fn division_key(&self) -> Option<String> {
        let name = self.division.chars().flat_map(char::to_lowercase);
        (!self.division.is_empty()).then(|| DIVISION_MARK.chars().chain(name).collect())
    }

    /// Whether an estimate in place of its headcount would lose a number that an owner gave.
    pub fn has_owners_number(&self) -> bool {
        self.has_entered_part || (self.headcount.is_some() && !self.is_estimate)
    }

    fn absorb(&mut self, old: &Self) {
        // A row is left at 0 once its heir has a number for both.
        self.has_entered_part =
            self.has_owners_number() || (old.has_owners_number() && old.headcount != Some(0));
        self.is_estimate |= old.is_estimate || self.headcount.is_some() != old.headcount.is_some();
        if let Some(more) = old.headcount {
            self.headcount = Some(more.saturating_add(self.headcount.unwrap_or(0)));
        }
        self.absorbed.push(Absorbed { key: old.key.clone(), label: old.label.clone() });
    }
}

/// The teams that stand, by name, each with those that were merged into it.
pub fn standing(rows: &[TeamRow]) -> Vec<Team> {
    let mut teams = Vec::new();
    for row in rows.iter().filter(|row| heir(row, rows).is_none()) {
        teams.push(row.team.clone());
    }
    for row in rows {
        if let Some(heir) = heir(row, rows)
            && let Some(team) = teams.iter_mut().find(|team| team.key == heir.team.key)
        {
            team.absorb(&row.team);
        }
    }
    in_order_of(teams, |team| sort_key(&team.label))
}

/// The last of the merges that follow from `row`. A merge into a deleted team is none, and nor are
/// two owners' merges of two teams into each other.
fn heir<'a>(row: &TeamRow, rows: &'a [TeamRow]) -> Option<&'a TeamRow> {
    let next = |row: &TeamRow| {
        let key = Some(&row.merged_into).filter(|key| !key.is_empty())?;
        rows.iter().find(|other| other.team.key == *key)
    };
    let mut last = next(row)?;
    for _ in rows {
        match next(last) {
            Some(later) => last = later,
            None => return Some(last),
        }
    }
    None
}
