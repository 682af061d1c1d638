//! Where products come from: a CSV file or a workbook, a SharePoint list, or the built-in sample.

mod cell;
mod columns;
mod csv;
mod export_schema;
mod footer;
mod header;
mod item_page;
mod layout;
mod limits;
pub(crate) mod list;
mod merged;
pub(crate) mod mirror;
mod mirror_error;
mod problem;
mod row;
mod synonyms;
mod table;
mod visibility;
mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::columns::{ColumnError, ColumnNames};
use self::problem::Cause;
pub use self::problem::{FileError, Warning};
pub use self::synonyms::Synonyms;
pub use self::table::Table;
use crate::settings::FileSettings;
use crate::{Catalogue, SearchError, Wording};

const SAMPLE: &str = include_str!("../../assets/sample-products.csv");
const WARNINGS_LOGGED: usize = 50;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot read {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}", path.display())]
    Content { path: PathBuf, cause: FileError },
    #[error(transparent)]
    Index(#[from] SearchError),
}

/// The products of a file, or with no file the fictional sample.
pub fn load(settings: &FileSettings) -> Result<Catalogue, LoadError> {
    let wording = wording(settings)?;
    let table = if let Some(path) = &settings.csv {
        let table = read(path, limits::FILE_BYTES, |bytes| {
            Table::read(bytes, &settings.columns, settings.list_url.as_ref())
        })?;
        log(path, &table.warnings);
        table
    } else {
        tracing::warn!("Using the built-in fictional catalogue. Pass --csv FILE for your own.");
        let sample = Table::read(SAMPLE.as_bytes(), &ColumnNames::default(), None);
        sample.expect("the built-in catalogue is valid")
    };
    columns::log_absent(&table.absent);
    Ok(Catalogue::new(table.products, table.absent, wording)?)
}

pub(crate) fn wording(settings: &FileSettings) -> Result<Arc<Wording>, LoadError> {
    let mut synonyms = Synonyms::default();
    if let Some(path) = &settings.synonyms {
        synonyms = read(path, limits::SYNONYMS_BYTES, Synonyms::read)?;
        log(path, &synonyms.warnings);
    }
    Ok(Arc::new(Wording::new(settings.language, &synonyms.groups)))
}

fn read<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, FileError>,
) -> Result<T, LoadError> {
    let mut bytes = Vec::new();
    // A pipe does not know its length, so the limit is on what is read.
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| LoadError::File { path: path.to_owned(), cause })?;
    let parsed = match bytes.len() > limit {
        true => Err(Cause::TooLarge { what: "the file", bytes: limit }.into()),
        false => parse(&bytes),
    };
    parsed.map_err(|cause| LoadError::Content { path: path.to_owned(), cause })
}

fn log(path: &Path, warnings: &[Warning]) {
    for warning in warnings.iter().take(WARNINGS_LOGGED) {
        tracing::warn!("{}: {warning}", path.display());
    }
    if warnings.len() > WARNINGS_LOGGED {
        tracing::warn!(
            "{}: and {} more warnings",
            path.display(),
            warnings.len() - WARNINGS_LOGGED
        );
    }
}
