//! What a search offers.

use crate::directory::{MOST_CANDIDATES, Person};
use crate::kudos::Kudos;
use crate::programme::{Team, slug};

/// Whoever gets a row of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Addressee {
    Person(Person),
    Team(Team),
}

impl Addressee {
    pub fn name(&self) -> &String {
        match self {
            Self::Person(person) => &person.name,
            Self::Team(team) => &team.label,
        }
    }

    /// Whether this row is theirs.
    pub fn has(&self, row: &Kudos) -> bool {
        match (self, &row.recipient) {
            (Self::Person(person), Some(member)) => person.login == member.login,
            (Self::Team(team), None) => team.key == row.team,
            _ => false,
        }
    }
}

/// One thing that the user can pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Candidate {
    Person(Person),
    Team(Team),
    /// Names that were typed together, each still to be looked up.
    Listed(Vec<String>),
    /// The addresses of the user's direct reports.
    Reports(Vec<String>),
}

/// How well the candidates answer the text, or why there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// The user must choose.
    #[default]
    Open,
    /// The first is what the text names. No other fit is ever preselected.
    Certain,
    /// Nothing matches, and these come close.
    Near,
    NoManagerInProfile,
    /// The profile has no department, or one that is no team on this wall.
    NoTeamInProfile,
    /// The text names a team, which these lists can't store yet.
    AwaitsUpgrade,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub fit: Fit,
    /// Best first, and perhaps more than are shown.
    pub(super) candidates: Vec<Candidate>,
    /// The directory holds still more.
    pub(super) is_cut_short: bool,
}

impl Found {
    pub(super) fn new(fit: Fit, candidates: Vec<Candidate>) -> Self {
        Self { fit, candidates, is_cut_short: false }
    }

    pub fn shown(&self) -> &[Candidate] {
        self.candidates.get(..MOST_CANDIDATES).unwrap_or(&self.candidates)
    }

    pub fn has_more(&self) -> bool {
        self.is_cut_short || self.candidates.len() > MOST_CANDIDATES
    }

    pub fn certain(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|_| self.fit == Fit::Certain)
    }

    /// The team that the text names, though people may match it too.
    pub(crate) fn named_team(&self) -> Option<&Candidate> {
        match self.candidates.as_slice() {
            [team @ Candidate::Team(_), Candidate::Person(_), ..] if self.fit == Fit::Open => {
                Some(team)
            }
            _ => None,
        }
    }

    pub(super) fn has_namesakes(&self) -> bool {
        let people = self.candidates.iter().filter(|one| matches!(one, Candidate::Person(_)));
        people.count() > 1
    }

    /// Moves a department's people ahead of the other people. A team that leads stays there.
    pub(crate) fn prefer(&mut self, department: &str) {
        let wanted = slug(department);
        let (mut first, mut rest) = (Vec::new(), Vec::new());
        for candidate in std::mem::take(&mut self.candidates) {
            let leads = match &candidate {
                Candidate::Person(person) => {
                    !wanted.is_empty() && slug(&person.department) == wanted
                }
                _ => rest.is_empty(),
            };
            if leads { &mut first } else { &mut rest }.push(candidate);
        }
        first.append(&mut rest);
        self.candidates = first;
    }
}
