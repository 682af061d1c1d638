//! The Teams app that Add to Teams publishes: a manifest and two icons.

use serde_json::json;

use super::parts::Files;
use super::{Document, Version, WriteError, extended, text_at};

#[derive(Debug, Clone)]
pub struct TeamsApp {
    /// `manifest.json` without `version`. The solution takes its name, descriptions and developer from it.
    pub manifest: Document,
    /// A 192 px PNG.
    pub color_icon: Vec<u8>,
    /// A 32 px PNG, white on transparent.
    pub outline_icon: Vec<u8>,
}

impl TeamsApp {
    pub(super) fn files(&self, version: Version) -> Result<Files, WriteError> {
        let manifest = extended(&self.manifest, json!({ "version": version.to_string() }));
        let mut files = self.icons()?;
        files.insert("manifest.json".to_owned(), format!("{manifest:#}\n").into_bytes());
        Ok(files)
    }

    /// Under the names that the manifest gives them.
    pub(super) fn icons(&self) -> Result<Files, WriteError> {
        Ok(Files::from([
            (self.field("/icons/color")?.to_owned(), self.color_icon.clone()),
            (self.field("/icons/outline")?.to_owned(), self.outline_icon.clone()),
        ]))
    }

    pub(super) fn field(&self, pointer: &'static str) -> Result<&str, WriteError> {
        text_at(&self.manifest, "manifest.json", pointer)
    }
}
