//! Whether the user owns the site, and the lists with it.

use futures::future::try_join_all;
use kudos_core::store::{Store, StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use kudos_schema::LISTS;
use serde_json::json;

use super::SetupError;
use super::catalogue::SettingsRow;
use super::rights::{MANAGE_PERMISSIONS, mask};
use crate::ListStore;
use crate::rows::text;
use crate::site::Site;

const OWNERS: &str = "web/associatedownergroup/users";

/// Fails, with whom to ask, unless the user may change the site's permissions.
pub async fn require_owner(site: &Site) -> Result<(), SetupError> {
    let rights = site.get("web/EffectiveBasePermissions").await.map_err(shut_out)?;
    match mask(&rights)? & MANAGE_PERMISSIONS {
        0 => Err(SetupError::NotOwner(owners(site).await)),
        _ => Ok(()),
    }
}

/// Like [`require_owner`], for the lists too. Somebody who was given the site after set-up is only
/// staff on them, and SharePoint shows them their own reports as if those were all.
pub async fn require_control(site: &Site) -> Result<(), SetupError> {
    require_owner(site).await?;
    let each_list = LISTS.iter().map(async |plan| match controls(site, plan.name).await {
        Err(StoreError::MissingList(_)) => Ok(true),
        outcome => outcome,
    });
    let is_held = try_join_all(each_list).await?;
    let unheld = LISTS.iter().zip(is_held).filter(|(_, is_held)| !is_held);
    let Some(oldest) = unheld.map(|(list, _)| list.since).min() else { return Ok(()) };
    // Before the upgrade, a list of a later format is half-made or somebody else's.
    if oldest > 1 && SettingsRow::read(site).await?.and_then(|row| row.format()) < Some(oldest) {
        return Ok(());
    }
    Err(SetupError::NotOnLists(owners(site).await))
}

/// Joins the site's owners' group, which holds the lists.
pub async fn join_owners(site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
    let login = ListStore::new(site.clone()).viewer().await?.login;
    let has_joined = async || Ok(controls(site, crate::lists::REPORTS).await?.then_some(()));
    let join = async { site.post(OWNERS, &json!({ "LoginName": login })).await.map(drop) };
    write(join, has_joined, watcher).await
}

/// Where staff read only their own rows, so does anybody without Full Control, and to them the
/// others look gone.
pub(super) async fn require_every_row(site: &Site, list: &'static str) -> StoreResult<()> {
    controls(site, list).await?.then_some(()).ok_or(StoreError::NoAccess)
}

pub(super) async fn controls(site: &Site, list: &'static str) -> StoreResult<bool> {
    match site.in_list(list, "?$select=EffectiveBasePermissions", &[], None).await {
        Ok(list) => Ok(mask(&list["EffectiveBasePermissions"])? & MANAGE_PERMISSIONS != 0),
        Err(StoreError::NoAccess) => Ok(false),
        Err(error) => Err(error),
    }
}

/// Whoever can't open a site doesn't own it.
pub(super) fn shut_out(error: StoreError) -> SetupError {
    match error {
        StoreError::NoAccess => SetupError::NotOwner(Vec::new()),
        error => error.into(),
    }
}

/// A site may keep its owners to itself, and the advice holds without their names.
async fn owners(site: &Site) -> Vec<String> {
    let owners = site.collection(&format!("{OWNERS}?$select=Title,IsHiddenInUI")).await;
    let named = owners.iter().flatten().filter(|owner| owner["IsHiddenInUI"] != true);
    named.map(|owner| text(&owner["Title"])).collect()
}
