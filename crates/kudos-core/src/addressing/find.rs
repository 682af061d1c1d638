//! The search that every typed name starts with.

use std::sync::Arc;

use async_trait::async_trait;
use futures::future::join;

use super::found::{Candidate, Fit, Found};
use super::list::{split_entries, split_names};
use super::wording::{Relation, TeamFit, team_fit, words};
use crate::directory::{Matches, NameQuery};
use crate::programme::{Programme, Team};
use crate::store::StoreResult;

/// How many namesakes are asked for, so that those in the giver's department are among them.
const MOST_NAMESAKES: usize = 50;

#[async_trait(?Send)]
pub trait Sources {
    /// [`Directory::search_among`](crate::directory::Directory::search_among).
    async fn people(&self, query: &NameQuery, most: usize) -> StoreResult<Matches>;

    /// Waits for it. `None` where it can't be read.
    async fn programme(&self) -> Option<Arc<Programme>>;

    /// Empty unless the user's profile soon tells.
    async fn own_department(&self) -> String;

    /// [`near_misses`](super::near_misses).
    async fn near_misses(&self, query: &NameQuery) -> StoreResult<Found>;

    /// [`relatives`](super::relatives).
    async fn relatives(&self, relation: Relation) -> StoreResult<Found>;
}

/// The text must already be in NFC.
pub async fn find(typed: &str, sources: &dyn Sources) -> StoreResult<Found> {
    let mut names = split_names(typed);
    if names.len() > 1
        && let Some(programme) = sources.programme().await
    {
        let is_named = |label| matches!(team_fit(&words(typed), label), Some(TeamFit::Named));
        if programme
            .teams
            .iter()
            .any(|team| is_named(&team.label) || was_named(team, &words(typed)))
        {
            names = split_entries(typed);
        }
    }
    if names.len() > 1 {
        return Ok(Found::new(Fit::Certain, vec![Candidate::Listed(names)]));
    }
    let Some(query) = names.first().and_then(|name| NameQuery::parse(name)) else {
        return Ok(Found::default());
    };
    let typed_words = words(&names[0]);
    if let Some(relation) = Relation::named(&typed_words) {
        return sources.relatives(relation).await;
    }

    let (matches, programme) =
        join(sources.people(&query, MOST_NAMESAKES), sources.programme()).await;
    let mut found = with_teams(matches, &typed_words, programme.as_deref())?;
    if found == Found::default() {
        found = sources.near_misses(&query).await?;
    }
    if found.has_namesakes() {
        found.prefer(&sources.own_department().await);
    }
    Ok(found)
}

/// Whether the text names a team that was merged into this one.
fn was_named(team: &Team, typed: &[String]) -> bool {
    team.absorbed.iter().any(|old| matches!(team_fit(typed, &old.label), Some(TeamFit::Named)))
}

/// Teams that the text names come before the people, and those that it only begins after them.
fn with_teams(
    matches: StoreResult<Matches>,
    typed: &[String],
    programme: Option<&Programme>,
) -> StoreResult<Found> {
    let (mut named, mut begun) = (Vec::new(), Vec::new());
    for team in programme.iter().flat_map(|programme| &programme.teams) {
        let fit = if was_named(team, typed) {
            Some(TeamFit::Named)
        } else {
            team_fit(typed, &team.label)
        };
        match fit.filter(|_| !team.retired) {
            Some(TeamFit::Named) => named.push(Candidate::Team(team.clone())),
            Some(TeamFit::Begun) => begun.push(Candidate::Team(team.clone())),
            None => {}
        }
    }
    let (mut fit, teams_named) = (Fit::Open, named.len());
    if programme.is_some_and(|programme| !programme.is_upgraded) {
        if !named.is_empty() && matches.as_ref().is_ok_and(|found| found.people.is_empty()) {
            fit = Fit::AwaitsUpgrade;
        }
        named.clear();
        begun.clear();
    }
    let mut is_cut_short = false;
    match matches {
        Ok(Matches { people, more }) => {
            is_cut_short = more;
            let is_only_one = teams_named + people.len() == 1;
            for person in people {
                named.push(Candidate::Person(person));
            }
            if is_only_one && !named.is_empty() {
                fit = Fit::Certain;
            }
        }
        Err(error) if named.is_empty() => return Err(error),
        // The team can be offered, but a person might have had its name.
        Err(_) => {}
    }
    named.append(&mut begun);
    Ok(Found { fit, candidates: named, is_cut_short })
}
