//! Permission levels, and who holds them.

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use serde_json::{Value, json};

use crate::rows::text;
use crate::site::Site;

const VIEW_LIST_ITEMS: u64 = 1;
const ADD_LIST_ITEMS: u64 = 1 << 1;
const DELETE_LIST_ITEMS: u64 = 1 << 3;
pub(super) const MANAGE_PERMISSIONS: u64 = 1 << 25;
const BROWSE_USER_INFO: u64 = 1 << 27;
/// Open and Use Remote Interfaces, without which no REST call works.
const CALL_THE_SITE: u64 = (1 << 16) | (1 << 37);
/// SharePoint's own Read level. The site's copy of it can be edited, so that is no model.
const READ: u64 = (176 << 32) | 138_612_833;

/// Values of `RoleTypeKind`, which unlike a level's name is the same in every language.
const READER_KIND: u64 = 2;
const ADMINISTRATOR_KIND: u64 = 5;

/// A permission level that set-up creates.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnLevel {
    pub name: &'static str,
    purpose: &'static str,
    rights: u64,
}

pub const CONTRIBUTOR: OwnLevel = OwnLevel {
    name: "Kudos Wall Contributor",
    purpose: "Can read, add and delete, but not edit.",
    rights: READ | ADD_LIST_ITEMS | DELETE_LIST_ITEMS,
};
/// Only where the site's Read level has been edited. Other lists depend on that, so it stays.
pub const READER: OwnLevel =
    OwnLevel { name: "Kudos Wall Reader", purpose: "Can read.", rights: READ };
/// Only where staff can't get through the site to its lists.
pub const PASSAGE: OwnLevel = OwnLevel {
    name: "Kudos Wall Access",
    purpose: "Can reach the lists that they have rights to, and sees no content of the site.",
    rights: CALL_THE_SITE | BROWSE_USER_INFO,
};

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
    /// Hidden levels such as Limited Access are SharePoint's own, and show nothing by themselves.
    pub(super) is_hidden: bool,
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
    /// Whoever may change the site's permissions.
    pub owners: Vec<Principal>,
    pub full_control: Level,
    /// On the site itself.
    pub grants: Vec<Grant>,
    read: Level,
    levels: Vec<Level>,
}

impl Principal {
    pub(super) fn read(principal: &Value) -> StoreResult<Self> {
        let id = principal["Id"].as_u64().ok_or(StoreError::Garbled)?;
        Ok(Self { id, name: text(&principal["Title"]) })
    }
}

impl Level {
    fn read(level: &Value) -> StoreResult<Self> {
        let number = |name| level[name].as_u64().ok_or(StoreError::Garbled);
        Ok(Self {
            id: number("Id")?,
            name: text(&level["Name"]),
            is_hidden: level["Hidden"] == true,
            kind: number("RoleTypeKind")?,
            rights: mask(&level["BasePermissions"])?,
        })
    }

    pub(super) fn shows_rows(&self) -> bool {
        !self.is_hidden && self.rights & VIEW_LIST_ITEMS != 0
    }

    pub(super) fn lets_add_rows(&self) -> bool {
        self.rights & ADD_LIST_ITEMS != 0
    }

    pub(super) fn allows_no_more_than(&self, other: &Self) -> bool {
        self.rights & !other.rights == 0
    }

    pub(super) fn lets_call_the_site(&self) -> bool {
        self.rights & CALL_THE_SITE == CALL_THE_SITE
    }
}

impl Grant {
    pub(super) fn new(to: &Principal, level: &Level) -> Self {
        Self { to: to.clone(), level: level.clone() }
    }

    /// Names can change between two requests, and numbers can't.
    pub(super) fn is_among(&self, grants: &[Self]) -> bool {
        grants.iter().any(|other| other.to.id == self.to.id && other.level.id == self.level.id)
    }

    /// `path` is that of a site, a list or a row.
    pub(super) async fn add(&self, site: &Site, path: &str) -> StoreResult<()> {
        self.call(site, path, "addroleassignment").await
    }

