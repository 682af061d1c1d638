//! Rust's wasm target, Trunk, binaryen and wasm-bindgen, at pinned versions, in .tools/.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Node, conda};
use crate::shell::{self, Run, announce, root};

pub const TARGET: &str = "wasm32-unknown-unknown";

const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// Trunk.toml names this version too.
const BINARYEN: &str = "121";

const CONDA: &str = ".tools/conda";
const NPM: &str = ".tools/npm";

pub struct WasmTools {
    /// The PATH, with our tools first.
    path: OsString,
}

impl WasmTools {
    pub fn set_up(node: &Node) -> Result<Self> {
        let ours =
            [format!("{CONDA}/bin"), ".tools/bin".to_owned(), format!("{NPM}/node_modules/.bin")];
        let theirs = env::var_os("PATH").unwrap_or_default();
        let folders =
            ours.iter().map(|folder| root().join(folder)).chain(env::split_paths(&theirs));
        let tools = Self { path: env::join_paths(folders)? };

        if !(tools.has("trunk", TRUNK) && tools.has("wasm-opt", BINARYEN) && tools.has_target()) {
            match which::which("micromamba") {
                Ok(micromamba) => conda::install(&micromamba, CONDA, &conda_packages())?,
                Err(_) => tools.install_with_rustup(node)?,
            }
            ensure!(
                tools.has_target(),
                "Rust still lacks the target {TARGET}. Delete .tools/ and run this again."
            );
        }
        // The glue and the wasm must come from exactly the same version.
        let bindgen = locked_version(&shell::read_text("Cargo.lock")?, "wasm-bindgen")?;
        if !tools.has("wasm-bindgen", &bindgen) {
            // Its default feature is TLS, which is slow to compile. ChromeDriver is on loopback.
            cargo_install("wasm-bindgen-cli", &bindgen, &["--no-default-features"])?;
        }
        Ok(tools)
    }

    /// Two compilers must not share a target folder, or each would rebuild everything.
    pub fn target_dir() -> PathBuf {
        root().join("target/wasm")
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let found = which::which_in(program, Some(&self.path), root());
        let mut command =
            shell::command(found.with_context(|| format!("{program} is not installed"))?);
        command.env("PATH", &self.path).env("CARGO_TARGET_DIR", Self::target_dir());
        Ok(command)
    }

    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = self.command("cargo")?;
        cargo.args([subcommand, "--target", TARGET]);
        Ok(cargo)
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        Ok(self.command("rustc")?.args(["--print", "sysroot"]).text()?.trim().into())
    }

    fn has(&self, program: &str, version: &str) -> bool {
        let answer = self.command(program).and_then(|mut command| command.arg("--version").text());
        answer.is_ok_and(|answer| answer.split_whitespace().any(|word| word == version))
    }

    fn has_target(&self) -> bool {
        self.sysroot().is_ok_and(|sysroot| sysroot.join("lib/rustlib").join(TARGET).is_dir())
    }

    fn install_with_rustup(&self, node: &Node) -> Result<()> {
        if !self.has("wasm-opt", BINARYEN) {
            announce(format!("Installing binaryen {BINARYEN} from npm into {NPM}/"));
            let package = format!("binaryen@{BINARYEN}.0.0");
            node.npm()?.args(["install", "--prefix"]).arg(root().join(NPM)).arg(package).run()?;
        }
        if !self.has_target() {
            announce(format!("Adding Rust's {TARGET} target with rustup"));
            shell::command("rustup").args(["target", "add", TARGET]).run().context(
                "Rust's wasm target is missing. Install it, or put micromamba on the PATH to take it from conda-forge",
            )?;
        }
        if !self.has("trunk", TRUNK) {
            cargo_install("trunk", TRUNK, &[])?;
        }
        Ok(())
    }
}

fn conda_packages() -> [String; 4] {
    [
        format!("rust={CONDA_RUST}"),
        format!("rust-std-{TARGET}={CONDA_RUST}"),
        format!("trunk={TRUNK}"),
        format!("binaryen={BINARYEN}"),
    ]
}

/// Unoptimised, which saves many minutes here and costs a few seconds for each module.
fn cargo_install(name: &str, version: &str, options: &[&str]) -> Result<()> {
    announce(format!("Installing {name} {version} into .tools/bin/, which takes a few minutes"));
    shell::command("cargo")
        .args(["install", "--locked", "--debug", "--force", "--root", ".tools"])
        .arg(format!("{name}@{version}"))
        .args(options)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
}

fn locked_version(lock: &str, name: &str) -> Result<String> {
    let entry = lock.split_once(&format!("name = \"{name}\"\nversion = \""));
    let version = entry.and_then(|(_, rest)| rest.split('"').next());
    version
        .map(str::to_owned)
        .with_context(|| format!("Cargo.lock has no {name}. Run `cargo update --workspace`"))
}

#[cfg(test)]
mod tests {
    use super::locked_version;

    #[test]
    fn a_locked_version_is_not_confused_with_a_longer_name() {
        let lock = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"0.2.7\"\n";
        assert_eq!(locked_version(lock, "a").unwrap(), "0.2.7");
        assert!(locked_version(lock, "b").is_err());
    }
}
