//! Permission levels, and who holds them.

use kudos_core::store::{StoreError, StoreResult};
use serde_json::{Value, json};

use super::{SetupError, collection};
use crate::rows::text;
use crate::site::Site;

pub const CONTRIBUTOR: &str = "Kudos Wall Contributor";

const ADD_LIST_ITEMS: u64 = 1 << 1;
const DELETE_LIST_ITEMS: u64 = 1 << 3;
const MANAGE_PERMISSIONS: u64 = 1 << 25;
/// SharePoint's own Read level. The site's copy of it can be edited, so that is no model.
const READ: u64 = (176 << 32) | 138_612_833;
const CONTRIBUTOR_RIGHTS: u64 = READ | ADD_LIST_ITEMS | DELETE_LIST_ITEMS;

/// Values of `RoleTypeKind`, which unlike a level's name is the same in every language.
const READER: u64 = 2;
const ADMINISTRATOR: u64 = 5;

/// A user or a group of the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Principal {
    pub id: u64,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub(super) id: u64,
    kind: u64,
    rights: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant {
    pub to: Principal,
    pub level: Level,
}

/// What a site has that the lists' rights are made from.
#[derive(Clone, Debug)]
pub(super) struct SiteRights {
    /// Whoever may change the site's permissions, and so could take any list anyway.
    pub owners: Vec<Principal>,
    pub full_control: Level,
    pub read: Level,
    pub contributor: Option<Level>,
}

impl Principal {
    pub(super) fn read(principal: &Value) -> StoreResult<Self> {
        let id = principal["Id"].as_u64().ok_or_else(|| lacking("a group's number"))?;
        Ok(Self { id, name: text(&principal["Title"]) })
    }
}

impl Level {
    fn read(level: &Value) -> Option<Self> {
        Some(Self {
            id: level["Id"].as_u64()?,
            name: text(&level["Name"]),
            kind: level["RoleTypeKind"].as_u64()?,
            rights: mask(&level["BasePermissions"])?,
        })
    }
}

impl Grant {
    /// Names can change between two requests, and numbers can't.
    pub(super) fn is_among(&self, grants: &[Self]) -> bool {
        grants.iter().any(|other| other.to.id == self.to.id && other.level.id == self.level.id)
    }

    /// The arguments of `addroleassignment` and `removeroleassignment`.
    pub(super) fn arguments(&self) -> String {
        format!("principalid={},roledefid={}", self.to.id, self.level.id)
    }
}

impl SiteRights {
    pub async fn read(site: &Site) -> StoreResult<Self> {
        let levels = collection(site, "web/roledefinitions").await?;
        let levels: Vec<_> = levels.iter().filter_map(Level::read).collect();
        let built_in = |kind, name| {
            levels.iter().find(|level| level.kind == kind).cloned().ok_or_else(|| lacking(name))
        };
        let mut owners: Vec<_> = grants(site, "web").await?;
        owners.retain(|grant| grant.level.rights & MANAGE_PERMISSIONS != 0);
        owners.dedup_by_key(|grant| grant.to.id);
        Ok(Self {
            owners: owners.into_iter().map(|grant| grant.to).collect(),
            full_control: built_in(ADMINISTRATOR, "the permission level Full Control")?,
            read: built_in(READER, "the permission level Read")?,
            contributor: levels.iter().find(|level| level.name == CONTRIBUTOR).cloned(),
        })
    }

    pub fn has_sound_contributor(&self) -> bool {
        self.contributor.as_ref().is_some_and(|level| level.rights == CONTRIBUTOR_RIGHTS)
    }

    pub async fn mend_contributor(&mut self, site: &Site) -> StoreResult<()> {
        if self.has_sound_contributor() {
            return Ok(());
        }
        let level = json!({
            "Name": CONTRIBUTOR,
            "Description": "Can read, add and delete, but not edit. Created by Kudos Wall.",
            "BasePermissions": { "High": CONTRIBUTOR_RIGHTS >> 32, "Low": CONTRIBUTOR_RIGHTS as u32 },
        });
        match &self.contributor {
            Some(Level { id, .. }) => {
                site.merge(&format!("web/roledefinitions({id})"), "*", &level).await?
            }
            None => _ = site.post("web/roledefinitions", &level).await?,
        }
        *self = Self::read(site).await?;
        Ok(())
    }
}

/// Who holds what on the site or list at `path`. Hidden levels such as Limited Access are
/// SharePoint's own, and open nothing by themselves.
pub(super) async fn grants(site: &Site, path: &str) -> StoreResult<Vec<Grant>> {
    let path = format!("{path}/roleassignments?$expand=Member,RoleDefinitionBindings");
    let mut grants = Vec::new();
    for assignment in collection(site, &path).await? {
        let to = Principal::read(&assignment["Member"])?;
        let levels = assignment["RoleDefinitionBindings"].as_array();
        for level in levels.ok_or_else(|| lacking("a group's rights"))? {
            if level["Hidden"] != true {
                let level = Level::read(level).ok_or_else(|| lacking("a level's rights"))?;
                grants.push(Grant { to: to.clone(), level });
            }
        }
    }
    Ok(grants)
}

/// Fails, with whom to ask, unless the user may change the site's permissions.
pub async fn require_owner(site: &Site) -> Result<(), SetupError> {
    let rights = site.get("web/EffectiveBasePermissions").await.map_err(shut_out)?;
    if mask(&rights).ok_or_else(|| lacking("your rights"))? & MANAGE_PERMISSIONS != 0 {
        return Ok(());
    }
    // A site may keep its owners to itself, and the advice holds without their names.
    let owners = collection(site, "web/associatedownergroup/users?$select=Title,IsHiddenInUI");
    let owners = owners.await.unwrap_or_default();
    let named = owners.iter().filter(|owner| owner["IsHiddenInUI"] != true);
    Err(SetupError::NotOwner(named.map(|owner| text(&owner["Title"])).collect()))
}

/// Whoever can't open a site doesn't own it.
pub(super) fn shut_out(error: StoreError) -> SetupError {
    match error {
        StoreError::NoAccess => SetupError::NotOwner(Vec::new()),
        error => error.into(),
    }
}

/// The halves are numbers or text, depending on the OData version.
fn mask(halves: &Value) -> Option<u64> {
    let half = |name| halves[name].as_u64().or_else(|| halves[name].as_str()?.parse().ok());
    Some((half("High")? << 32) | half("Low")?)
}

fn lacking(subject: &str) -> StoreError {
    StoreError::Failed(format!("SharePoint's answer lacks {subject}."))
}
