//! Chooses the local tenant's database, so that no option is ignored and no stored data is lost.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use local_tenant::{Seed, Tenant};

use crate::options::{DataOptions, STATE_FOLDER};

const KUDOS_PER_PERSON: u32 = 5;
const FEWEST_DEFAULT_PEOPLE: u32 = 100;

pub fn open(options: &DataOptions) -> Result<Tenant> {
    let seed = seed(options);
    let path =
        options.file.clone().unwrap_or_else(|| Path::new(STATE_FOLDER).join(file_name(&seed)));
    let exists = path.exists();
    if exists && options.file.is_some() && !matches!(seed, Seed::Company) {
        bail!(
            "{} exists, and --kudos, --people and --empty apply only to a new tenant; \
             leave them out to go on with its data, or give --data a new file",
            path.display()
        );
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| {
            format!("cannot create {}; choose another place with --data", folder.display())
        })?;
    }
    let state = if exists { "from an earlier run; delete it to start afresh" } else { "new" };
    println!("Data: {} ({state})", path.display());
    Tenant::open(&path, seed)
        .with_context(|| format!("cannot open the local tenant in {}", path.display()))
}

fn seed(options: &DataOptions) -> Seed {
    match (options.kudos, options.people) {
        (None, None) if options.empty => Seed::Empty,
        (None, None) => Seed::Company,
        (Some(kudos), Some(people)) => Seed::Large { kudos, people },
        (Some(kudos), None) => {
            Seed::Large { kudos, people: (kudos / KUDOS_PER_PERSON).max(FEWEST_DEFAULT_PEOPLE) }
        }
        (None, Some(people)) => {
            Seed::Large { kudos: people.saturating_mul(KUDOS_PER_PERSON), people }
        }
    }
}

fn file_name(seed: &Seed) -> String {
    match seed {
        Seed::Company => "tenant.sqlite".to_owned(),
        Seed::Empty => "tenant-empty.sqlite".to_owned(),
        Seed::Format1 { kudos, people } => {
            format!("tenant-format-1-{kudos}-kudos-{people}-people.sqlite")
        }
        Seed::Large { kudos, people } => format!("tenant-{kudos}-kudos-{people}-people.sqlite"),
    }
}
