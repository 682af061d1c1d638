//! The values and teams that part of a name may mean.

use super::wording::{TeamFit, team_fit, words};
use crate::programme::{CompanyValue, Programme, Team};

/// Fewer letters are inside too many words.
const SHORTEST_INNER_PART: usize = 4;

impl Programme {
    /// The value that `name` names, or else all that it is a part of, in any language.
    pub fn values_like(&self, name: &str) -> Vec<&CompanyValue> {
        if let Some(value) = self.value_named(name) {
            return vec![value];
        }
        let (typed, mut like) = (words(name), Vec::new());
        for value in &self.settings.values {
            if is_part_of(&typed, &value.label)
                || value.translations.iter().any(|words| is_part_of(&typed, &words.label))
            {
                like.push(value);
            }
        }
        like
    }

    /// The same for teams.
    pub fn teams_like(&self, name: &str) -> Vec<&Team> {
        if let Some(team) = self.team_named(name) {
            return vec![team];
        }
        let (typed, mut like) = (words(name), Vec::new());
        for team in &self.teams {
            match team_fit(&typed, &team.label) {
                Some(TeamFit::Named) => return vec![team],
                _ if is_part_of(&typed, &team.label) => like.push(team),
                _ => {}
            }
        }
        like
    }

    /// The keys of those teams, and of the divisions that `name` may mean.
    pub fn units_like(&self, name: &str) -> Vec<String> {
        if let Some(unit) = self.unit_named(name) {
            return vec![unit];
        }
        let (typed, teams) = (words(name), self.teams_like(name));
        let is_named = |team: &&Team| matches!(team_fit(&typed, &team.label), Some(TeamFit::Named));
        let mut divisions = self.divisions();
        divisions
            .retain(|division| is_part_of(&typed, division.label) && !teams.iter().any(is_named));
        let divisions = divisions.into_iter().map(|division| division.key);
        divisions.chain(teams.into_iter().map(|team| team.key.clone())).collect()
    }
}

/// `Fin` of Finance, `mile` of Going the extra mile, or `Arbeit` of Teamarbeit.
fn is_part_of(typed: &[String], label: &str) -> bool {
    let part = typed.concat();
    let is_inside =
        |word: &String| word.as_bytes().windows(part.len()).any(|some| some == part.as_bytes());
    team_fit(typed, label).is_some()
        || (part.len() >= SHORTEST_INNER_PART && words(label).iter().any(is_inside))
}
