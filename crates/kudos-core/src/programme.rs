//! What the owners have set: values, teams, the time zone and who may be ranked.

pub use phrasebook::Language;
use rustc_hash::FxHashSet;

use crate::calendar::Timestamp;
pub use crate::company_value::CompanyValue;
use crate::keys::UserId;
use crate::policy::Policy;
use crate::starting;
pub use crate::team::Team;
pub use crate::text::slug;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programme {
    pub settings: Settings,
    /// By name. One that was merged is only among the [`Team::absorbed`] of another.
    pub teams: Vec<Team>,
    /// The viewer's, in which values are named.
    pub language: Language,
    /// The retired values and teams that an owner's check has found on no kudos.
    pub never_used: EntryKeys,
    /// The lists can hold replies, kudos to teams, hidden kudos and marks.
    pub is_upgraded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// An IANA name, such as `Europe/London`.
    pub time_zone: String,
    pub boards: Boards,
    pub policy: Policy,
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

/// Some values and some teams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryKeys {
    pub values: Vec<String>,
    pub teams: Vec<String>,
}

impl Settings {
    /// Whether everyone who is named as a reader here was named in `earlier` too.
    pub fn has_only_readers_of(&self, earlier: &Self) -> bool {
        let was_named =
            |name: &String| *name == earlier.audience || earlier.other_readers.contains(name);
        was_named(&self.audience) && self.other_readers.iter().all(was_named)
    }

    /// What a new wall starts with, for an owner who reads English.
    pub fn starting(time_zone: &str, audience: &str) -> Self {
        Self {
            time_zone: time_zone.into(),
            boards: Boards::Named,
            policy: Policy::UNASKED,
            audience: audience.into(),
            other_readers: Vec::new(),
            values: starting::values(Language::English),
            tells_in_teams: false,
            page: String::new(),
            links_open_teams: false,
            teams_app: String::new(),
        }
    }
}

impl Programme {
    /// Whether a kudos of that date is still within the retention period.
    pub fn keeps(&self, created: Timestamp, now: Timestamp) -> bool {
        created >= self.settings.policy.kept_since(now)
    }
    pub fn value(&self, key: &str) -> Option<&CompanyValue> {
        self.settings.values.iter().find(|value| value.key == key)
    }

    /// For the key of a team that was merged, the one that has absorbed it.
    pub fn team(&self, key: &str) -> Option<&Team> {
        self.teams.iter().find(|team| team.keys().any(|own| own == key))
    }

    pub fn retired(&self) -> EntryKeys {
        let values = self.settings.values.iter().filter(|value| value.retired);
        let teams = self.teams.iter().filter(|team| team.retired);
        EntryKeys {
            values: values.map(|value| value.key.clone()).collect(),
            teams: teams.map(|team| team.key.clone()).collect(),
        }
    }

    /// Empty for a key that the owners didn't make, since a sender can write any words as a key.
    pub fn value_label(&self, key: &str) -> &str {
        self.value(key).map_or("", |value| value.label_in(self.language))
    }

    /// Likewise.
    pub fn team_label(&self, key: &str) -> &str {
        self.team(key).map_or("", |team| &team.label)
    }

    /// The value that a person or a model means by `name`, in any language.
    pub fn value_named(&self, name: &str) -> Option<&CompanyValue> {
        let mut names = Vec::new();
        for value in &self.settings.values {
            names.push((&*value.label, &*value.key));
        }
        for value in &self.settings.values {
            for words in &value.translations {
                names.push((&words.label, &value.key));
            }
        }
        self.value(key_named(&names, name, true)?)
    }

    /// By today's labels alone: a team that has been renamed is no longer its old department's.
    /// One that has absorbed another is that one's too.
    pub fn team_of_department(&self, department: &str) -> Option<&Team> {
        self.team(key_named(&self.team_names(), department, false)?)
    }

    /// The team that a person or a model means by `name`.
    pub fn team_named(&self, name: &str) -> Option<&Team> {
        self.team(key_named(&self.team_names(), name, true)?)
    }

    /// The label and the key of every team, the merged ones last.
    pub(crate) fn team_names(&self) -> Vec<(&str, &str)> {
        let mut names = Vec::new();
        for team in &self.teams {
            names.push((&*team.label, &*team.key));
        }
        for old in self.teams.iter().flat_map(|team| &team.absorbed) {
            names.push((&old.label, &old.key));
        }
        names
    }
}

/// `names` are labels with their keys. Today's label wins over a key, which spells the label that
/// the item first had.
fn key_named<'a>(names: &[(&str, &'a str)], name: &str, tries_keys: bool) -> Option<&'a str> {
    let wanted = slug(name);
    let find = |is_wanted: &dyn Fn(&str, &str) -> bool| {
        names.iter().find(|(label, key)| is_wanted(label, key)).map(|(_, key)| *key)
    };
    find(&|label, _| !label.is_empty() && label == name)
        .or_else(|| find(&|label, _| !wanted.is_empty() && slug(label) == wanted))
        .or_else(|| find(&|_, key| tries_keys && !wanted.is_empty() && key == wanted))
}

/// The people who keep their names off the boards.
pub type OptOuts = FxHashSet<UserId>;
