//! The publisher's name and links, which the app catalog and Teams each keep a copy of.

use std::ops::Range;

use serde_json::{Map, Value};

use super::changes::Stamp;
use super::error::StampError;
use crate::archive::Archive;
use crate::package::{ASSET_FOLDER, TEAMS_MANIFEST};
use crate::write::parts::{text_element, zip};
use crate::{Package, PartError};

const ELEMENT: &str = "DeveloperProperties";

/// Each field's label, and its key in both copies.
const FIELDS: [(&str, &str); 4] = [
    ("Name", "name"),
    ("Website", "websiteUrl"),
    ("Privacy", "privacyUrl"),
    ("Terms", "termsOfUseUrl"),
];

type Developer = Map<String, Value>;

pub(super) fn write(package: &mut Package, stamp: &Stamp) -> Result<(), StampError> {
    let links = [&stamp.website, &stamp.privacy, &stamp.terms].map(|link| Some(&link.as_ref()?.0));
    let values = [stamp.name.as_ref().map(|name| &name.0)].into_iter().chain(links);
    let changes: Developer = FIELDS
        .iter()
        .zip(values)
        .filter_map(|((_, key), value)| Some(((*key).to_owned(), value?.as_str().into())))
        .collect();
    if changes.is_empty() {
        return Ok(());
    }
    write_for_catalog(package, &changes)?;
    write_for_teams(package, &changes)
}

pub(super) fn summary(package: &Package) -> Vec<(&'static str, String)> {
    let Ok((_, developer)) = read_for_catalog(package) else { return Vec::new() };
    let line = |(label, key): (_, &str)| Some((label, developer.get(key)?.as_str()?.to_owned()));
    FIELDS.into_iter().filter_map(line).collect()
}

/// The element's place in the app manifest, and the JSON that is its text.
fn read_for_catalog(package: &Package) -> Result<(Range<usize>, Developer), PartError> {
    let part = package.manifest_part()?;
    let xml = package.archive.text(&part)?;
    let closing = format!("</{ELEMENT}>");
    let place = xml
        .find(&format!("<{ELEMENT}>"))
        .and_then(|start| Some(start..start + xml[start..].find(&closing)? + closing.len()))
        .ok_or_else(|| PartError::malformed(&part, format!("it has no {ELEMENT}")))?;
    let developer = quick_xml::de::from_str::<String>(&xml[place.clone()])
        .ok()
        .and_then(|json| serde_json::from_str(&json).ok())
        .ok_or_else(|| PartError::malformed(&part, format!("{ELEMENT} is not a JSON object")))?;
    Ok((place, developer))
}

fn write_for_catalog(package: &mut Package, changes: &Developer) -> Result<(), PartError> {
    let (place, mut developer) = read_for_catalog(package)?;
    developer.extend(changes.clone());
    let part = package.manifest_part()?;
    let mut xml = package.archive.text(&part)?.to_owned();
    xml.replace_range(place, &text_element(ELEMENT, &[], &Value::from(developer).to_string()));
    package.archive.files.insert(part, xml.into_bytes());
    Ok(())
}

fn write_for_teams(package: &mut Package, changes: &Developer) -> Result<(), StampError> {
    for (path, bytes) in &mut package.archive.files {
        // `check` reports a zip that cannot be listed.
        let is_agent = path.starts_with(ASSET_FOLDER)
            && path.ends_with(".zip")
            && Archive::list(bytes)
                .is_ok_and(|files| files.iter().any(|file| file == TEAMS_MANIFEST));
        if !is_agent {
            continue;
        }
        let mut agent = Archive::unpack(bytes)?;
        let mut manifest: Value = agent.json(TEAMS_MANIFEST)?;
        manifest
            .get_mut("developer")
            .and_then(Value::as_object_mut)
            .ok_or_else(|| PartError::malformed(TEAMS_MANIFEST, "it has no developer"))?
            .extend(changes.clone());
        agent.files.insert(TEAMS_MANIFEST.to_owned(), format!("{manifest:#}\n").into_bytes());
        *bytes = zip(&agent.files)?;
    }
    Ok(())
}
