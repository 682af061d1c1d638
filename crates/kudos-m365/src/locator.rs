//! Finding the data site.
//!
//! Each route can be written only by those who decide what code the tenant runs: the package
//! itself, a tenant property, and a list in the app catalog. The root site would not do, because
//! its members can create lists.

use std::pin::pin;

use futures::future::{Either, select};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::text::split_around;
use serde_json::Value;

use crate::site::Site;

/// The tenant property that holds the data site's address.
pub const SITE_PROPERTY: &str = "KudosWallSiteUrl";
/// The list in the app catalog whose newest row has the address as its `Title`.
pub const SIGNPOST: &str = "KudosWallSite";

/// In order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Package,
    Property,
    Signpost,
}

#[derive(Clone)]
pub struct Locator {
    /// The site of the page around us. In Copilot that is the root, which staff may not reach.
    pub page: Site,
    /// The address that the package was built or stamped with.
    pub built_in: Option<String>,
    /// The address of our own script, where that is sure to come from the tenant's app catalog.
    pub bundle_url: Option<String>,
}

impl Locator {
    pub async fn data_site(&self) -> StoreResult<(Site, Route)> {
        if let Some(address) = &self.built_in {
            return Ok((self.page.sibling(address), Route::Package));
        }
        // Both are asked at once, so that the second route costs no further round trip.
        match select(pin!(self.by_property()), pin!(self.by_signpost())).await {
            Either::Left((Err(StoreError::NotSetUp), signpost)) => signpost.await,
            Either::Left((by_property, _)) => by_property,
            Either::Right((by_signpost, property)) => match property.await {
                Err(StoreError::NotSetUp) => by_signpost,
                by_property => by_property,
            },
        }
    }

    pub async fn app_catalog(&self) -> StoreResult<Site> {
        if let Some(path) = self.bundle_url.as_deref().and_then(catalog_path) {
            return Ok(self.page.sibling(path));
        }
        let settings = self.page.get("SP_TenantSettings_Current").await?;
        Ok(self.page.sibling(settings["CorporateCatalogUrl"].as_str().ok_or(StoreError::NotFound)?))
    }

    async fn by_property(&self) -> StoreResult<(Site, Route)> {
        let path = format!("web/GetStorageEntity('{SITE_PROPERTY}')");
        let mut entity = self.page.get(&path).await;
        if entity == Err(StoreError::NoAccess) {
            entity = self.app_catalog().await?.get(&path).await;
        }
        self.site_at(&entity?["Value"], Route::Property)
    }

    async fn by_signpost(&self) -> StoreResult<(Site, Route)> {
        let newest = async {
            let catalog = self.app_catalog().await?;
            let list = catalog.list_by_address(SIGNPOST);
            catalog.get(&format!("{list}/items?$select=Title&$orderby=Id%20desc&$top=1")).await
        };
        match newest.await {
            Ok(answer) => self.site_at(&answer["value"][0]["Title"], Route::Signpost),
            // A catalog that is closed to this user has nothing to tell them.
            Err(StoreError::NotFound | StoreError::NoAccess) => Err(StoreError::NotSetUp),
            Err(error) => Err(error),
        }
    }

    fn site_at(&self, address: &Value, route: Route) -> StoreResult<(Site, Route)> {
        let address = address.as_str().map(str::trim).filter(|address| !address.is_empty());
        Ok((self.page.sibling(address.ok_or(StoreError::NotSetUp)?), route))
    }
}

/// The two folders before `ClientSideAssets`, whether SharePoint or its CDN serves the script.
fn catalog_path(bundle_url: &str) -> Option<&str> {
    let (site, _) = split_around(bundle_url, "/ClientSideAssets/")?;
    let (start, _) = site.rmatch_indices('/').nth(1)?;
    site.get(start..)
}

#[cfg(test)]
mod tests {
    use super::catalog_path;

    #[test]
    fn the_catalog_is_read_from_the_script_s_address() {
        for start in
            ["https://a.example", "https://cdn.example/a.example", "https://a.example/_vti_bin/x"]
        {
            let url = format!("{start}/sites/apps/ClientSideAssets/1234/main.js");
            assert_eq!(catalog_path(&url), Some("/sites/apps"));
        }
        assert_eq!(catalog_path("https://localhost:4321/dist/main.js"), None);
    }
}
