//! `cargo xtask dev`: build, serve, and build again on each save. The workbench reloads a package
//! that changes on disk, so it is restarted only when its own code changes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use walkdir::WalkDir;

use crate::package::{NAMES, PACKAGES, Packager, Profile};
use crate::shell::{self, announce, root};

const WATCHED: [&str; 7] =
    ["crates", "locales", "www", "manifests", "config", "Cargo.toml", "Trunk.toml"];
const POLL_INTERVAL: Duration = Duration::from_millis(250);

pub fn run(profile: Profile, options: &[OsString]) -> Result<()> {
    let packager = Packager::set_up(profile)?;
    let packages = PACKAGES.map(|name| profile.package_path(name));
    // Leaving by the loop's end, not by the signal, is what stops the workbench.
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }

    let mut workbench: Option<Workbench> = None;
    let mut built = Vec::new();
    while !stop.load(Ordering::Relaxed) {
        if let Some(Workbench { process, .. }) = &mut workbench
            && let Some(status) = process.try_wait()?
        {
            ensure!(
                status.success() || stop.load(Ordering::Relaxed),
                "the workbench stopped ({status})"
            );
            break;
        }
        let sources = snapshot();
        if sources != built {
            built = sources;
            let started = Instant::now();
            let outcome = NAMES.iter().try_for_each(|name| packager.build(name));
            match outcome.and_then(|()| Workbench::refresh(&mut workbench, &packages, options)) {
                Ok(()) => announce(format!(
                    "Built in {:.1?}. Watching for changes; Ctrl+C stops.",
                    started.elapsed()
                )),
                Err(_) if stop.load(Ordering::Relaxed) => {}
                Err(error) => {
                    shell::report(&error);
                    announce("The build failed. Save a file to try again.");
                }
            }
        }
        sleep(POLL_INTERVAL);
    }
    Ok(())
}

/// Every source file with the time of its last change. Editors' hidden and backup files don't count.
fn snapshot() -> Vec<(PathBuf, Option<SystemTime>)> {
    let is_source = |name: &str| !name.starts_with(['.', '#']) && !name.ends_with('~');
    WATCHED
        .iter()
        .flat_map(|start| WalkDir::new(root().join(start)).sort_by_file_name())
        .flatten()
        .filter(|entry| {
            entry.file_type().is_file() && is_source(&entry.file_name().to_string_lossy())
        })
        .map(|entry| (entry.path().to_owned(), modified(entry.path())))
        .collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

struct Workbench {
    process: Child,
    /// When its binary was built.
    built: Option<SystemTime>,
}

impl Workbench {
    /// Builds the workbench, and starts it unless that very build is running.
    fn refresh(
        running: &mut Option<Self>,
        packages: &[PathBuf],
        options: &[OsString],
    ) -> Result<()> {
        let binary = shell::build_binary("copilot-workbench")?;
        let built = modified(&binary);
        if running.as_ref().is_none_or(|workbench| workbench.built != built) {
            // The old one must give up its port first. Its page carries on, so none is opened.
            let open = running.take().is_none().then_some("--open");
            let process = shell::command(binary).args(packages).args(open).args(options).spawn();
            *running =
                Some(Self { process: process.context("cannot start the workbench")?, built });
        }
        Ok(())
    }
}

impl Drop for Workbench {
    fn drop(&mut self) {
        // Either fails only if the process has already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
