//! What a site has, and how that differs from the schema. Nothing here writes.

use futures::future::{join_all, try_join_all};
use kudos_core::keys::RowId;
use kudos_core::programme::Settings;
use kudos_core::store::StoreError;
use kudos_schema::{FORMAT, LISTS};

use super::SetupError;
use super::catalogue::SettingsRow;
use super::flaws::Flaw;
use super::list_survey::{ListSurvey, site_lists};
use super::ownership::require_control;
use super::reach::{self, Obstacle};
use super::recovery::Remains;
use super::rights::{CONTRIBUTOR, Principal, READER, SiteRights};
use super::upgrade::keying;
use crate::lists;
use crate::site::Site;

/// Something that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Our permission level of this name is missing, or its rights have been changed.
    Level(&'static str),
    /// The site's Read level, which staff hold on two lists, allows more or less than reading.
    ReadLevel,
    List(&'static str, Flaw),
    StaffUnknown,
    StaffShutOut(Obstacle),
    /// They are missing or damaged.
    Settings,
    /// The compose card names other readers than those who can read.
    Audience,
    /// These kudos would be missing from a person's own, as after an edit by hand or a restore.
    Keys(Vec<RowId>),
}

impl Finding {
    pub fn can_be_mended(&self) -> bool {
        !matches!(self, Self::List(_, flaw) if !flaw.can_be_mended())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// The same few requests, however long the lists are.
    Lists,
    Rows,
}

pub struct Survey {
    pub(super) rights: SiteRights,
    /// What the site is held to. What a later format brings is for the upgrade, and is no finding.
    pub(super) format: u64,
    /// Those of that format, in the order of the schema.
    pub(super) lists: Vec<ListSurvey>,
    pub(super) settings: Option<SettingsRow>,
    pub(super) remains: Remains,
    /// Empty unless the survey is of [`Depth::Rows`].
    pub(super) wrongly_keyed: Vec<RowId>,
    obstacle: Option<Obstacle>,
}

impl Survey {
    /// Fails wherever set-up must not go on: for somebody who is no owner, at a list that we didn't
    /// create, and at a newer format.
    pub async fn take(site: &Site, depth: Depth) -> Result<Self, SetupError> {
        require_control(site).await?;
        let all = site_lists(site).await?;
        let (mut lists, mut later_failure) = (Vec::new(), None);
        let each_list = LISTS.map(|plan| ListSurvey::take(site, &all, plan, FORMAT));
        for (plan, outcome) in LISTS.iter().zip(join_all(each_list).await) {
            match outcome {
                Ok(list) => lists.push(list),
                // That matters only if the site turns out to be in the list's format.
                Err(
                    error @ (SetupError::ForeignList(_) | SetupError::Store(StoreError::NoAccess)),
                ) if plan.since > 1 => later_failure = Some(error),
                Err(error) => return Err(error),
            }
        }
        for list in &lists {
            // The survey can find a list that the cards can't, and the settings are read through it.
            site.pin_list(list.plan.name, list.exists().then(|| list.path()));
        }
        let settings = SettingsRow::read(site).await?;
        let remains = match settings.as_ref().map(|row| (row, row.settings())) {
            Some((_, Err(StoreError::NewerFormat))) => return Err(StoreError::NewerFormat.into()),
            Some((row, Err(_))) => Remains::of(site, row).await?,
            _ => Remains::default(),
        };
        let rights = SiteRights::read(site).await?;
        let mut survey = Self {
            format: FORMAT,
            rights,
            lists,
            settings,
            remains,
            wrongly_keyed: Vec::new(),
            obstacle: None,
        };
        let format = match survey.settings.as_ref().and_then(SettingsRow::format) {
            Some(stored) => stored,
            None if survey.has_history() => survey.remains.format(site, &survey.lists).await?,
            None => FORMAT,
        };
        if let Some(error) = later_failure.filter(|_| format > 1) {
            return Err(error);
        }
        survey.format = format;
        survey.lists.retain(|list| list.plan.since <= format);
        survey.lists.iter_mut().for_each(|list| list.format = format);
        if depth == Depth::Rows {
            try_join_all(survey.lists.iter_mut().map(|list| list.look_at_rows(site))).await?;
            if survey.can_be_keyed() {
                survey.wrongly_keyed = keying::wrongly_trusted(site).await?;
            }
        }
        if let Some(staff) = survey.staff() {
            survey.obstacle = reach::obstacle(site, &survey.rights, staff).await?;
        }
        Ok(survey)
    }

    /// Whether the site has all that keying the kudos reads and writes.
    pub(super) fn can_be_keyed(&self) -> bool {
        self.format > 1 && self.settings.is_some() && self.has_key_columns()
    }

    pub(super) fn has_key_columns(&self) -> bool {
        let Some(kudos) = self.list(lists::KUDOS) else { return false };
        keying::COLUMNS.iter().all(|column| kudos.has_column(column))
    }

    /// `None` where they are missing or damaged.
    pub fn settings(&self) -> Option<Settings> {
        self.settings.as_ref()?.settings().ok()
    }

    /// The stored zone's name, even where the rest of the settings is damaged.
    pub fn time_zone(&self) -> Option<String> {
        self.settings()
            .map(|settings| settings.time_zone)
            .or_else(|| self.remains.time_zone.clone())
    }

    /// Whether a wall has been in use here, whatever has become of its settings.
    pub fn has_history(&self) -> bool {
        self.settings.is_some() || self.list(lists::KUDOS).is_some_and(|list| list.item_count() > 0)
    }

    /// The lists that a wall in use has lost. Their rows may still be in the recycle bin.
    pub fn lost_lists(&self) -> Vec<&'static str> {
        let lost = self.lists.iter().filter(|list| !list.exists() && self.has_history());
        lost.map(|list| list.plan.name).collect()
    }

    /// Of those who hold the staff's rights, the one that the settings name, or else the only one.
    pub fn staff(&self) -> Option<&Principal> {
        let mut holders: Vec<&Principal> = Vec::new();
        for list in &self.lists {
            let level = list.staff_level(&self.rights).map(|level| level.id);
            let held = list.grants.iter().filter(|grant| Some(grant.level.id) == level);
            holders.extend(held.map(|grant| &grant.to));
        }
        if let Some(Settings { audience, other_readers, .. }) = self.settings() {
            // Whoever is named only among the other readers is on their way out.
            holders.retain(|holder| !other_readers.contains(&holder.name));
            if holders.iter().any(|holder| holder.name == audience) {
                holders.retain(|holder| holder.name == audience);
            }
        }
        holders.first().copied().filter(|first| holders.iter().all(|holder| holder.id == first.id))
    }

    /// The names of all who can read some kudos, but for the site's owners and `audience`.
    pub fn readers_besides(&self, audience: &str) -> Vec<String> {
        let Some(kudos) = self.list(lists::KUDOS) else { return Vec::new() };
        let on_list = if kudos.has_own_rights() { &kudos.grants } else { &self.rights.grants };
        let grants = on_list.iter().chain(kudos.rows.iter().flat_map(|(_, grants)| grants));
        let is_owner =
            |reader: &Principal| self.rights.owners.iter().any(|owner| owner.id == reader.id);
        let mut names: Vec<_> = grants
            .filter(|grant| {
                grant.level.shows_rows() && !is_owner(&grant.to) && grant.to.name != audience
            })
            .map(|grant| grant.to.name.clone())
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Empty when all is well.
    pub fn findings(&self) -> Vec<Finding> {
        let (staff, settings) = (self.staff(), self.settings());
        let misnames_readers = staff.zip(settings.as_ref()).is_some_and(|(staff, settings)| {
            let others = self.readers_besides(&settings.audience);
            staff.name != settings.audience
                || settings.other_readers.iter().any(|named| !others.contains(named))
        });
        let reader = match self.rights.level(&READER) {
            Some(_) => Finding::Level(READER.name),
            None => Finding::ReadLevel,
        };
        let general = [
            (!self.rights.is_sound(&CONTRIBUTOR)).then_some(Finding::Level(CONTRIBUTOR.name)),
            (!self.rights.has_sound_reader()).then_some(reader),
            staff.is_none().then_some(Finding::StaffUnknown),
            self.obstacle.map(Finding::StaffShutOut),
            settings.is_none().then_some(Finding::Settings),
            misnames_readers.then_some(Finding::Audience),
            (!self.wrongly_keyed.is_empty()).then(|| Finding::Keys(self.wrongly_keyed.clone())),
        ];
        let of_lists = self.lists.iter().flat_map(|list| {
            let flaws = list.flaws(&self.rights, staff);
            flaws.into_iter().map(|flaw| Finding::List(list.plan.name, flaw))
        });
        general.into_iter().flatten().chain(of_lists).collect()
    }

    pub(super) fn list(&self, name: &str) -> Option<&ListSurvey> {
        self.lists.iter().find(|list| list.plan.name == name && list.exists())
    }
}
