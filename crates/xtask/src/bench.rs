//! `cargo xtask bench`: builds what the scripts in tests/bench/ measure, and runs one.

use std::path::{self, Path};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::package::{Packager, Profile};
use crate::setup::Browser;
use crate::shell::{self, Run, announce};

pub fn start_up(peer: Option<&Path>, runs: u16) -> Result<()> {
    let mut script = shell::command("node");
    script.args(["tests/bench/start-up.js", "--runs", &runs.to_string()]);
    if let Some(peer) = peer {
        ensure!(
            peer.is_file(),
            "there is no file at {}. Give --peer the path of a .sppkg.",
            peer.display()
        );
        script.arg("--peer").arg(path::absolute(peer)?);
    }
    measure(&mut script)?;
    shell::command("node").arg("tests/bench/round-trips.js").env_remove("KUDOS_PACKAGES").run()?;
    teams_phone_script(runs).env_remove("KUDOS_PACKAGES").run()
}

pub fn teams_phone(runs: u16) -> Result<()> {
    measure(&mut teams_phone_script(runs))
}

fn teams_phone_script(runs: u16) -> Command {
    let mut script = shell::command("node");
    script.args(["tests/bench/teams-phone.js", "--runs", &runs.to_string()]);
    script
}

pub fn wall(kudos: u32) -> Result<()> {
    measure(shell::command("node").args(["tests/bench/wall.js", "--kudos", &kudos.to_string()]))
}

pub fn import(rows: u32) -> Result<()> {
    measure(shell::command("node").args(["tests/bench/import.js", "--rows", &rows.to_string()]))
}

pub fn display() -> Result<()> {
    measure(shell::command("node").arg("tests/bench/display.js"))
}

fn measure(script: &mut Command) -> Result<()> {
    Browser::set_up()?;
    Packager::set_up(Profile::Release)?.build_all()?;
    shell::build_binary("copilot-workbench")?;
    announce("Measuring. Keep the machine otherwise idle");
    script.env_remove("KUDOS_PACKAGES").run()
}
