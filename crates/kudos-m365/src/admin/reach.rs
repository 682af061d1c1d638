//! Whether the staff can get through the site to its lists.

use kudos_core::store::{StoreError, StoreResult};

use super::rights::{Principal, SiteRights};
use super::staff::is_whole_organisation;
use crate::rows::text;
use crate::site::Site;

/// The site collection feature "Limited-access user permission lockdown mode".
const LOCKDOWN: &str = "7c637b23-06c4-472d-9a9a-7c175762c5c4";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// They have rights only on the lists, which lockdown mode makes useless.
    Lockdown,
    NoRightsOnSite,
}

pub(super) async fn obstacle(
    site: &Site,
    rights: &SiteRights,
    staff: &Principal,
) -> StoreResult<Option<Obstacle>> {
    let groups = with_enclosing_groups(site, staff).await?;
    let held = rights.grants.iter().filter(|grant| groups.contains(&grant.to.id));
    let (limited, full): (Vec<_>, Vec<_>) = held
        .map(|grant| &grant.level)
        .filter(|level| level.lets_call_the_site())
        .partition(|level| level.is_hidden);
    if !full.is_empty() {
        return Ok(None);
    }
    Ok(match site.collection("site/features").await {
        Ok(features) if features.iter().any(|feature| feature["DefinitionId"] == LOCKDOWN) => {
            Some(Obstacle::Lockdown)
        }
        Ok(_) if !limited.is_empty() => None,
        // Where lockdown can't be ruled out, Limited Access is not to be relied on.
        Ok(_) | Err(StoreError::NoAccess) => Some(Obstacle::NoRightsOnSite),
        Err(error) => return Err(error),
    })
}

/// The staff, the claims that stand for everyone, and the SharePoint groups that hold either.
async fn with_enclosing_groups(site: &Site, staff: &Principal) -> StoreResult<Vec<u64>> {
    let mut groups = vec![staff.id];
    for group in site.collection("web/siteusers?$filter=PrincipalType%20eq%204").await? {
        let id = Principal::read(&group)?.id;
        if id == staff.id || is_whole_organisation(&text(&group["LoginName"])) {
            let enclosing = site.collection(&format!("web/getuserbyid({id})/groups")).await?;
            groups.push(id);
            groups.extend(enclosing.iter().filter_map(|group| group["Id"].as_u64()));
        }
    }
    Ok(groups)
}
