//! How stamping fails.

use crate::{Finding, PartError, ReadError};

/// Why a package could not be stamped.
#[derive(Debug, thiserror::Error)]
pub enum StampError {
    #[error(
        "it has no place for a site: either it uses none, or it was built before packages had that \
         place. Leave the site out, or stamp a newer package"
    )]
    NoSiteSlot,
    #[error("it would fail in a tenant:{}", .0.iter().map(|finding| format!("\n  {finding}")).collect::<String>())]
    Unsound(Vec<Finding>),
    #[error(transparent)]
    Part(#[from] PartError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("the archive could not be written: {0}")]
    Zip(#[from] zip::result::ZipError),
}
