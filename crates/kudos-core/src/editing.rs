//! The rules for changing company values and teams.
//!
//! Rows hold keys, so a key never changes, and an item is retired rather than deleted.

use crate::policy::{Policy, Retention};
use crate::programme::{Boards, CompanyValue, Programme, Settings, Team, slug};
use crate::text::is_blank;

/// More would crowd the compose card.
pub const MOST_CURRENT_VALUES: usize = 12;
/// With the retired ones. The settings must fit one cell of a list.
pub const MOST_VALUES: usize = 50;
pub const MOST_TEAMS: usize = 500;
/// Lengths are in Unicode code points.
pub const LONGEST_LABEL: usize = 64;
pub const LONGEST_DESCRIPTION: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("The name is blank. Enter one.")]
    Blank,
    #[error("The name is too long. Use at most {LONGEST_LABEL} characters.")]
    LongLabel,
    #[error("The description is too long. Use at most {LONGEST_DESCRIPTION} characters.")]
    LongDescription,
    #[error("That name is taken, perhaps by a retired item. Choose another.")]
    Taken,
    #[error("At most {MOST_CURRENT_VALUES} values can be in use. Retire one first.")]
    TooManyCurrent,
    #[error("The limit is {0}, with the retired ones. Rename one instead.")]
    TooMany(usize),
    #[error("Another owner has changed this meanwhile. Check both changes, then save again.")]
    ChangedMeanwhile,
}

/// A value, or a team as a value with no icon and no description. A new one has no key yet.
pub type Item = CompanyValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Value,
    Team,
}

/// One owner's unsaved change to one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemEdit {
    pub kind: ItemKind,
    /// As the owner last saw it stored.
    pub opened: Item,
    pub typed: Item,
}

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

/// A row to store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Revision {
    Settings(Settings),
    /// Replaces the team with its key, or else is added.
    Team(Team),
}

impl ItemKind {
    pub fn items(self, programme: &Programme) -> Vec<Item> {
        match self {
            Self::Value => programme.settings.values.clone(),
            Self::Team => programme.teams.iter().map(team_item).collect(),
        }
    }
}

impl ItemEdit {
    pub fn revision(&self, programme: &Programme) -> Result<Revision, Objection> {
        if self.stored(programme).is_some_and(|stored| stored != self.opened) {
            return Err(Objection::ChangedMeanwhile);
        }
        let Item { key, label, retired, .. } = self.typed.clone();
        Ok(match self.kind {
            ItemKind::Value => Revision::Settings(with_value(&programme.settings, &self.typed)?),
            ItemKind::Team => Revision::Team(checked_team(
                &programme.teams,
                &Team { key, label, retired, ..Team::default() },
            )?),
        })
    }

    /// The fields that this owner changed, over what is stored now.
    pub fn rebased(self, programme: &Programme) -> Self {
        match self.stored(programme) {
            Some(stored) => {
                Self { typed: merged(&self.opened, &self.typed, &stored), opened: stored, ..self }
            }
            None => self,
        }
    }

    /// The item that saving this edit left in `programme`.
    pub fn saved(&self, programme: &Programme) -> Option<Item> {
        let label = tidy(&self.typed.label);
        self.kind.items(programme).into_iter().find(|item| item.label == label)
    }

    fn stored(&self, programme: &Programme) -> Option<Item> {
        self.kind.items(programme).into_iter().find(|item| item.key == self.opened.key)
    }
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
        let has = |kind: ItemKind, wanted: &Item| {
            let find =
                |programme| kind.items(programme).into_iter().find(|item| item.key == wanted.key);
            match (find(before), find(latest)) {
                (Some(old), Some(now)) => merged(&old, wanted, &now) == now,
                (old, now) => old.or(now).as_ref() == Some(wanted),
            }
        };
        match self {
            Self::Team(team) => {
                latest.team(&team.key).is_some() && has(ItemKind::Team, &team_item(team))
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
                    && wanted.values.iter().all(|value| has(ItemKind::Value, value))
            }
        }
    }
}

