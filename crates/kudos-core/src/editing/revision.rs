//! What an owner's save changes, and how to tell that it is stored.

use super::three_way::ThreeWay;
use crate::policy::{Policy, Retention};
use crate::programme::{Boards, CompanyValue, Programme, Settings, Team};

/// One owner's unsaved choices. `None` is whatever is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsEdit {
    pub boards: Option<Boards>,
    pub opens_pages: Option<bool>,
    pub offers_my_team: Option<bool>,
    pub retention: Option<Option<Retention>>,
    pub time_zone: Option<String>,
    pub tells_in_teams: Option<bool>,
    pub page: Option<String>,
    pub links_open_teams: Option<bool>,
    pub teams_app: Option<String>,
}

/// A change to store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Revision {
    Settings(Settings),
    /// Replaces the team with its key, or else is added.
    Team(Team),
    /// The same for each of them.
    Teams(Vec<Team>),
    /// By their keys. No kudos is rewritten.
    Merge {
        from: String,
        into: String,
    },
    /// Undoes the merge of the team with this key.
    Separate(String),
    /// With the teams that they have absorbed.
    DeleteTeams(Vec<String>),
}

impl SettingsEdit {
    pub fn over(&self, stored: &Settings) -> Settings {
        Settings {
            boards: self.boards.unwrap_or(stored.boards),
            policy: Policy {
                opens_pages: self.opens_pages.unwrap_or(stored.policy.opens_pages),
                offers_my_team: self.offers_my_team.unwrap_or(stored.policy.offers_my_team),
                retention: self.retention.unwrap_or(stored.policy.retention),
            },
            time_zone: self.time_zone.as_ref().unwrap_or(&stored.time_zone).clone(),
            tells_in_teams: self.tells_in_teams.unwrap_or(stored.tells_in_teams),
            page: self.page.as_ref().unwrap_or(&stored.page).clone(),
            links_open_teams: self.links_open_teams.unwrap_or(stored.links_open_teams),
            teams_app: self.teams_app.as_ref().unwrap_or(&stored.teams_app).clone(),
            ..stored.clone()
        }
    }

    /// Drops the choices that are `stored` already, so that they can't undo a later change.
    pub fn keep_changes(&mut self, stored: &Settings) {
        self.boards.take_if(|boards| *boards == stored.boards);
        self.opens_pages.take_if(|opens| *opens == stored.policy.opens_pages);
        self.offers_my_team.take_if(|offers| *offers == stored.policy.offers_my_team);
        self.retention.take_if(|period| *period == stored.policy.retention);
        self.time_zone.take_if(|zone| *zone == stored.time_zone);
        self.tells_in_teams.take_if(|tells| *tells == stored.tells_in_teams);
        self.page.take_if(|page| *page == stored.page);
        self.links_open_teams.take_if(|opens| *opens == stored.links_open_teams);
        self.teams_app.take_if(|app| *app == stored.teams_app);
    }
}

impl Revision {
    /// Whether `latest` has all that this changed in `before`, whatever else has changed since.
    pub fn is_in(&self, before: &Programme, latest: &Programme) -> bool {
        let has_team = |team: &Team| {
            latest.team(&team.key).is_some() && has(&before.teams, team, &latest.teams)
        };
        let heir = |key: &str| latest.team(key).map(|team| team.key.as_str());
        match self {
            Self::Team(team) => has_team(team),
            Self::Teams(teams) => teams.iter().all(has_team),
            Self::Merge { from, into } => heir(from).is_some() && heir(from) == heir(into),
            Self::Separate(key) => heir(key) == Some(key),
            Self::DeleteTeams(keys) => {
                keys.iter().flat_map(|key| before.keys_under(key)).all(|key| heir(&key).is_none())
            }
            Self::Settings(wanted) => {
                let (old, now) = (&before.settings, &latest.settings);
                let [was, ours, is] = [old, wanted, now].map(|settings| settings.policy);
                is_kept(&old.boards, &wanted.boards, &now.boards)
                    && is_kept(&was.opens_pages, &ours.opens_pages, &is.opens_pages)
                    && is_kept(&was.offers_my_team, &ours.offers_my_team, &is.offers_my_team)
                    && is_kept(&was.retention, &ours.retention, &is.retention)
                    && is_kept(&old.time_zone, &wanted.time_zone, &now.time_zone)
                    && is_kept(&old.tells_in_teams, &wanted.tells_in_teams, &now.tells_in_teams)
                    && is_kept(&old.page, &wanted.page, &now.page)
                    && is_kept(
                        &old.links_open_teams,
                        &wanted.links_open_teams,
                        &now.links_open_teams,
                    )
                    && is_kept(&old.teams_app, &wanted.teams_app, &now.teams_app)
                    && has_values(&old.values, &wanted.values, &now.values)
            }
        }
    }
}

/// Whether what `wanted` changed among `before` is in `now`.
fn has<T: ThreeWay>(before: &[T], wanted: &T, now: &[T]) -> bool {
    match (T::among(before, wanted.key()), T::among(now, wanted.key())) {
        (Some(old), Some(now)) => T::merged(old, wanted, now) == *now,
        (old, now) => old.or(now) == Some(wanted),
    }
}

/// The same for each value, and for their order and any that were deleted.
fn has_values(before: &[CompanyValue], wanted: &[CompanyValue], now: &[CompanyValue]) -> bool {
    let is_in = |all, value: &CompanyValue| CompanyValue::among(all, &value.key).is_some();
    let order = |values: &[CompanyValue]| -> Vec<String> {
        let lasting = |value: &&_| [before, wanted, now].iter().all(|all| is_in(all, value));
        values.iter().filter(lasting).map(|value| value.key.clone()).collect()
    };
    wanted.iter().all(|value| has(before, value, now))
        && before.iter().all(|value| is_in(wanted, value) || !is_in(now, value))
        && is_kept(&order(before), &order(wanted), &order(now))
}

/// Whether our change, if we made one, is what is stored now.
fn is_kept<T: PartialEq>(before: &T, ours: &T, now: &T) -> bool {
    ours == before || ours == now
}
