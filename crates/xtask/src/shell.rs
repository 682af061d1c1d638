//! Files and programs, relative to the checkout, with errors that name them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is two folders down")
}

pub fn announce(step: impl AsRef<str>) {
    eprintln!("==> {}", step.as_ref());
}

pub fn report(error: &anyhow::Error) {
    eprintln!("error: {error:#}");
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(root().join(&path)).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    String::from_utf8(read(&path)?)
        .with_context(|| format!("{} is not UTF-8", path.as_ref().display()))
}

pub fn read_json<T: DeserializeOwned>(path: impl AsRef<Path>) -> Result<T> {
    serde_json::from_slice(&read(&path)?)
        .with_context(|| format!("{} is not valid", path.as_ref().display()))
}

/// Replaces a file in one step, and only if it differs: the workbench reloads what changes.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let (path, contents) = (root().join(path), contents.as_ref());
    if fs::read(&path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    fs::create_dir_all(path.parent().unwrap_or(root()))
        .and_then(|()| fs::write(&draft, contents))
        .and_then(|()| fs::rename(&draft, &path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The SHA-256 of `pieces`, in hexadecimal.
pub fn digest(pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    format!("{:x}", pieces.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize())
}

/// A command that runs in the checkout, as it would from the user's own shell.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    // `cargo run` sets these for xtask. Some build scripts watch them and would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text == "CARGO" || text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_")
        {
            command.env_remove(name);
        }
    }
    command
}

/// The user's own cargo, building into `target/`, where the end-to-end tests look for binaries.
pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.arg(subcommand).env("CARGO_TARGET_DIR", root().join("target"));
    cargo
}

/// Builds a native binary of the workspace and gives its path.
pub fn build_binary(name: &str) -> Result<PathBuf> {
    cargo("build").args(["--package", name]).run()?;
    Ok(root().join("target/debug").join(name).with_extension(env::consts::EXE_EXTENSION))
}

pub trait Run {
    /// Runs to the end, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;

    /// The same, giving what the program printed.
    fn text(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).text().map(drop)
    }

    fn text(&mut self) -> Result<String> {
        let program = Path::new(self.get_program()).file_name().unwrap_or_default();
        let words: Vec<_> =
            [program].into_iter().chain(self.get_args()).map(OsStr::to_string_lossy).collect();
        let line = words.join(" ");
        let output = self
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        String::from_utf8(output.stdout).with_context(|| format!("`{line}` did not print UTF-8"))
    }
}
