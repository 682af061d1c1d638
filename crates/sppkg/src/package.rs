//! An opened package, read as SharePoint reads it: by following its relationships.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::archive::{Archive, MAX_PACKED_BYTES};
use crate::relationships::{ROOT, targets};
use crate::{Component, PartError, ReadError, component};

pub(crate) const ASSET_FOLDER: &str = "ClientSideAssets/";
pub(crate) const TEAMS_MANIFEST: &str = "manifest.json";
/// Add to Teams publishes the asset of this name, in place of an app that it would make up.
pub(crate) const TEAMS_ZIP: &str = "TeamsSPFxApp.zip";

/// A sound archive. Whether it is also a sound package is for [`check`](crate::check()) to say.
#[derive(Debug)]
pub struct Package {
    pub(crate) archive: Archive,
}

impl Package {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let file = File::open(path).map_err(ReadError::Unreadable)?;
        if file.metadata().map_err(ReadError::Unreadable)?.len() > MAX_PACKED_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::new();
        // A pipe reports no length.
        file.take(MAX_PACKED_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::Unreadable)?;
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self { archive: Archive::unpack(bytes)? })
    }

    /// A file that a tenant would serve, by the name that a component's manifest gives it.
    pub fn asset(&self, name: &str) -> Option<&[u8]> {
        self.archive.file(&format!("{ASSET_FOLDER}{name}"))
    }

    /// Every such file, in the order of their names.
    pub fn assets(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.archive.files.iter();
        files.filter_map(|(path, bytes)| Some((path.strip_prefix(ASSET_FOLDER)?, bytes.as_slice())))
    }

    pub fn components(&self) -> Result<Vec<Component>, PartError> {
        let mut components = Vec::new();
        for part in self.feature_parts("manifest-feature", "feature-elementmanifest")? {
            components.extend(component::read(&self.archive, &part)?);
        }
        Ok(components)
    }

    pub(crate) fn manifest_part(&self) -> Result<String, PartError> {
        targets(&self.archive, ROOT, "package-manifest")?.pop().ok_or_else(|| {
            PartError::malformed("_rels/.rels", "it has no package-manifest relationship")
        })
    }

    /// The parts that a tenant would deploy as assets.
    pub(crate) fn deployed_assets(&self) -> Result<BTreeSet<String>, PartError> {
        self.feature_parts("manifest-clientsideasset", "clientsideasset")
    }

    fn feature_parts(
        &self,
        feature_kind: &str,
        part_kind: &str,
    ) -> Result<BTreeSet<String>, PartError> {
        let features = targets(&self.archive, &self.manifest_part()?, feature_kind)?;
        let mut parts = BTreeSet::new();
        for feature in BTreeSet::from_iter(features) {
            parts.extend(targets(&self.archive, &feature, part_kind)?);
        }
        Ok(parts)
    }
}
