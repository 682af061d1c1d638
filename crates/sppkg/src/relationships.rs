//! The `.rels` parts, through which SharePoint finds every other part.

use serde::Deserialize;

use crate::PartError;
use crate::archive::Archive;

pub(crate) const ROOT: &str = "";
const TYPE_PREFIX: &str = "http://schemas.microsoft.com/sharepoint/2012/app/relationships/";

#[derive(Deserialize)]
struct Relationships {
    #[serde(rename = "Relationship", default)]
    all: Vec<Relationship>,
}

#[derive(Deserialize)]
pub(crate) struct Relationship {
    #[serde(rename = "@Id")]
    pub id: String,
    #[serde(rename = "@Type")]
    kind: String,
    #[serde(rename = "@Target")]
    target: String,
}

impl Relationship {
    /// The name of the part that this points to. SharePoint's targets are absolute.
    pub fn target(&self) -> &str {
        self.target.trim_start_matches('/')
    }
}

/// The relationships in the `.rels` part of this name.
pub(crate) fn read(archive: &Archive, name: &str) -> Result<Vec<Relationship>, PartError> {
    Ok(archive.xml::<Relationships>(name)?.all)
}

/// The name of the `.rels` part that holds the relationships of `source`.
pub(crate) fn part_of(source: &str) -> String {
    match source.rsplit_once('/') {
        Some((folder, file)) => format!("{folder}/_rels/{file}.rels"),
        None => format!("_rels/{source}.rels"),
    }
}

/// The parts to which `source` has a relationship of one kind, such as `manifest-feature`.
pub(crate) fn targets(
    archive: &Archive,
    source: &str,
    kind: &str,
) -> Result<Vec<String>, PartError> {
    Ok(read(archive, &part_of(source))?
        .iter()
        .filter(|relationship| relationship.kind.strip_prefix(TYPE_PREFIX) == Some(kind))
        .map(|relationship| relationship.target().to_owned())
        .collect())
}
