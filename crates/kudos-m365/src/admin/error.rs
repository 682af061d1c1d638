//! What can stop set-up.

use kudos_core::keys::RowId;
use kudos_core::store::StoreError;

/// Why set-up stopped. Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("not a site's address")]
    NotAnAddress,
    #[error("the site is not under {0}")]
    OtherTenant(String),
    #[error("no site at {0}")]
    NoSite(String),
    #[error("a new site's address is /sites/NAME or /teams/NAME")]
    NotANewAddress,
    #[error("{0} is taken")]
    SiteTaken(String),
    #[error("this user may not create sites")]
    MayNotCreateSites,
    #[error("SharePoint did not finish the site {0}")]
    SiteUnfinished(String),
    /// With the names of the owners, where the site tells them.
    #[error("not an owner of the site")]
    NotOwner(Vec<String>),
    /// With the names of those who can mend that.
    #[error("an owner of the site, without Full Control of the lists")]
    NotOnLists(Vec<String>),
    #[error("not an owner of the app catalog")]
    NotCatalogOwner,
    #[error("a tenant property that can't be changed names {0}")]
    PropertyStuck(String),
    #[error("Kudos Wall didn't create the list {0}")]
    ForeignList(&'static str),
    #[error("{0} has a column {1} of its own, whose name the upgrade needs")]
    ForeignColumn(&'static str, &'static str),
    /// With the reason for the first.
    #[error("SharePoint keeps refusing to change rows of {0}: {2}")]
    RowsRefused(&'static str, Vec<RowId>, StoreError),
    #[error("lists that held data are missing")]
    ListsMissing,
    #[error("it isn't known who the staff are")]
    StaffUnknown,
    #[error("a new wall needs the owner's answers")]
    Unanswered,
    #[error(transparent)]
    Store(#[from] StoreError),
}
