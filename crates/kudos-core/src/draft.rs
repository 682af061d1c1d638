//! A kudos being written.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::directory::Person;
use crate::kudos::Kudos;
use crate::programme::Programme;

/// In code points.
pub const LONGEST_MESSAGE: usize = 500;
pub const MOST_RECIPIENTS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Draft {
    /// Random, from `[0-9a-z]`. It makes every attempt to send this draft write the same keys.
    pub id: String,
    pub recipients: Vec<Recipient>,
    /// Names from the tool's arguments that are not yet a person.
    pub unresolved: Vec<String>,
    pub message: String,
    /// A value's key, or empty.
    pub value: String,
    /// A send has begun, so rows may exist.
    pub attempted: bool,
    /// Copilot was asked for a better version, which comes as a new card.
    pub superseded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Recipient {
    pub person: Person,
    /// A team's key, or empty for none. `None` leaves it to the person's department.
    pub team: Option<String>,
}

impl Recipient {
    /// The key of the team that this recipient is credited to, or empty for none.
    pub fn team_key<'a>(&'a self, programme: &'a Programme) -> &'a str {
        let team = match &self.team {
            Some(key) => programme.team(key),
            None => programme.team_named(&self.person.department),
        };
        team.filter(|team| !team.retired).map_or("", |team| &team.key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftProblem {
    #[error("Choose who “{0}” is, or leave them out.")]
    Unresolved(String),
    #[error("Choose who to thank.")]
    NoRecipient,
    #[error("One kudos can thank at most {MOST_RECIPIENTS} people. Remove some.")]
    TooManyRecipients,
    #[error("You can't give kudos to yourself.")]
    ToOneself,
    #[error("Write a message.")]
    NoMessage,
    #[error("Shorten the message to {LONGEST_MESSAGE} characters.")]
    MessageTooLong,
    #[error("Choose a company value.")]
    NoValue,
}

impl Draft {
    /// Adds a recipient, unless they are there already.
    pub fn add(&mut self, person: Person, team: Option<String>) {
        if self.recipients.iter().all(|recipient| recipient.person.login != person.login) {
            self.recipients.push(Recipient { person, team });
        }
    }

    /// Whether a stored row has this draft's words and value.
    pub fn reads_as(&self, row: &Kudos) -> bool {
        row.message == self.message.trim() && row.value == self.value
    }

    pub fn is_blank(&self) -> bool {
        self.recipients.is_empty() && self.unresolved.is_empty() && self.message.is_empty()
    }

    /// The first thing, in reading order, that keeps this draft from being sent.
    pub fn check(&self, programme: &Programme) -> Result<(), DraftProblem> {
        Err(if let Some(name) = self.unresolved.first() {
            DraftProblem::Unresolved(name.clone())
        } else if self.recipients.is_empty() {
            DraftProblem::NoRecipient
        } else if self.recipients.len() > MOST_RECIPIENTS {
            DraftProblem::TooManyRecipients
        } else if self.message.trim().is_empty() {
            DraftProblem::NoMessage
        } else if self.message.chars().count() > LONGEST_MESSAGE {
            DraftProblem::MessageTooLong
        } else if programme.value(&self.value).is_none_or(|value| value.retired) {
            DraftProblem::NoValue
        } else {
            return Ok(());
        })
    }
}

// Every card links the parser for `Value`. Derived parsers for these three types would come on top.
impl TryFrom<Value> for Draft {
    type Error = &'static str;

    fn try_from(saved: Value) -> Result<Self, Self::Error> {
        let list =
            |name: &str| saved[name].as_array().map(Vec::as_slice).unwrap_or_default().iter();
        Ok(Self {
            id: saved["id"].as_str().ok_or("a draft needs an id")?.into(),
            recipients: list("recipients").map(saved_recipient).collect(),
            unresolved: list("unresolved").map(text).collect(),
            message: text(&saved["message"]),
            value: text(&saved["value"]),
            attempted: saved["attempted"] == true,
            superseded: saved["superseded"] == true,
        })
    }
}

fn saved_recipient(saved: &Value) -> Recipient {
    let field = |name: &str| text(&saved["person"][name]);
    let person = Person {
        login: field("login"),
        name: field("name"),
        email: field("email"),
        title: field("title"),
        department: field("department"),
        is_guest: saved["person"]["is_guest"] == true,
    };
    Recipient { person, team: saved["team"].as_str().map(String::from) }
}

fn text(saved: &Value) -> String {
    saved.as_str().unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_draft_comes_back_whole() {
        let person = Person {
            login: "login".into(),
            name: "name".into(),
            email: "email".into(),
            title: "title".into(),
            department: "department".into(),
            is_guest: true,
        };
        let teams = [None, Some(String::new()), Some("team".into())];
        let draft = Draft {
            id: "id".into(),
            recipients: teams.map(|team| Recipient { person: person.clone(), team }).into(),
            unresolved: vec!["unresolved".into()],
            message: "message".into(),
            value: "value".into(),
            attempted: true,
            superseded: true,
        };
        let saved = serde_json::to_string(&draft).unwrap();
        assert_eq!(serde_json::from_str::<Draft>(&saved).unwrap(), draft);
        assert!(serde_json::from_str::<Draft>("[]").is_err());
    }
}
