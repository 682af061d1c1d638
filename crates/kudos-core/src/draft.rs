//! A kudos being written.

use serde::{Deserialize, Serialize};

use crate::addressing::Addressee;
use crate::directory::Person;
use crate::kudos::Kudos;
use crate::programme::{CompanyValue, Programme, Team};
use crate::text::is_blank;

/// In code points.
pub const LONGEST_MESSAGE: usize = 500;
pub const MOST_RECIPIENTS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Random, from `[0-9a-z]`, and empty until the draft is sent. It makes every attempt write the
    /// same keys.
    pub id: String,
    /// An earlier attempt may have stored rows.
    pub attempted: bool,
    /// The user has seen that it did. A further attempt only completes that card.
    pub is_begun: bool,
    pub recipients: Vec<Recipient>,
    /// Each is thanked as a whole, with one row.
    #[serde(default)]
    pub teams: Vec<Team>,
    /// Names that are not yet a person or a team.
    pub unresolved: Vec<String>,
    pub message: String,
    /// A value's key, or empty for none. `None` leaves it to [`Self::named_value`].
    pub value: Option<String>,
    /// The value and the team in the tool's arguments, as the model spelt them.
    pub named_value: Option<String>,
    pub named_team: Option<String>,
    /// The words go by Teams chat, and never to the list.
    #[serde(default)]
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipient {
    pub person: Person,
    /// A team's key, or empty for none. `None` until somebody chooses.
    pub team: Option<String>,
    /// The team in the tool's arguments was meant for this person.
    pub takes_named_team: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftProblem {
    #[error("“{0}” is not yet a person")]
    Unresolved(String),
    #[error("no recipient")]
    NoRecipient,
    #[error("over {MOST_RECIPIENTS} recipients")]
    TooManyRecipients,
    #[error("to oneself")]
    ToOneself,
    #[error("a team can't be thanked privately")]
    PrivateToTeam,
    #[error("the team “{0}” is no longer offered")]
    TeamGone(String),
    #[error("no message")]
    NoMessage,
    #[error("over {LONGEST_MESSAGE} characters")]
    MessageTooLong,
}

impl From<Person> for Recipient {
    fn from(person: Person) -> Self {
        Self { person, team: None, takes_named_team: false }
    }
}

impl Draft {
    /// Adds a recipient, unless they are there already.
    pub fn add(&mut self, new: Recipient) {
        if self.recipients.iter().all(|known| known.person.login != new.person.login) {
            self.recipients.push(new);
        }
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.recipients.iter().map(|recipient| &recipient.person)
    }

    /// The people, then the teams.
    pub fn addressees(&self) -> Vec<Addressee> {
        let mut addressees = Vec::new();
        for person in self.people() {
            addressees.push(Addressee::Person(person.clone()));
        }
        for team in &self.teams {
            addressees.push(Addressee::Team(team.clone()));
        }
        addressees
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.people().map(|person| &person.name).chain(self.teams.iter().map(|team| &team.label))
    }

    /// How many rows it makes.
    pub fn size(&self) -> usize {
        self.recipients.len() + self.teams.len()
    }

    /// One of its teams that the owners have retired, merged or removed.
    pub fn lapsed_team(&self, programme: &Programme) -> Option<&Team> {
        let has_lapsed = |own: &&Team| {
            programme.team(&own.key).is_none_or(|team| team.retired || team.key != own.key)
        };
        self.teams.iter().find(has_lapsed)
    }

    /// The value that the card shows and that a send stores. A retired one is none.
    pub fn value_key<'a>(&self, programme: &'a Programme) -> &'a str {
        let value = match &self.value {
            Some(key) => programme.value(key).filter(|value| !value.retired),
            None => self.value_as_named(programme),
        };
        value.map_or("", |value| &value.key)
    }

    /// Like [`Self::value_key`]: the chosen team, or else the named one, or else the department's.
    pub fn team_key<'a>(&self, recipient: &Recipient, programme: &'a Programme) -> &'a str {
        let team = match &recipient.team {
            Some(key) => programme.team(key),
            None => (self.team_as_named(programme).filter(|_| recipient.takes_named_team))
                .or_else(|| programme.team_of_department(&recipient.person.department)),
        };
        team.filter(|team| !team.retired).map_or("", |team| &team.key)
    }

    /// The value's key, and each recipient's team's.
    pub fn filing<'a>(&self, programme: &'a Programme) -> (&'a str, Vec<&'a str>) {
        let teams = self.recipients.iter().map(|recipient| self.team_key(recipient, programme));
        (self.value_key(programme), teams.collect())
    }

    /// The value that the model named, if this wall doesn't offer it and the user has chosen none.
    pub fn unknown_value(&self, programme: &Programme) -> Option<&String> {
        self.named_value
            .as_ref()
            .filter(|_| self.value.is_none() && self.value_as_named(programme).is_none())
    }

    pub fn unknown_team(&self, programme: &Programme) -> Option<&String> {
        let is_chosen = self.recipients.iter().any(|recipient| recipient.team.is_some());
        // A team that is the recipient has a question of its own.
        let named = self.named_team.as_ref().filter(|name| !self.unresolved.contains(name));
        named.filter(|_| !is_chosen && self.team_as_named(programme).is_none())
    }

    /// Those who would get no team only because their department could not be looked up.
    pub fn without_known_team(&self, programme: &Programme) -> Vec<&Person> {
        let is_unknown = |recipient: &&Recipient| {
            recipient.person.lacks_details
                && recipient.team.is_none()
                && self.team_key(recipient, programme).is_empty()
        };
        self.recipients.iter().filter(is_unknown).map(|recipient| &recipient.person).collect()
    }

    /// Whether a stored row is what a send of this draft would store.
    pub fn reads_as(&self, row: &Kudos, programme: &Programme) -> bool {
        let login = row.recipient.as_ref().map(|person| &person.login);
        let own = self.recipients.iter().find(|own| Some(&own.person.login) == login);
        row.message == self.message.trim()
            && row.value == self.value_key(programme)
            && own.is_none_or(|own| row.team == self.team_key(own, programme))
    }

    pub fn is_addressed(&self) -> bool {
        self.size() > 0 || !self.unresolved.is_empty()
    }

    /// The first thing, in reading order, that keeps this draft from being sent.
    pub fn check(&self) -> Result<(), DraftProblem> {
        Err(if let Some(name) = self.unresolved.first() {
            DraftProblem::Unresolved(name.clone())
        } else if self.size() == 0 {
            DraftProblem::NoRecipient
        } else if self.size() > MOST_RECIPIENTS {
            DraftProblem::TooManyRecipients
        } else if self.is_private && !self.teams.is_empty() {
            DraftProblem::PrivateToTeam
        } else if is_blank(&self.message) {
            DraftProblem::NoMessage
        } else if self.message.chars().count() > LONGEST_MESSAGE {
            DraftProblem::MessageTooLong
        } else {
            return Ok(());
        })
    }

    fn value_as_named<'a>(&self, programme: &'a Programme) -> Option<&'a CompanyValue> {
        let mut like = programme
            .values_like(self.named_value.as_ref()?)
            .into_iter()
            .filter(|value| !value.retired);
        like.next().filter(|_| like.next().is_none())
    }

    fn team_as_named<'a>(&self, programme: &'a Programme) -> Option<&'a Team> {
        let mut like = programme
            .teams_like(self.named_team.as_ref()?)
            .into_iter()
            .filter(|team| !team.retired);
        like.next().filter(|_| like.next().is_none())
    }
}