fn team_item(team: &Team) -> Item {
    let Team { key, label, retired, .. } = team.clone();
    Item { key, label, retired, ..Item::default() }
}

fn merged(before: &Item, ours: &Item, theirs: &Item) -> Item {
    Item {
        key: theirs.key.clone(),
        translations: theirs.translations.clone(),
        label: ours_or_theirs(&before.label, &ours.label, &theirs.label),
        icon: ours_or_theirs(&before.icon, &ours.icon, &theirs.icon),
        colour: ours_or_theirs(&before.colour, &ours.colour, &theirs.colour),
        description: ours_or_theirs(&before.description, &ours.description, &theirs.description),
        retired: ours_or_theirs(&before.retired, &ours.retired, &theirs.retired),
    }
}

/// Whether our change, if we made one, is what is stored now.
fn is_kept<T: PartialEq>(before: &T, ours: &T, now: &T) -> bool {
    ours == before || ours == now
}

fn ours_or_theirs<T: Clone + PartialEq>(before: &T, ours: &T, theirs: &T) -> T {
    if ours == before { theirs } else { ours }.clone()
}

/// `settings` with `value` in place of the one that has its key. An empty key means a new value.
pub fn with_value(settings: &Settings, value: &CompanyValue) -> Result<Settings, Objection> {
    let names: Vec<_> = settings.values.iter().map(|known| (&*known.key, &*known.label)).collect();
    let (key, label) = name(&names, &value.key, &value.label, MOST_VALUES)?;
    let description = tidy(&value.description);
    if description.chars().count() > LONGEST_DESCRIPTION {
        return Err(Objection::LongDescription);
    }

    let value = CompanyValue { key, label, description, ..value.clone() };
    let mut changed = settings.clone();
    match changed.values.iter_mut().find(|known| known.key == value.key) {
        Some(known) => *known = value,
        None => changed.values.push(value),
    }
    let current = |of: &Settings| of.values.iter().filter(|value| !value.retired).count();
    if current(&changed) > current(settings).max(MOST_CURRENT_VALUES) {
        return Err(Objection::TooManyCurrent);
    }
    Ok(changed)
}

/// `team` as it may be stored among `teams`. An empty key means a new team.
pub fn checked_team(teams: &[Team], team: &Team) -> Result<Team, Objection> {
    let names: Vec<_> = teams.iter().map(|known| (&*known.key, &*known.label)).collect();
    let (key, label) = name(&names, &team.key, &team.label, MOST_TEAMS)?;
    Ok(Team { key, label, ..team.clone() })
}

/// The key and the label to store, given those of the `known` items.
fn name(
    known: &[(&str, &str)],
    key: &str,
    label: &str,
    most: usize,
) -> Result<(String, String), Objection> {
    let label = tidy(label);
    let look = appearance(&label);
    if label.is_empty() {
        Err(Objection::Blank)
    } else if label.chars().count() > LONGEST_LABEL {
        Err(Objection::LongLabel)
    } else if known.iter().any(|other| other.0 != key && appearance(other.1) == look) {
        Err(Objection::Taken)
    } else if !key.is_empty() {
        Ok((key.to_owned(), label))
    } else if known.len() >= most {
        Err(Objection::TooMany(most))
    } else {
        Ok((free_key(known, &label), label))
    }
}

/// A renamed item keeps the key of its first label, which a new item must not inherit.
fn free_key(known: &[(&str, &str)], label: &str) -> String {
    let stem = Some(slug(label)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "item".into());
    let (mut key, mut number) = (stem.clone(), 1);
    while known.iter().any(|(taken, _)| taken.to_lowercase() == key) {
        number += 1;
        key = format!("{stem}-{number}");
    }
    key
}

/// Two names that differ only in case or in invisible characters are one name.
fn appearance(label: &str) -> String {
    let is_visible = |letter: &char| *letter == ' ' || !is_blank(letter.encode_utf8(&mut [0; 4]));
    tidy(&label.to_lowercase().chars().filter(is_visible).collect::<String>())
}

fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !is_blank(word)).collect::<Vec<_>>().join(" ")
}
