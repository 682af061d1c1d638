//! `cargo xtask bench`: builds what tests/bench/start-up.js measures, and runs it.

use std::path::{self, Path};

use anyhow::{Result, ensure};

use crate::package::{Packager, Profile};
use crate::setup::Browser;
use crate::shell::{self, Run, announce};

pub fn run(peer: Option<&Path>, runs: u16) -> Result<()> {
    let mut bench = shell::command("node");
    bench.args(["tests/bench/start-up.js", "--runs", &runs.to_string()]);
    if let Some(peer) = peer {
        ensure!(
            peer.is_file(),
            "there is no file at {}. Give --peer the path of a .sppkg.",
            peer.display()
        );
        bench.arg("--peer").arg(path::absolute(peer)?);
    }
    let browser = Browser::set_up()?;
    Packager::set_up(Profile::Release)?.build_all()?;
    shell::build_binary("copilot-workbench")?;
    announce("Measuring. Keep the machine otherwise idle");
    browser.lend_to(&mut bench).run()
}
