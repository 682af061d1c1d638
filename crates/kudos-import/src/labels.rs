//! What becomes of the values and the teams that a file names.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kudos_core::editing::{LONGEST_LABEL, MOST_TEAMS, MOST_VALUES};
use kudos_core::programme::{Programme, Team};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::digest::compact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Value,
    Team,
}

impl ItemKind {
    /// The key and the name of each that the site has.
    pub fn items(self, programme: &Programme) -> Vec<(&str, &str)> {
        let values = programme.settings.values.iter();
        match self {
            Self::Value => {
                values.map(|one| (&*one.key, one.label_in(programme.language))).collect()
            }
            Self::Team => programme.teams.iter().map(|one| (&*one.key, &*one.label)).collect(),
        }
    }

    fn named<'a>(self, programme: &'a Programme, name: &str) -> Option<&'a str> {
        match self {
            Self::Value => programme.value_named(name).map(|value| &*value.key),
            Self::Team => programme.team_named(name).map(|team| &*team.key),
        }
    }

    fn room(self, programme: &Programme) -> usize {
        match self {
            Self::Value => MOST_VALUES.saturating_sub(programme.settings.values.len()),
            Self::Team => {
                MOST_TEAMS.saturating_sub(programme.teams.iter().flat_map(Team::keys).count())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    pub rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// The value or team with this key.
    Key(String),
    /// One that is to be made, under the file's name for it.
    New,
    Nothing,
}

/// The targets that an owner has picked, by label.
pub type Chosen = BTreeMap<String, Target>;

/// The labels of one kind, each once however it is spelt.
#[derive(Debug, Default)]
pub struct Labels {
    pub all: Vec<Label>,
    places: FxHashMap<String, usize>,
}

impl Labels {
    /// Counts a cell, and gives its label's place. Of several hashtags, the first counts.
    pub(crate) fn note(&mut self, cell: &str) -> Option<usize> {
        let text =
            cell.strip_prefix('#').map_or(cell, |tags| tags.split('#').next().unwrap_or(tags));
        let text = text.trim_end_matches([' ', ',', ';']);
        if text.is_empty() {
            return None;
        }
        let place = *self.places.entry(likeness(text)).or_insert(self.all.len());
        if place == self.all.len() {
            self.all.push(Label {
                text: text.split_whitespace().collect::<Vec<_>>().join(" "),
                rows: 0,
            });
        }
        self.all[place].rows += 1;
        Some(place)
    }

    /// For each label the owner's choice, or else the site's item of that name, or else a new one
    /// while there is room. The most used get the room.
    pub fn targets(&self, kind: ItemKind, programme: &Programme, chosen: &Chosen) -> Vec<Target> {
        let items = kind.items(programme);
        let alike: FxHashMap<_, _> =
            items.iter().rev().map(|(key, label)| (likeness(label), *key)).collect();
        let mut room = kind.room(programme);
        let mut places: Vec<_> = (0..self.all.len()).collect();
        places.sort_by_key(|place| {
            let Label { text, rows } = &self.all[*place];
            (!chosen.contains_key(text), Reverse(*rows))
        });
        let mut targets = vec![Target::Nothing; self.all.len()];
        for place in places {
            let text = &self.all[place].text;
            let named = kind.named(programme, text).or(alike.get(&likeness(text)).copied());
            targets[place] = match (chosen.get(text), named) {
                (Some(Target::Nothing), _) => Target::Nothing,
                (Some(Target::Key(key)), _) if items.iter().any(|item| item.0 == key) => {
                    Target::Key(key.clone())
                }
                (_, Some(key)) => Target::Key(key.into()),
                _ if room > 0 && text.chars().count() <= LONGEST_LABEL => {
                    room -= 1;
                    Target::New
                }
                _ => Target::Nothing,
            };
        }
        targets
    }

    /// The names of those that are to be made.
    pub fn new_ones<'a>(&'a self, targets: &'a [Target]) -> impl Iterator<Item = &'a str> {
        let labels = self.all.iter().zip(targets);
        labels.filter(|(_, target)| **target == Target::New).map(|(label, _)| &*label.text)
    }
}

/// The same for "Client impact", "client-impact" and "ClientImpact".
fn likeness(label: &str) -> String {
    Some(compact(label)).filter(|letters| !letters.is_empty()).unwrap_or_else(|| label.to_owned())
}
