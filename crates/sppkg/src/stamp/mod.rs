//! Puts an organisation's name, links and data site into a finished package.

mod assets_feature;
mod changes;
mod developer;
mod error;
mod site;
mod slot;
mod values;

use self::assets_feature::renew_assets_feature;
use crate::write::parts::zip;
use crate::{Package, PartError, Severity};
pub use changes::Stamp;
pub use error::StampError;
pub use site::Site;
pub use slot::EMPTY_SITE_SLOT;
pub use values::{BadValue, Link, Name};

impl Stamp {
    /// The stamped package. It passes [`check`](crate::check()), and has no trace of a value that
    /// this replaces.
    pub fn apply(&self, original: &Package) -> Result<Vec<u8>, StampError> {
        let mut package = Package { archive: original.archive.clone() };
        developer::write(&mut package, self)?;
        if let Some(site) = &self.site {
            slot::fill(&mut package, site)?;
        }
        let mut errors = crate::check(&package);
        errors.retain(|finding| finding.severity == Severity::Error);
        if !errors.is_empty() {
            return Err(StampError::Unsound(errors));
        }
        renew_assets_feature(&mut package)?;
        Ok(zip(&package.archive.files)?)
    }
}

/// What a package is stamped with, as labels and values.
pub fn summary(package: &Package) -> Result<Vec<(&'static str, String)>, PartError> {
    let mut lines = developer::summary(package);
    lines.extend(slot::site(package)?.map(|site| ("Site", site)));
    Ok(lines)
}