    pub(super) async fn remove(&self, site: &Site, path: &str) -> StoreResult<()> {
        self.call(site, path, "removeroleassignment").await
    }

    async fn call(&self, site: &Site, path: &str, function: &str) -> StoreResult<()> {
        let arguments = format!("principalid={},roledefid={}", self.to.id, self.level.id);
        site.post(&format!("{path}/roleassignments/{function}({arguments})"), &json!({}))
            .await
            .map(drop)
    }
}

impl SiteRights {
    pub async fn read(site: &Site) -> StoreResult<Self> {
        let levels = site.collection("web/roledefinitions").await?;
        let levels = levels.iter().map(Level::read).collect::<StoreResult<Vec<_>>>()?;
        let built_in = |kind| {
            levels.iter().find(|level| level.kind == kind).cloned().ok_or(StoreError::Garbled)
        };
        let grants = grants(site, "web").await?;
        let owning = grants.iter().filter(|grant| grant.level.rights & MANAGE_PERMISSIONS != 0);
        let mut owners: Vec<_> = owning.map(|grant| grant.to.clone()).collect();
        owners.dedup();
        Ok(Self {
            owners,
            full_control: built_in(ADMINISTRATOR_KIND)?,
            read: built_in(READER_KIND)?,
            grants,
            levels,
        })
    }

    pub fn level(&self, own: &OwnLevel) -> Option<&Level> {
        self.levels.iter().find(|level| level.name == own.name)
    }

    /// What staff hold on the lists that they only read.
    pub fn reader(&self) -> &Level {
        self.level(&READER).unwrap_or(&self.read)
    }

    /// Whether [`Self::reader`] lets staff read, and do no more.
    pub fn has_sound_reader(&self) -> bool {
        let level = self.reader();
        level.shows_rows() && level.lets_call_the_site() && level.rights & !READ == 0
    }

    pub fn is_sound(&self, own: &OwnLevel) -> bool {
        self.level(own).is_some_and(|level| level.rights == own.rights)
    }

    pub async fn mend_reader(&mut self, site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
        if self.has_sound_reader() { Ok(()) } else { self.mend(site, &READER, watcher).await }
    }

    pub async fn mend(
        &mut self,
        site: &Site,
        own: &OwnLevel,
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        if self.is_sound(own) {
            return Ok(());
        }
        let level = json!({
            "Name": own.name,
            "Description": format!("{} Created by Kudos Wall.", own.purpose),
            "BasePermissions": { "High": own.rights >> 32, "Low": own.rights as u32 },
        });
        let store = async {
            match self.level(own) {
                Some(Level { id, .. }) => {
                    site.merge(&format!("web/roledefinitions({id})"), "*", &level).await
                }
                None => site.post("web/roledefinitions", &level).await.map(drop),
            }
        };
        let is_stored = async || Ok(Self::read(site).await?.is_sound(own).then_some(()));
        write(store, is_stored, watcher).await?;
        *self = Self::read(site).await?;
        Ok(())
    }
}

/// Who holds what on the site, list or row at `path`.
pub(super) async fn grants(site: &Site, path: &str) -> StoreResult<Vec<Grant>> {
    let path = format!("{path}/roleassignments?$expand=Member,RoleDefinitionBindings");
    let mut grants = Vec::new();
    for assignment in site.collection(&path).await? {
        let to = Principal::read(&assignment["Member"])?;
        for level in assignment["RoleDefinitionBindings"].as_array().ok_or(StoreError::Garbled)? {
            grants.push(Grant::new(&to, &Level::read(level)?));
        }
    }
    Ok(grants)
}

/// The halves are numbers or text, depending on the OData version.
pub(super) fn mask(halves: &Value) -> StoreResult<u64> {
    let half = |name| halves[name].as_u64().or_else(|| halves[name].as_str()?.parse().ok());
    half("High").zip(half("Low")).map(|(high, low)| (high << 32) | low).ok_or(StoreError::Garbled)
}
