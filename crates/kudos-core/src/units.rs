//! What a view's team may be: a team, or a whole division. Either is a "unit", and has a key.

use phrasebook::{Language, Phrase, addressing, review};

use crate::programme::Programme;
use crate::team::{DIVISION_MARK, Team};
use crate::text::{folded, slug, sort_key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Division<'a> {
    pub key: String,
    pub label: &'a str,
    pub teams: Vec<&'a Team>,
}

pub fn is_division(key: &str) -> bool {
    key.starts_with(DIVISION_MARK)
}

/// The words with which a text says that it is about only this unit.
pub fn only(key: &str) -> Phrase {
    if is_division(key) { review::ONLY_DIVISION } else { review::ONLY_TEAM }
}

impl Programme {
    /// By name.
    pub fn divisions(&self) -> Vec<Division<'_>> {
        let mut divisions: Vec<Division> = Vec::new();
        for team in &self.teams {
            let Some(key) = team.division_key() else { continue };
            match divisions.iter_mut().find(|division| division.key == key) {
                Some(division) => division.teams.push(team),
                None => divisions.push(Division { key, label: &team.division, teams: vec![team] }),
            }
        }
        crate::order::in_order_of(divisions, |division| sort_key(division.label))
    }

    /// Today's key for `key`, which may be a merged team's. `None` where it names nothing.
    pub fn unit(&self, key: &str) -> Option<String> {
        let team = self.team(key).map(|team| team.key.clone());
        team.or_else(|| self.division(key).map(|division| division.key))
    }

    /// Empty where it names nothing.
    pub fn unit_label(&self, key: &str) -> &str {
        let team = self.team(key).map(|team| team.label.as_str());
        team.or_else(|| self.division(key).map(|division| division.label)).unwrap_or_default()
    }

    /// The key of the unit that a person or a model means by `name`. Where a team and a division
    /// share a name, the division is `Sales division`.
    pub fn unit_named(&self, name: &str) -> Option<String> {
        self.team_named(name).map(|team| team.key.clone()).or_else(|| {
            let divisions = self.divisions();
            let spelt = |spell: fn(&str) -> String| {
                let wanted = Some(spell(name)).filter(|wanted| !wanted.is_empty())?;
                divisions.iter().find(|division| spell(division.label) == wanted)
            };
            Some(spelt(str::to_lowercase).or_else(|| spelt(bare_name))?.key.clone())
        })
    }

    /// Every `TeamKey` that the unit's kudos may have. It is never empty, which could pass for "all".
    pub fn keys_under(&self, key: &str) -> Vec<String> {
        let team = self.team(key).map(|team| vec![team]);
        match team.or_else(|| self.division(key).map(|division| division.teams)) {
            Some(teams) => teams.into_iter().flat_map(Team::keys).cloned().collect(),
            None => vec![key.to_owned()],
        }
    }

    fn division(&self, key: &str) -> Option<Division<'_>> {
        self.divisions().into_iter().find(|division| division.key == key)
    }
}

/// `the Sales division` as `sales`.
fn bare_name(name: &str) -> String {
    let is_beside_name = |word: &str| {
        let lists = Language::ALL.map(|language| addressing::DIVISION_WORDS.text(language));
        lists.iter().flat_map(|list| list.split(',')).any(|entry| folded(entry.trim()) == word)
    };
    slug(&folded(name)).split('-').filter(|word| !is_beside_name(word)).collect()
}
