//! Telling everyone's cards where the data site is. [`crate::locator`] is the reading side.

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, read_after_write, write};
use kudos_schema::{Access, FORMAT, ID, List};
use serde_json::json;

use super::list_survey::{ListSurvey, site_lists};
use super::ownership::require_owner;
use super::rights::SiteRights;
use super::staff::Staff;
use super::{SetupError, setup};
use crate::locator::{Locator, Route, SIGNPOST, SITE_PROPERTY};
use crate::site::Site;

/// In the app catalog, not on the data site.
const SIGNPOST_PLAN: List =
    List { name: SIGNPOST, access: Access::Read, since: 1, telltale: ID, columns: &[] };

/// Where everyone's cards look for kudos, as against one site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointing {
    Here,
    Nowhere,
    Elsewhere(String, Route),
}

pub async fn pointing(locator: &Locator, site: &Site) -> StoreResult<Pointing> {
    match locator.data_site().await {
        Ok((named, _)) if named.url().eq_ignore_ascii_case(site.url()) => Ok(Pointing::Here),
        Ok((named, route)) => Ok(Pointing::Elsewhere(named.url().into(), route)),
        Err(StoreError::NotSetUp) => Ok(Pointing::Nowhere),
        Err(error) => Err(error),
    }
}

/// Tries the tenant property if the cards have no site yet. Cards that use another site are moved
/// only by a click that says so. Gives where the cards look afterwards.
pub async fn if_unannounced(
    locator: &Locator,
    site: &Site,
    watcher: &dyn Watcher,
) -> StoreResult<Pointing> {
    match pointing(locator, site).await? {
        Pointing::Nowhere => by_property(locator, site, watcher).await,
        pointing => Ok(pointing),
    }
}

/// Tries the tenant property, which a catalog that blocks custom script refuses even to admins.
/// Gives where the cards look afterwards.
pub async fn by_property(
    locator: &Locator,
    site: &Site,
    watcher: &dyn Watcher,
) -> StoreResult<Pointing> {
    let entity = json!({
        "key": SITE_PROPERTY,
        "value": site.url(),
        "description": "The site that holds the kudos",
        "comments": "Kudos Wall",
    });
    // Refusals take several forms, and each only means that another route is needed.
    if let Ok(catalog) = locator.app_catalog().await
        && point_here(locator, site, catalog.post("web/SetStorageEntity", &entity), watcher)
            .await
            .is_ok()
    {
        return read_after_write(async || pointing(locator, site).await, watcher).await;
    }
    pointing(locator, site).await
}

/// Makes a write whose proof is that the cards find `site`.
async fn point_here<T>(
    locator: &Locator,
    site: &Site,
    attempt: impl Future<Output = StoreResult<T>>,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let is_found = async || Ok((pointing(locator, site).await? == Pointing::Here).then_some(()));
    write(async { attempt.await.map(drop) }, is_found, watcher).await
}

/// Tries the tenant property, and then the list in the app catalog. It is safe to repeat.
pub async fn by_any_route(
    locator: &Locator,
    site: &Site,
    tenant_id: &str,
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    match by_property(locator, site, watcher).await? {
        Pointing::Here => return Ok(()),
        Pointing::Elsewhere(other, Route::Property) => {
            return Err(SetupError::PropertyStuck(other));
        }
        Pointing::Nowhere | Pointing::Elsewhere(..) => {}
    }
    let catalog = locator.app_catalog().await?;
    require_owner(&catalog).await.map_err(|error| match error {
        SetupError::NotOwner(_) => SetupError::NotCatalogOwner,
        error => error,
    })?;

    // The list has rights of its own, since not every catalog is open to staff.
    let readers = Staff::Employees { tenant_id: tenant_id.into() }.principal(&catalog).await?;
    let mut rights = SiteRights::read(&catalog).await?;
    rights.mend_reader(&catalog, watcher).await?;
    let list =
        ListSurvey::take(&catalog, &site_lists(&catalog).await?, &SIGNPOST_PLAN, FORMAT).await?;
    setup::build(&catalog, &list, &rights, &readers, watcher).await?;
    setup::admit_to_site(&catalog, &mut rights, &readers, watcher).await?;

    let rows = format!("{}/items", catalog.list_by_address(SIGNPOST));
    let row = json!({ "Title": site.url() });
    Ok(point_here(locator, site, catalog.post(&rows, &row), watcher).await?)
}

/// The line for the SharePoint Online Management Shell that points every card at `site_url`.
pub fn property_command(app_catalog: &str, site_url: &str) -> String {
    format!(
        "Set-SPOStorageEntity -Site {} -Key '{SITE_PROPERTY}' -Value {} \
         -Description 'The site that holds the kudos' -Comments 'Kudos Wall'",
        powershell_text(app_catalog),
        powershell_text(site_url),
    )
}

/// PowerShell ends a string at a curly quote too.
fn powershell_text(text: &str) -> String {
    let mut quoted = String::from('\'');
    for letter in text.chars() {
        let is_quote = matches!(letter, '\'' | '‘' | '’' | '‚' | '‛');
        quoted.extend(std::iter::repeat_n(letter, if is_quote { 2 } else { 1 }));
    }
    quoted + "'"
}
