//! What only owners do. The lists' rights refuse all of its writes to anybody else.

pub mod address;
pub mod blueprint;
pub mod catalogue;
pub mod personal;
pub mod records;
pub mod reports;
pub mod rights;
pub mod setup;
pub mod staff;
pub mod survey;

use std::ops::ControlFlow;

use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use crate::site::Site;

/// Why set-up stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("That is not a site's address. Copy it from the browser's address bar.")]
    NotAnAddress,
    #[error("The site must be in this tenant. Use an address that starts with {0}.")]
    OtherTenant(String),
    #[error("There is no site at {0}. Check the address, or create the site first.")]
    NoSite(String),
    /// With the names of the owners, where the site tells them.
    #[error("Only an owner of the site can do this. Ask one, or your SharePoint admin.")]
    NotOwner(Vec<String>),
    #[error("Kudos Wall didn't create the list {0}. Rename that list, or use another site.")]
    ForeignList(&'static str),
    #[error("It isn't known who the staff are. Choose a group.")]
    StaffUnknown,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Hands each page at `path`, which is under `_api/`, to `take` until that has had enough.
async fn each_page(
    site: &Site,
    path: &str,
    take: &mut dyn FnMut(Vec<Value>) -> ControlFlow<()>,
) -> StoreResult<()> {
    let mut next = Some(format!("{}/_api/{path}", site.url()));
    while let Some(link) = next {
        let (page, further) = site.follow(&link).await?;
        next = take(page).is_continue().then_some(further).flatten();
    }
    Ok(())
}

async fn collection(site: &Site, path: &str) -> StoreResult<Vec<Value>> {
    let mut all = Vec::new();
    let mut keep = |page| {
        all.extend(page);
        ControlFlow::Continue(())
    };
    each_page(site, path, &mut keep).await?;
    Ok(all)
}

/// `None` for what is not found.
fn found<T>(outcome: StoreResult<T>) -> StoreResult<Option<T>> {
    match outcome {
        Err(StoreError::NotSetUp) => Ok(None),
        outcome => outcome.map(Some),
    }
}
