//! Opens the page in the user's browser.

use std::env;
use std::process::{Command, Stdio};

use crate::options::KEY_VARIABLE;

/// Does nothing on a machine with no desktop, where a text browser would take over the terminal.
pub fn open(address: &str) {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set);
    let launchers = match env::var("BROWSER").unwrap_or_default().as_str() {
        "none" => return,
        "" if !has_desktop => return,
        "" => open::commands(address),
        browser => vec![open::with_command(address, browser)],
    };
    if !launchers.into_iter().any(starts) {
        eprintln!("warning: no browser could be opened; open the address above yourself");
    }
}

fn starts(mut launcher: Command) -> bool {
    launcher.env_remove(KEY_VARIABLE);
    // Ctrl+C on the workbench must leave the browser open.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut launcher, 0);
    launcher.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok()
}
