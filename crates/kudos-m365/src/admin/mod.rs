//! What only owners do. The lists' rights refuse all of its writes to anybody else.

pub mod address;
pub mod announce;
pub mod blueprint;
pub mod catalogue;
mod flaws;
mod list_survey;
pub mod new_site;
pub mod ownership;
pub mod personal;
mod reach;
pub mod records;
mod recovery;
pub mod reports;
pub mod rights;
pub mod setup;
pub mod staff;
pub mod survey;

use kudos_core::store::StoreError;

pub use flaws::Flaw;
pub use reach::Obstacle;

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
    #[error("lists that held data are missing")]
    ListsMissing,
    #[error("it isn't known who the staff are")]
    StaffUnknown,
    #[error(transparent)]
    Store(#[from] StoreError),
}
