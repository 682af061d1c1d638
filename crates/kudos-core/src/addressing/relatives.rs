//! "My manager" and "my team".

use super::found::{Candidate, Fit, Found};
use super::wording::Relation;
use crate::directory::{Directory, NameQuery};
use crate::programme::Programme;
use crate::store::StoreResult;

/// What the organisation records of the user. Unknown details are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub department: String,
    /// People are given by their sign-in names.
    pub manager: String,
    pub reports: Vec<String>,
}

pub async fn relatives(
    relation: Relation,
    profile: &Profile,
    directory: &dyn Directory,
    programme: Option<&Programme>,
) -> StoreResult<Found> {
    match relation {
        Relation::Manager => manager(&profile.manager, directory).await,
        Relation::Team => Ok(team(profile, programme)),
    }
}

async fn manager(address: &str, directory: &dyn Directory) -> StoreResult<Found> {
    let people = match NameQuery::parse(address) {
        Some(query) => directory.search(&query).await?.people,
        None => Vec::new(),
    };
    // A profile can go on naming a manager who has left.
    Ok(match people.into_iter().find(|person| person.has_address(address)) {
        Some(person) => Found::new(Fit::Certain, vec![Candidate::Person(person)]),
        None => Found::new(Fit::NoManagerInProfile, Vec::new()),
    })
}

/// Somebody with direct reports may mean those, so they are always asked.
fn team(profile: &Profile, programme: Option<&Programme>) -> Found {
    let own = programme.and_then(|programme| programme.team_of_department(&profile.department));
    let own = own.filter(|team| !team.retired);
    let is_upgraded = programme.is_some_and(|programme| programme.is_upgraded);
    let mut candidates = Vec::new();
    candidates.extend(own.filter(|_| is_upgraded).cloned().map(Candidate::Team));
    if !profile.reports.is_empty() {
        candidates.push(Candidate::Reports(profile.reports.clone()));
        return Found::new(Fit::Open, candidates);
    }
    let fit = match own {
        None => Fit::NoTeamInProfile,
        Some(_) if is_upgraded => Fit::Certain,
        Some(_) => Fit::AwaitsUpgrade,
    };
    Found::new(fit, candidates)
}
