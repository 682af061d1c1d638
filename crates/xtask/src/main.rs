//! The repository's own tool: `cargo xtask --help`.

mod bench;
mod checks;
mod crate_archives;
mod cycles;
mod dev;
mod package;
mod setup;
mod shell;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::package::{Packager, Profile};

/// Builds, runs and checks Kudos Wall. Each command first installs the tools that it needs into .tools/.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the packages, open the workbench in a browser (unless BROWSER=none), and rebuild on each save
    Dev {
        /// Serve the optimised packages of dist/, which take minutes to rebuild
        #[arg(long)]
        release: bool,
        /// Options for copilot-workbench, such as --port 4000 or --tenant contoso.sharepoint.com
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        workbench_options: Vec<OsString>,
    },
    /// Run the native tests, the wasm tests in headless Chrome, and the end-to-end tests
    Test,
    /// Write dist/NAME.sppkg. KUDOS_SITE_URL, if set, fixes the data site of Kudos Wall
    Package {
        /// Build only this package. kudos-wall brings kudos-wall-teams with it
        #[arg(value_parser = package::NAMES)]
        name: Option<String>,
        /// Build unoptimised, with no wasm2js fallback, into target/dev-packages/
        #[arg(long)]
        quick: bool,
        /// Accept a changed agent under the same version. Only for a version that no tenant has yet
        #[arg(long, conflicts_with = "quick")]
        unreleased: bool,
    },
    /// Run rustfmt, clippy, eslint, tsc, actionlint and `cycles`
    Lint,
    /// Check that no Rust or JavaScript files import each other in a circle
    Cycles,
    /// Check that both binaries build from their `cargo package` archives. `test` does this too
    Crates,
    /// Time the cards' start-up against a plain-DOM floor and, if given, another package; then the Teams app on a slow phone
    Bench {
        /// A Copilot package to compare with
        #[arg(long, value_name = "FILE.sppkg")]
        peer: Option<PathBuf>,
        /// How many times to load each card
        #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u16).range(1..))]
        runs: u16,
        /// Measure the wall instead, on a local tenant with this many kudos
        #[arg(long, value_name = "KUDOS", conflicts_with_all = ["peer", "runs"])]
        wall: Option<u32>,
        /// Time only the Teams app on a slow phone
        #[arg(long, conflicts_with_all = ["peer", "wall"])]
        phone: bool,
        /// Measure instead what the office display holds over a simulated week
        #[arg(long, conflicts_with_all = ["peer", "runs", "wall", "phone"])]
        display: bool,
        /// Measure instead an import of this many rows
        #[arg(long, value_name = "ROWS", conflicts_with_all = ["peer", "runs", "wall", "phone", "display"])]
        import: Option<u32>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            shell::report(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Dev { release, workbench_options } => {
            dev::run(if release { Profile::Release } else { Profile::Quick }, &workbench_options)
        }
        Task::Test => checks::test(),
        Task::Package { name, quick, unreleased } => {
            let mut packager =
                Packager::set_up(if quick { Profile::Quick } else { Profile::Release })?;
            packager.unreleased = unreleased;
            match name {
                Some(name) => packager.build(&name),
                None => packager.build_all(),
            }
        }
        Task::Crates => checks::crates(),
        Task::Lint => checks::lint(),
        Task::Cycles => cycles::check(&setup::Node::set_up()?),
        Task::Bench { display: true, .. } => bench::display(),
        Task::Bench { import: Some(rows), .. } => bench::import(rows),
        Task::Bench { wall: Some(kudos), .. } => bench::wall(kudos),
        Task::Bench { phone: true, runs, .. } => bench::teams_phone(runs),
        Task::Bench { peer, runs, .. } => bench::start_up(peer.as_deref(), runs),
    }
}
