//! Unpacks an untrusted zip archive into memory, within fixed limits.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Read};

use serde::de::DeserializeOwned;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::PartError;

const MIB: u64 = 1024 * 1024;
pub(crate) const MAX_PACKED_BYTES: u64 = 100 * MIB;
const MAX_UNPACKED_BYTES: u64 = 256 * MIB;
const MAX_ENTRIES: usize = 5_000;
/// For one XML or JSON part. Real ones are a few kilobytes.
const MAX_DOCUMENT_BYTES: usize = 4 * MIB as usize;

/// Why an archive was refused as a whole.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("the file cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is damaged or is not a zip archive ({0}); build or download it again")]
    Damaged(String),
    #[error("it is larger than the limit of {} MiB; remove assets that it does not need", MAX_PACKED_BYTES / MIB)]
    TooLarge,
    #[error("it unpacks to more than the limit of {} MiB; remove assets that it does not need", MAX_UNPACKED_BYTES / MIB)]
    UnpacksTooLarge,
    #[error(
        "it has {0} entries, and the limit is {MAX_ENTRIES}; remove assets that it does not need"
    )]
    TooManyEntries(usize),
    #[error("the entry {0:?} points outside the archive; do not deploy this package")]
    EscapingPath(String),
    #[error("it holds {0:?} twice (letter case is ignored); build it again from a clean folder")]
    RepeatedEntry(String),
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Archive {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Archive {
    pub fn unpack(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut zip = open_within_limits(bytes)?;
        let mut files = BTreeMap::new();
        for (index, name) in entry_names(&zip)?.into_iter().enumerate() {
            if name.ends_with('/') {
                continue;
            }
            let entry = zip.by_index(index)?;
            let declared = entry.size();
            let mut content = Vec::new();
            // The limits were checked against declared sizes, so a false one must not be followed.
            entry
                .take(declared + 1)
                .read_to_end(&mut content)
                .map_err(|error| ReadError::Damaged(format!("{name:?}: {error}")))?;
            if content.len() as u64 != declared {
                return Err(ReadError::Damaged(format!(
                    "{name:?} is not of the size that it declares"
                )));
            }
            files.insert(name, content);
        }
        Ok(Self { files })
    }

    /// The names in an archive, without the cost of unpacking it.
    pub fn list(bytes: &[u8]) -> Result<Vec<String>, ReadError> {
        entry_names(&open_within_limits(bytes)?)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }

    pub fn text(&self, name: &str) -> Result<&str, PartError> {
        str::from_utf8(self.document(name)?).map_err(|error| PartError::malformed(name, error))
    }

    pub fn xml<T: DeserializeOwned>(&self, name: &str) -> Result<T, PartError> {
        quick_xml::de::from_reader(self.document(name)?)
            .map_err(|error| PartError::malformed(name, error))
    }

    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T, PartError> {
        serde_json::from_slice(self.document(name)?)
            .map_err(|error| PartError::malformed(name, error))
    }

    fn document(&self, name: &str) -> Result<&[u8], PartError> {
        let bytes = self.file(name).ok_or_else(|| PartError::missing(name))?;
        if bytes.len() > MAX_DOCUMENT_BYTES {
            return Err(PartError::malformed(
                name,
                format!("it is over {MAX_DOCUMENT_BYTES} bytes long"),
            ));
        }
        Ok(bytes)
    }
}

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn open_within_limits(bytes: &[u8]) -> Result<Zip<'_>, ReadError> {
    if bytes.len() as u64 > MAX_PACKED_BYTES {
        return Err(ReadError::TooLarge);
    }
    let zip = ZipArchive::new(Cursor::new(bytes))?;
    if zip.len() > MAX_ENTRIES {
        return Err(ReadError::TooManyEntries(zip.len()));
    }
    let mut unpacked = 0_u64;
    for index in 0..zip.len() {
        unpacked = unpacked.saturating_add(zip.by_index_data(index)?.size());
    }
    if unpacked > MAX_UNPACKED_BYTES {
        return Err(ReadError::UnpacksTooLarge);
    }
    Ok(zip)
}

fn entry_names(zip: &Zip<'_>) -> Result<Vec<String>, ReadError> {
    let mut seen = HashSet::new();
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let name = zip.by_index_data(index)?.name()?.into_owned();
        if escapes(&name) {
            return Err(ReadError::EscapingPath(name));
        }
        if !seen.insert(name.to_lowercase()) {
            return Err(ReadError::RepeatedEntry(name));
        }
        names.push(name);
    }
    Ok(names)
}

/// By the rules of every system, since the package is unpacked on Windows wherever it is checked.
fn escapes(name: &str) -> bool {
    name.starts_with(['/', '\\'])
        || name.contains([':', '\0'])
        || name.split(['/', '\\']).any(|step| step == "..")
}
