//! Where products come from: a CSV file, a SharePoint list, or the built-in sample.

mod cell;
mod columns;
pub mod csv;
mod export_schema;
mod item_page;
pub(crate) mod list;
pub(crate) mod mirror;
mod mirror_error;

use std::fs;
use std::path::PathBuf;

pub use self::columns::{ColumnError, ColumnNames};
use crate::settings::FileSettings;
use crate::{Catalogue, SearchError};

const SAMPLE: &str = include_str!("../../assets/sample-products.csv");

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot read {}: {cause}", path.display())]
    File { path: PathBuf, cause: std::io::Error },
    #[error("{}: {cause}", path.display())]
    Csv { path: PathBuf, cause: csv::CsvError },
    #[error(transparent)]
    Index(#[from] SearchError),
}

/// The products of a CSV file, or with no file the fictional sample.
pub fn load(settings: &FileSettings) -> Result<Catalogue, LoadError> {
    let Some(path) = &settings.csv else {
        tracing::warn!("Using the built-in fictional catalogue. Pass --csv FILE for your own.");
        let sample = csv::read(SAMPLE.as_bytes(), &ColumnNames::default(), None);
        return Ok(Catalogue::new(sample.expect("the built-in catalogue is valid"))?);
    };
    let bytes = fs::read(path).map_err(|cause| LoadError::File { path: path.clone(), cause })?;
    let products = csv::read(&bytes, &settings.columns, settings.list_url.as_ref())
        .map_err(|cause| LoadError::Csv { path: path.clone(), cause })?;
    drop(bytes);
    Ok(Catalogue::new(products)?)
}
