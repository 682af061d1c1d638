//! Who may read the wall and give kudos.

use kudos_core::directory::MOST_CANDIDATES;
use kudos_core::store::StoreResult;
use serde_json::{Value, json};

use super::rights::Principal;

use crate::directory::picker_entities;
use crate::rows::text;
use crate::site::Site;

/// The claim of "Everyone except external users", up to the tenant's id.
const EMPLOYEES_CLAIM: &str = "c:0-.f|rolemanager|spo-grid-all-users/";
const EVERYONE_CLAIM: &str = "c:0(.s|true";

/// Bits of `PrincipalType`.
const SECURITY_GROUP: u32 = 4;
const SITE_GROUP: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Staff {
    /// "Everyone except external users". Its name follows the tenant's language, and any group can
    /// be given that name, so it is known by its claim.
    Employees {
        tenant_id: String,
    },
    SiteMembers,
    Group(Group),
}

/// A group that the people picker found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: String,
    /// Tells groups of one name apart. Often empty.
    pub email: String,
    pub claim: String,
    /// A SharePoint group is already known to the site, by this number.
    number: Option<u64>,
}

impl Group {
    /// Any other group may hold guests too, but only if somebody has added them.
    pub fn includes_every_guest(&self) -> bool {
        self.claim == EVERYONE_CLAIM
    }

    fn read(entity: &Value) -> Option<Self> {
        let details = &entity["EntityData"];
        Some(Self {
            name: text(&entity["DisplayText"]),
            email: text(&details["Email"]),
            claim: entity["Key"].as_str()?.to_owned(),
            number: details["SPGroupID"].as_str().and_then(|number| number.parse().ok()),
        })
    }

    async fn principal(&self, site: &Site) -> StoreResult<Principal> {
        match self.number {
            Some(id) => Ok(Principal { id, name: self.name.clone() }),
            None => ensure(site, &self.claim).await,
        }
    }
}

pub async fn find_groups(site: &Site, typed: &str) -> StoreResult<Vec<Group>> {
    let entities =
        picker_entities(site, typed, SECURITY_GROUP | SITE_GROUP, MOST_CANDIDATES).await?;
    Ok(entities.iter().filter_map(Group::read).collect())
}

impl Staff {
    pub(super) async fn principal(&self, site: &Site) -> StoreResult<Principal> {
        match self {
            Self::Employees { tenant_id } => {
                ensure(site, &format!("{EMPLOYEES_CLAIM}{tenant_id}")).await
            }
            Self::SiteMembers => Principal::read(&site.get("web/associatedmembergroup").await?),
            Self::Group(group) => group.principal(site).await,
        }
    }
}

pub(super) fn is_whole_organisation(claim: &str) -> bool {
    claim == EVERYONE_CLAIM || claim.starts_with(EMPLOYEES_CLAIM)
}

async fn ensure(site: &Site, claim: &str) -> StoreResult<Principal> {
    Principal::read(&site.post("web/ensureuser", &json!({ "logonName": claim })).await?)
}
