//! The `stamp` command.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sppkg::Package;
use sppkg::stamp::{self, Stamp};

use crate::options::{StampOptions, StampValues};

pub fn run(options: StampOptions) -> Result<()> {
    let StampOptions { package: input, values, output } = options;
    let StampValues { name, website, privacy, terms, site } = values;
    let stamp = Stamp { name, website, privacy, terms, site };
    let stamped = || anyhow::Ok(stamp.apply(&Package::open(&input)?)?);
    let bytes = stamped().with_context(|| format!("cannot stamp {}", input.display()))?;
    let summary = stamp::summary(&Package::from_bytes(&bytes)?)?;

    let output = output.unwrap_or_else(|| default_output(&input));
    save(&output, &bytes).with_context(|| format!("cannot write {}", output.display()))?;
    println!("Wrote {}", output.display());
    for (label, value) in summary {
        // A value that was kept is the package's text, which must not be able to steer a terminal.
        println!("  {label:<8} {}", value.replace(char::is_control, "\u{fffd}"));
    }
    Ok(())
}

fn default_output(input: &Path) -> PathBuf {
    let mut name = input.file_stem().unwrap_or_default().to_owned();
    name.push("-stamped.sppkg");
    input.with_file_name(name)
}

/// Replaces the file in one step, so that a full disk cannot cost the only copy.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    ensure!(path.is_file() || !path.exists(), "it is not a file; give --output a file's name");
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    Ok(saved.inspect_err(|_| drop(fs::remove_file(&draft)))?)
}
