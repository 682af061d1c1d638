//! Opens the page in the user's browser.

use std::env;

/// Does nothing on a machine with no desktop, where a text browser would take over the terminal.
pub fn open(address: &str) {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set);
    let opened = match env::var("BROWSER").unwrap_or_default().as_str() {
        "none" => return,
        "" if !has_desktop => return,
        "" => open::that_detached(address),
        browser => open::with_detached(address, browser),
    };
    if let Err(error) = opened {
        eprintln!("warning: no browser could be opened ({error}); open the address above yourself");
    }
}
