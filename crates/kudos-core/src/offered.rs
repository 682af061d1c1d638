//! Which teams and values the filters offer.
//!
//! A retired one has its history, so it stays, unless an owner's check found it on no kudos. An
//! import or a restore can outdate that check, so what the ledger has met overrules it.

use crate::ledger::Ledger;
use crate::programme::{CompanyValue, Programme, Team};

pub fn teams<'a>(programme: &'a Programme, ledger: Option<&Ledger>) -> Vec<&'a Team> {
    let is_offered = |team: &&Team| {
        !(team.retired && programme.never_used.teams.contains(&team.key))
            || ledger.is_some_and(|ledger| ledger.has_met(&team.key, |credit| credit.team))
    };
    programme.teams.iter().filter(is_offered).collect()
}

pub fn values<'a>(programme: &'a Programme, ledger: Option<&Ledger>) -> Vec<&'a CompanyValue> {
    let is_offered = |value: &&CompanyValue| {
        !(value.retired && programme.never_used.values.contains(&value.key))
            || ledger.is_some_and(|ledger| ledger.has_met(&value.key, |credit| credit.value))
    };
    programme.settings.values.iter().filter(is_offered).collect()
}
