//! Which rows a view is about, and what must be read for it.

use crate::keys::{Role, UserId};
use crate::period::Days;
use crate::store::Party;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub days: Days,
    /// The key of a team or of a division.
    pub team: Option<String>,
    pub value: Option<String>,
    pub person: Option<(Role, UserId)>,
    /// The person's team. What others gave it as a whole is among what they received.
    pub own_team: Option<String>,
    pub among: Among,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Among {
    /// All but those that their recipient has hidden.
    #[default]
    Shown,
    /// Those of them that count on the boards.
    OnBoards,
    Hidden,
}

/// The part of a filter that decides what must be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    pub days: Days,
    /// Reading these is enough. Empty where everyone's kudos are needed.
    pub parties: Vec<Party>,
}

impl Filter {
    /// Everyone's kudos on `days`.
    pub const fn on(days: Days) -> Self {
        Self { days, team: None, value: None, person: None, own_team: None, among: Among::Shown }
    }

    pub fn need(&self) -> Need {
        let person = self.person.map(|(role, user)| Party::Person(role, user));
        let team = self.own_team.clone().map(Party::Team);
        Need { days: self.days, parties: person.into_iter().chain(team).collect() }
    }
}
