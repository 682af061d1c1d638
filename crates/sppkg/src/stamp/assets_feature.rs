//! The feature that deploys a package's assets.

use crate::relationships::targets;
use crate::write::parts::{assets_feature_id, configuration_id};
use crate::{Package, PartError};
use serde::Deserialize;

/// Changed assets come under a new feature, as they would from a new build.
pub fn renew_assets_feature(package: &mut Package) -> Result<(), PartError> {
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

pub fn assets_feature(package: &Package) -> Result<Option<String>, PartError> {
    Ok(targets(&package.archive, &package.manifest_part()?, "manifest-clientsideasset")?.pop())
}

/// Changes a part's text in place, so that whatever else its author put there survives.
pub fn replace(package: &mut Package, part: &str, old: &str, new: &str) -> Result<(), PartError> {
    if old.is_empty() {
        return Err(PartError::malformed(part, "an id in it is empty"));
    }
    let text = package.archive.text(part)?.replace(old, new);
    package.archive.files.insert(part.to_owned(), text.into_bytes());
    Ok(())
}
