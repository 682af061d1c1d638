//! The Open Packaging Conventions, as far as a package needs them: parts, relationships and the zip.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use sha2::{Digest, Sha256};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// An archive's files by path. The order of the map is the order in the zip.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// What Microsoft's packer always declares. Any other extension is declared as plain bytes.
const CONTENT_TYPES: [(&str, &str); 13] = [
    ("xml", "text/xml"),
    ("rels", "application/vnd.openxmlformats-package.relationships+xml"),
    ("webpart", "text/xml"),
    ("htm", "text/html"),
    ("html", "text/html"),
    ("aspx", "text/xml"),
    ("resx", "text/xml"),
    ("js", "application/javascript"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("bmp", "image/bmp"),
    ("gif", "image/gif"),
];

/// An element whose `content` is XML already.
pub(super) fn element(name: &str, attributes: &[(&str, &str)], content: &str) -> String {
    let attributes: String =
        attributes.iter().map(|(key, value)| format!(" {key}=\"{}\"", escape(*value))).collect();
    format!("<{name}{attributes}>{content}</{name}>")
}

pub(crate) fn text_element(name: &str, attributes: &[(&str, &str)], text: &str) -> String {
    element(name, attributes, &escape(text))
}

/// A GUID that looks random, as SharePoint's tools expect, but depends only on `inputs`.
fn derived_guid<'a>(inputs: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = inputs.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index]))
        .into_uuid()
        .to_string()
}

/// The id in the configuration of the part or feature called `name`.
pub(crate) fn configuration_id(solution_id: &str, name: &str) -> String {
    derived_guid([solution_id.as_bytes(), name.as_bytes()])
}

/// Microsoft's packer gives the assets' feature a new id on every build. Ours is new whenever an
/// asset is, so an upgrade looks the same to SharePoint and the bytes stay reproducible.
pub(crate) fn assets_feature_id<'a>(
    solution_id: &'a str,
    assets: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> String {
    let contents = assets.flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    derived_guid(contents.chain([solution_id.as_bytes()]))
}

/// A script's file name. The hash in it lets SharePoint and its CDN cache the script for good.
pub fn asset_name(stem: &str, script: &str) -> String {
    format!("{stem}_{}.js", &format!("{:x}", Sha256::digest(script))[..20])
}

#[derive(Default)]
pub(super) struct Parts {
    files: Files,
    relationship_count: usize,
}

impl Parts {
    pub(super) fn add(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path.to_owned(), bytes);
    }

    pub(super) fn add_xml(&mut self, path: &str, root: &str) {
        self.add(path, format!(r#"<?xml version="1.0" encoding="utf-8"?>{root}"#).into_bytes());
    }

    /// Writes the relationships of `source` (empty for the package itself), each a kind and a path.
    pub(super) fn relate(&mut self, source: &str, targets: &[(&str, String)]) {
        let mut content = String::new();
        for (kind, target) in targets {
            let kind =
                format!("http://schemas.microsoft.com/sharepoint/2012/app/relationships/{kind}");
            let (target, id) = (format!("/{target}"), format!("r{}", self.relationship_count));
            content +=
                &element("Relationship", &[("Type", &kind), ("Target", &target), ("Id", &id)], "");
            self.relationship_count += 1;
        }
        let namespace = ("xmlns", "http://schemas.openxmlformats.org/package/2006/relationships");
        self.add_xml(
            &crate::relationships::part_of(source),
            &element("Relationships", &[namespace], &content),
        );
    }

    /// Gives `source` its configuration part, and relates it to that and to `targets`.
    pub(super) fn configure(&mut self, source: &str, id: &str, mut targets: Vec<(&str, String)>) {
        let path = format!("{source}.config.xml");
        let namespace =
            ("xmlns", "http://schemas.microsoft.com/sharepoint/2012/app/partconfiguration");
        self.add_xml(&path, &element("AppPartConfig", &[namespace], &text_element("Id", &[], id)));
        targets.insert(0, ("partconfiguration", path));
        self.relate(source, &targets);
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, ZipError> {
        let others: BTreeSet<&str> = self
            .files
            .keys()
            .filter_map(|path| Some(path.rsplit_once('.')?.1))
            .filter(|extension| CONTENT_TYPES.iter().all(|(known, _)| known != extension))
            .collect();
        let defaults: String = CONTENT_TYPES
            .into_iter()
            .chain(others.into_iter().map(|extension| (extension, "application/octet-stream")))
            .map(|(extension, kind)| {
                element("Default", &[("Extension", extension), ("ContentType", kind)], "")
            })
            .collect();
        let namespace = ("xmlns", "http://schemas.openxmlformats.org/package/2006/content-types");
        self.add_xml("[Content_Types].xml", &element("Types", &[namespace], &defaults));
        zip(&self.files)
    }
}

/// Zips `files`, with an entry for each folder, and with nothing of the clock or the machine.
pub(crate) fn zip(files: &Files) -> Result<Vec<u8>, ZipError> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut folders = BTreeSet::new();
    for (path, bytes) in files {
        for (slash, _) in path.match_indices('/') {
            if folders.insert(&path[..slash]) {
                archive.add_directory(&path[..slash], options)?;
            }
        }
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
