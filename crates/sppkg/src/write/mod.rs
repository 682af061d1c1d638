//! Writes a package, part for part as SharePoint Framework 1.24 does. The same inputs give the same bytes.

mod agent;
mod component;
pub(crate) mod parts;
mod solution;
mod teams_app;

pub use agent::Agent;
pub use component::{Component, Library, Tool};
pub use parts::asset_name;
pub use solution::Solution;
pub use teams_app::TeamsApp;

/// Why a package could not be written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("{file} has no text at {pointer}. Add it.")]
    MissingField { file: String, pointer: &'static str },
    #[error(
        "the version {0:?} is not three numbers, which SharePoint and Teams require. Use one such as 1.2.3."
    )]
    Version(String),
    #[error(
        "the asset name {0:?} would not deploy. Use only letters, digits, dots, hyphens and underscores."
    )]
    AssetName(String),
    #[error("the archive could not be written: {0}")]
    Zip(#[from] zip::result::ZipError),
}

/// A JSON object that a person wrote, to which packaging adds what it derives.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// A release's number: the one version of the solution, its components and its Teams app.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version([u32; 3]);

impl std::str::FromStr for Version {
    type Err = WriteError;

    fn from_str(text: &str) -> Result<Self, WriteError> {
        let numbers: Option<Vec<u32>> = text.split('.').map(|part| part.parse().ok()).collect();
        numbers
            .and_then(|numbers| numbers.try_into().ok())
            .map(Self)
            .ok_or_else(|| WriteError::Version(text.to_owned()))
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [major, minor, patch] = self.0;
        write!(formatter, "{major}.{minor}.{patch}")
    }
}

/// The text at `pointer` (`/key/key`) in the document called `file`.
fn text_at<'a>(
    document: &'a Document,
    file: &str,
    pointer: &'static str,
) -> Result<&'a str, WriteError> {
    let mut keys = pointer.split('/').skip(1);
    let top = keys.next().and_then(|key| document.get(key));
    top.and_then(|top| keys.fold(top, |value, key| &value[key]).as_str())
        .ok_or_else(|| WriteError::MissingField { file: file.to_owned(), pointer })
}

/// A copy of `document` with the fields of the object `additions`.
fn extended(document: &Document, additions: serde_json::Value) -> serde_json::Value {
    let mut document = document.clone();
    if let serde_json::Value::Object(additions) = additions {
        document.extend(additions);
    }
    document.into()
}

#[cfg(test)]
mod tests;
