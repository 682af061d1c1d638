//! Writes an app package for each front. Microsoft allows no package to hold both.

mod agent;
mod extension;
mod manifest;
mod options;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use self::manifest::Documents;
pub use self::options::Options;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ICONS: [(&str, &[u8]); 2] = [
    ("color.png", include_bytes!("../../assets/color.png")),
    ("outline.png", include_bytes!("../../assets/outline.png")),
];

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}. Choose another folder with --out.", path.display())]
pub struct PackageError {
    path: PathBuf,
    cause: io::Error,
}

/// Returns the files that it wrote.
pub fn write(options: &Options) -> Result<Vec<PathBuf>, PackageError> {
    let packages = [
        ("product-search-extension.zip", extension::documents(options)),
        ("product-search-agent.zip", agent::documents(options)),
    ];
    let written = packages.into_iter().map(|(name, documents)| {
        let path = options.out.join(name);
        match fs::create_dir_all(&options.out).and_then(|()| write_zip(&path, &documents)) {
            Ok(()) => Ok(path),
            Err(cause) => Err(PackageError { path, cause }),
        }
    });
    written.collect()
}

fn write_zip(path: &Path, documents: &Documents) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, document) in documents {
        zip.start_file(*name, SimpleFileOptions::default())?;
        serde_json::to_writer_pretty(&mut zip, document)?;
    }
    for (name, icon) in ICONS {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(icon)?;
    }
    zip.finish()?;
    Ok(())
}
