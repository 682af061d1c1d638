//! What the owners have set: values, teams, the time zone and who may be ranked.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::keys::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programme {
    pub settings: Settings,
    pub teams: Vec<Team>,
    /// The lists can hold replies, kudos to teams, hidden kudos and marks.
    pub is_upgraded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// An IANA name, such as `Europe/London`.
    pub time_zone: String,
    pub boards: Boards,
    /// The name of the group that may read the wall.
    pub audience: String,
    /// Who else is known to be able to read it, as in the middle of a change of staff.
    pub other_readers: Vec<String>,
    pub values: Vec<CompanyValue>,
    /// A send also posts in the giver's Teams chat with each recipient, where an admin allows it.
    pub tells_in_teams: bool,
    /// The address or path of the SharePoint page that has the wall. Empty while it isn't known.
    pub page: String,
    /// Links lead to the Teams app, for staff who have only Teams.
    pub links_open_teams: bool,
    /// The id that Teams' catalog has given that app. Empty for the one in its manifest.
    pub teams_app: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Named,
    TeamsOnly,
    Off,
}

/// Rows hold the key, so a new label or a retirement leaves history right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompanyValue {
    pub key: String,
    pub label: String,
    /// The name of its artwork.
    pub icon: String,
    /// Empty to take the one that follows from its place among the values.
    pub colour: String,
    pub description: String,
    pub retired: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub key: String,
    pub label: String,
    pub retired: bool,
}

impl Team {
    pub fn new(label: &str) -> Self {
        Self { key: slug(label), label: label.to_owned(), retired: false }
    }
}

impl Settings {
    /// Whether everyone who is named as a reader here was named in `earlier` too.
    pub fn has_only_readers_of(&self, earlier: &Self) -> bool {
        let was_named =
            |name: &String| *name == earlier.audience || earlier.other_readers.contains(name);
        was_named(&self.audience) && self.other_readers.iter().all(was_named)
    }

    /// What a new wall starts with.
    pub fn starting(time_zone: &str, audience: &str) -> Self {
        let values = [
            ("teamwork", "Teamwork", "people", "Helping others do their best work"),
            (
                "client-impact",
                "Client impact",
                "target",
                "Making a difference that a client can feel",
            ),
            ("innovation", "Innovation", "lightbulb", "Finding a better way"),
            ("extra-mile", "Going the extra mile", "rocket", "Doing more than anyone asked for"),
        ]
        .map(|(key, label, icon, description)| CompanyValue {
            key: key.into(),
            label: label.into(),
            icon: icon.into(),
            colour: String::new(),
            description: description.into(),
            retired: false,
        });
        Self {
            time_zone: time_zone.into(),
            boards: Boards::Named,
            audience: audience.into(),
            other_readers: Vec::new(),
            values: values.into(),
            tells_in_teams: false,
            page: String::new(),
            links_open_teams: false,
            teams_app: String::new(),
        }
    }
}

impl Programme {
    pub fn value(&self, key: &str) -> Option<&CompanyValue> {
        self.settings.values.iter().find(|value| value.key == key)
    }

    pub fn team(&self, key: &str) -> Option<&Team> {
        self.teams.iter().find(|team| team.key == key)
    }

    /// Empty for a key that the owners didn't make, since a sender can write any words as a key.
    pub fn value_label(&self, key: &str) -> &str {
        self.value(key).map_or("", |value| &value.label)
    }

    /// Likewise.
    pub fn team_label(&self, key: &str) -> &str {
        self.team(key).map_or("", |team| &team.label)
    }

    /// The value that a person or a model means by `name`.
    pub fn value_named(&self, name: &str) -> Option<&CompanyValue> {
        named(&self.settings.values, name, |value| (&value.label, &value.key))
    }

    /// By today's label alone: a team that has been renamed is no longer its old department's.
    pub fn team_of_department(&self, department: &str) -> Option<&Team> {
        named(&self.teams, department, |team| (&team.label, ""))
    }

    /// The team that a person or a model means by `name`.
    pub fn team_named(&self, name: &str) -> Option<&Team> {
        named(&self.teams, name, |team| (&team.label, &team.key))
    }
}

/// Today's label wins over a key, which spells the label that the item first had.
fn named<'a, T>(items: &'a [T], name: &str, names: fn(&T) -> (&str, &str)) -> Option<&'a T> {
    let wanted = slug(name);
    let find =
        |is_wanted: &dyn Fn((&str, &str)) -> bool| items.iter().find(|item| is_wanted(names(item)));
    find(&|(label, _)| label == name)
        .or_else(|| find(&|(label, _)| !wanted.is_empty() && slug(label) == wanted))
        .or_else(|| find(&|(_, key)| !wanted.is_empty() && key == wanted))
}

/// `Client Services` as `client-services`. Letters beyond ASCII are kept.
pub fn slug(label: &str) -> String {
    let lower: String = label.chars().flat_map(char::to_lowercase).collect();
    let words = lower.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The people who keep their names off the boards.
pub type OptOuts = FxHashSet<UserId>;
