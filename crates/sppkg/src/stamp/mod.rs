//! Puts an organisation's name, links and data site into a finished package.

mod developer;
mod site;
mod slot;
mod values;

use serde::Deserialize;

use crate::relationships::targets;
use crate::write::parts::{assets_feature_id, configuration_id, zip};
use crate::{Finding, Package, PartError, ReadError, Severity};
pub use site::Site;
pub use slot::EMPTY_SITE_SLOT;
pub use values::{BadValue, Link, Name};

/// What to change. Whatever is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Stamp {
    pub name: Option<Name>,
    pub website: Option<Link>,
    pub privacy: Option<Link>,
    pub terms: Option<Link>,
    pub site: Option<Site>,
}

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

/// Changed assets come under a new feature, as they would from a new build.
fn renew_assets_feature(package: &mut Package) -> Result<(), PartError> {
    #[derive(Deserialize)]
    struct Identified {
        #[serde(rename = "Id", alias = "@Id", alias = "@ProductID")]
        id: String,
    }
    let id_in = |package: &Package, part: &str| {
        package.archive.xml::<Identified>(part).map(|element| element.id)
    };

    let solution_id = id_in(package, &package.manifest_part()?)?;
    let feature_id = assets_feature_id(&solution_id, package.assets());
    let Some(feature) = assets_feature(package)? else { return Ok(()) };
    for part in targets(&package.archive, &feature, "partconfiguration")? {
        let old = id_in(package, &part)?;
        replace(package, &part, &old, &configuration_id(&solution_id, &feature_id))?;
    }
    let old = id_in(package, &feature)?;
    replace(package, &feature, &old, &feature_id)
}

fn assets_feature(package: &Package) -> Result<Option<String>, PartError> {
    Ok(targets(&package.archive, &package.manifest_part()?, "manifest-clientsideasset")?.pop())
}

/// Changes a part's text in place, so that whatever else its author put there survives.
fn replace(package: &mut Package, part: &str, old: &str, new: &str) -> Result<(), PartError> {
    if old.is_empty() {
        return Err(PartError::malformed(part, "an id in it is empty"));
    }
    let text = package.archive.text(part)?.replace(old, new);
    package.archive.files.insert(part.to_owned(), text.into_bytes());
    Ok(())
}
