//! The place in a bundle that holds the data site: a JavaScript expression between two comments.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;

use super::Site;
use super::assets_feature::{assets_feature, replace};
use super::error::StampError;
use crate::package::ASSET_FOLDER;
use crate::write::asset_name;
use crate::{Package, PartError, relationships};

// A `Site` holds no star or brace, so it cannot be mistaken for either mark.
const OPENING: &str = "/*site{*/";
const CLOSING: &str = "/*}site*/";

/// The expression that a bundle holds, once, where it wants the site. Unstamped, it is `undefined`.
pub const EMPTY_SITE_SLOT: &str = "/*site{*/void 0/*}site*/";

/// Fills every slot. Tenants cache an asset by its name, so each changed bundle gets a new one.
pub(super) fn fill(package: &mut Package, site: &Site) -> Result<(), StampError> {
    let bundles = bundles_with_slots(package)?;
    let feature = assets_feature(package)?.filter(|_| !bundles.is_empty());
    let mut mentions = vec![relationships::part_of(&feature.ok_or(StampError::NoSiteSlot)?)];
    mentions.extend(package.components()?.into_iter().map(|component| component.part));

    for (old, (mut script, slot)) in bundles {
        script.replace_range(slot, &Value::from(site.to_string()).to_string());
        let stem = old.rsplit_once('_').map_or(old.trim_end_matches(".js"), |(stem, _hash)| stem);
        let new = asset_name(stem, &script);
        package.archive.files.remove(&format!("{ASSET_FOLDER}{old}"));
        package.archive.files.insert(format!("{ASSET_FOLDER}{new}"), script.into_bytes());
        for part in &mentions {
            replace(package, part, &old, &new)?;
        }
    }
    Ok(())
}

pub(super) fn site(package: &Package) -> Result<Option<String>, PartError> {
    let mut bundles = bundles_with_slots(package)?.into_values();
    Ok(bundles.find_map(|(script, slot)| serde_json::from_str(&script[slot]).ok()))
}

/// A script, and where in it the slot's expression lies.
type Slotted = (String, Range<usize>);

fn bundles_with_slots(package: &Package) -> Result<BTreeMap<String, Slotted>, PartError> {
    let slotted = |name: &str| {
        let script = str::from_utf8(package.asset(name)?).ok()?;
        let start = script.find(OPENING)? + OPENING.len();
        let end = start + script[start..].find(CLOSING)?;
        Some((name.to_owned(), (script.to_owned(), start..end)))
    };
    Ok(package
        .components()?
        .iter()
        .flat_map(|component| component.manifest.loader_config.script_resources.values())
        .flat_map(|resource| resource.paths())
        .filter_map(slotted)
        .collect())
}
