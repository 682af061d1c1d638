//! Creating a communication site to hold the lists.

use std::time::Duration;

use kudos_core::store::StoreError;
use kudos_core::write::{Watcher, read_after_write, write};
use serde_json::json;

use super::SetupError;
use super::address::site_path;
use crate::http::odata_text;
use crate::site::Site;

pub const SUGGESTED_PATH: &str = "/sites/KudosWall";

const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(2);
const MOST_LOOKS: usize = 60;

/// Values of `SiteStatus`.
const PENDING: u64 = 1;
const READY: u64 = 2;
const TAKEN: u64 = 4;

/// Creates the site at `typed`, owned by the user, and waits until it is ready. `home` is any site
/// that they can reach, and `language` a Windows locale number such as 1033.
pub async fn create(
    home: &Site,
    typed: &str,
    language: u32,
    watcher: &dyn Watcher,
) -> Result<Site, SetupError> {
    let path = site_path(home.sibling("/").url(), typed)?;
    let ["", "sites" | "teams", _] = path.split('/').collect::<Vec<_>>()[..] else {
        return Err(SetupError::NotANewAddress);
    };
    let site = home.sibling(&path);
    let request = json!({ "request": {
        "Title": "Kudos Wall",
        "Url": site.url(),
        "Lcid": language,
        "WebTemplate": "SITEPAGEPUBLISHING#0",
    }});
    let path = format!("SPSiteManager/status?url={}", odata_text(site.url()));
    let look = async || Ok(home.get(&path).await?["SiteStatus"].as_u64());
    let has_begun = async || {
        let status = look().await?;
        Ok(matches!(status, Some(PENDING | READY)).then_some(status))
    };
    let begin =
        async { Ok(home.post("SPSiteManager/create", &request).await?["SiteStatus"].as_u64()) };
    let mut status = match write(begin, has_begun, watcher).await {
        Err(StoreError::NoAccess) => return Err(SetupError::MayNotCreateSites),
        status => status?,
    };
    for _ in 0..MOST_LOOKS {
        match status {
            Some(PENDING) => home.client().0.sleep(TIME_BETWEEN_LOOKS).await,
            Some(READY) => return Ok(site),
            Some(TAKEN) => return Err(SetupError::SiteTaken(site.url().into())),
            _ => break,
        }
        status = read_after_write(&look, watcher).await?;
    }
    Err(SetupError::SiteUnfinished(site.url().into()))
}
