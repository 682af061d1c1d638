//! What a site has, and how that differs from the blueprint. Nothing here writes.

use futures::future::try_join_all;
use kudos_core::programme::Settings;
use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use super::blueprint::{Access, Column, LISTS, ListPlan, MARK};
use super::catalogue::SettingsRow;
use super::rights::{self, Grant, Level, Principal, SiteRights};
use super::{SetupError, collection, found};
use crate::lists;
use crate::site::Site;

/// Something that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Our permission level is missing, or its rights have been changed.
    Level,
    List(&'static str, Flaw),
    StaffUnknown,
    /// They are missing or damaged.
    Settings,
    /// The compose card names other readers than the group that can read.
    Audience,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    Inherits,
    Searchable,
    ItemSecurity,
    ColumnMissing(&'static Column),
    ColumnOptions(&'static Column),
    /// Set-up can't mend this without losing what the column holds.
    ColumnType(&'static Column),
    Lacks(Grant),
    Excess(Grant),
}

pub struct Survey {
    pub(super) rights: SiteRights,
    /// In the order of the blueprint.
    pub(super) lists: Vec<ListSurvey>,
    pub(super) settings: Option<SettingsRow>,
}

pub(super) struct ListSurvey {
    pub plan: &'static ListPlan,
    /// Null for a missing list.
    properties: Value,
    fields: Vec<Value>,
    /// Empty while it inherits.
    grants: Vec<Grant>,
}

impl Survey {
    /// Fails wherever set-up must not go on: for somebody who is no owner, at a list that we didn't
    /// create, and at a newer format.
    pub async fn take(site: &Site) -> Result<Self, SetupError> {
        rights::require_owner(site).await?;
        let lists = try_join_all(LISTS.iter().map(|plan| ListSurvey::take(site, plan))).await?;
        let settings = found(SettingsRow::read(site).await)?.flatten();
        if settings.as_ref().is_some_and(|row| row.settings() == Err(StoreError::NewerFormat)) {
            return Err(StoreError::NewerFormat.into());
        }
        Ok(Self { rights: SiteRights::read(site).await?, lists, settings })
    }

    /// `None` where they are missing or damaged.
    pub fn settings(&self) -> Option<Settings> {
        self.settings.as_ref()?.settings().ok()
    }

    /// The stored zone's name, even where the rest of the settings is damaged.
    pub fn time_zone(&self) -> Option<String> {
        let stored: Value = serde_json::from_str(&self.settings.as_ref()?.stored).ok()?;
        stored["timeZone"].as_str().map(str::to_owned)
    }

    /// Whether a wall has been in use here, whatever has become of its settings.
    pub fn has_history(&self) -> bool {
        let has_kudos = |list: &ListSurvey| {
            list.plan.name == lists::KUDOS && list.properties["ItemCount"].as_u64() > Some(0)
        };
        self.settings.is_some() || self.lists.iter().any(has_kudos)
    }

    /// Of those who hold the staff's rights, the one that the settings name, or else the only one.
    pub fn staff(&self) -> Option<&Principal> {
        let mut holders: Vec<&Principal> = Vec::new();
        for list in &self.lists {
            let level = list.staff_level(&self.rights).map(|level| level.id);
            let held = list.grants.iter().filter(|grant| Some(grant.level.id) == level);
            holders.extend(held.map(|grant| &grant.to));
        }
        let only =
            |holders: &[&'_ Principal]| holders.windows(2).all(|pair| pair[0].id == pair[1].id);
        if let Some(Settings { audience, .. }) = self.settings()
            && holders.iter().any(|holder| holder.name == audience)
        {
            holders.retain(|holder| holder.name == audience);
        }
        holders.first().copied().filter(|_| only(&holders))
    }

    /// Empty when all is well.
    pub fn findings(&self) -> Vec<Finding> {
        let (staff, settings) = (self.staff(), self.settings());
        let misnamed = staff
            .zip(settings.as_ref())
            .is_some_and(|(staff, settings)| staff.name != settings.audience);
        let general = [
            (!self.rights.has_sound_contributor()).then_some(Finding::Level),
            staff.is_none().then_some(Finding::StaffUnknown),
            settings.is_none().then_some(Finding::Settings),
            misnamed.then_some(Finding::Audience),
        ];
        let of_lists = self.lists.iter().flat_map(|list| {
            let flaws = list.flaws(&self.rights, staff);
            flaws.into_iter().map(|flaw| Finding::List(list.plan.name, flaw))
        });
        general.into_iter().flatten().chain(of_lists).collect()
    }
}

impl ListSurvey {
    pub async fn take(site: &Site, plan: &'static ListPlan) -> Result<Self, SetupError> {
        const PROPERTIES: &str =
            "Description,ItemCount,NoCrawl,ReadSecurity,WriteSecurity,HasUniqueRoleAssignments";
        let path = lists::path(plan.name);
        let properties = found(site.get(&format!("{path}?$select={PROPERTIES}")).await)?;
        let properties = properties.unwrap_or_default();
        let mut list = Self { plan, properties, fields: Vec::new(), grants: Vec::new() };
        if list.exists() {
            if list.properties["Description"] != MARK {
                return Err(SetupError::ForeignList(plan.name));
            }
            list.fields = fields(site, &path).await?;
        }
        if list.has_own_rights() {
            list.grants = rights::grants(site, &path).await?;
        }
        Ok(list)
    }

    pub fn exists(&self) -> bool {
        !self.properties.is_null()
    }

    pub fn has_own_rights(&self) -> bool {
        self.properties["HasUniqueRoleAssignments"] == true
    }

    /// In a safe order for mending: the owners get in before anybody is put out, and the staff only
    /// once the list is ready for them.
    pub fn flaws(&self, rights: &SiteRights, staff: Option<&Principal>) -> Vec<Flaw> {
        if !self.exists() {
            return vec![Flaw::Missing];
        }
        let grant = |to: &Principal, level: &Level| Grant { to: to.clone(), level: level.clone() };
        let for_owners: Vec<_> =
            rights.owners.iter().map(|owner| grant(owner, &rights.full_control)).collect();
        let for_staff =
            staff.zip(self.staff_level(rights)).map(|(staff, level)| grant(staff, level));
        let lacking = |wanted: &[Grant]| -> Vec<Flaw> {
            let absent = wanted
                .iter()
                .filter(|grant| self.has_own_rights() && !grant.is_among(&self.grants));
            absent.cloned().map(Flaw::Lacks).collect()
        };
        let excess = self
            .grants
            .iter()
            .filter(|held| !held.is_among(&for_owners) && !held.is_among(for_staff.as_slice()));
        let security = ["ReadSecurity", "WriteSecurity"].map(|name| self.properties[name].as_u64());

        let mut flaws = Vec::from_iter((!self.has_own_rights()).then_some(Flaw::Inherits));
        flaws.extend(lacking(&for_owners));
        flaws.extend(excess.cloned().map(Flaw::Excess));
        flaws.extend((self.properties["NoCrawl"] != true).then_some(Flaw::Searchable));
        flaws.extend(
            (security != self.plan.access.item_security().map(Some)).then_some(Flaw::ItemSecurity),
        );
        flaws.extend(self.plan.columns.iter().filter_map(|column| self.column_flaw(column)));
        flaws.extend(lacking(for_staff.as_slice()));
        flaws
    }

    fn column_flaw(&self, column: &'static Column) -> Option<Flaw> {
        match self.fields.iter().find(|field| field["InternalName"] == column.name) {
            None => Some(Flaw::ColumnMissing(column)),
            Some(field) if field["TypeAsString"] != column.kind => Some(Flaw::ColumnType(column)),
            Some(field) => (!column.describes(field)).then_some(Flaw::ColumnOptions(column)),
        }
    }

    fn staff_level<'a>(&self, rights: &'a SiteRights) -> Option<&'a Level> {
        match self.plan.access {
            Access::Read => Some(&rights.read),
            Access::WriteOwn | Access::OwnOnly => rights.contributor.as_ref(),
        }
    }
}

async fn fields(site: &Site, list_path: &str) -> StoreResult<Vec<Value>> {
    const PROPERTIES: &str =
        "InternalName,TypeAsString,Required,Indexed,EnforceUniqueValues,RichText";
    collection(site, &format!("{list_path}/fields?$select={PROPERTIES}")).await
}
