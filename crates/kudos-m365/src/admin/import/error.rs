//! What can stop an import.

use kudos_core::editing::Objection;
use kudos_core::store::StoreError;
use kudos_import::FileProblem;

use crate::admin::SetupError;

/// Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the lists must be upgraded first")]
    NotUpgraded,
    #[error("SharePoint takes a row's author and date, and doesn't keep them")]
    NotKept,
    #[error("the site has no list with a column KudosType")]
    NoSampleList,
    #[error(transparent)]
    File(#[from] FileProblem),
    /// To a value or a team that was to be made.
    #[error(transparent)]
    Label(#[from] Objection),
    #[error(transparent)]
    Site(#[from] SetupError),
}

impl From<StoreError> for ImportError {
    fn from(error: StoreError) -> Self {
        Self::Site(error.into())
    }
}
