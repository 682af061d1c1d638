//! Chromium and ChromeDriver. Browser tests are never skipped for the lack of them.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{self, Run, announce};

const APT_PACKAGES: [&str; 2] = ["chromium", "chromium-driver"];
/// Halves the cost of the end-to-end tests, which prefer it. Debian has it; Ubuntu does not.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub struct Browser {
    pub driver: PathBuf,
}

impl Browser {
    pub fn set_up() -> Result<Self> {
        if let Some(browser) = Self::find() {
            return Ok(browser);
        }
        if let Some(apt_get) = apt_get() {
            announce("Installing Chromium and ChromeDriver with apt");
            let apt = |arguments: &[&str]| {
                let mut command = shell::command(apt_get[0]);
                command.args(&apt_get[1..]).args(arguments);
                command
            };
            let install = ["install", "--yes", "--no-install-recommends"];
            apt(&["update"]).run()?;
            apt(&install).args(APT_PACKAGES).run()?;
            if apt(&install).arg(HEADLESS_SHELL).run().is_err() {
                announce(format!("Going on without {HEADLESS_SHELL}"));
            }
        }
        Self::find().with_context(|| {
            let line = match env::consts::OS {
                "macos" => "brew install --cask google-chrome chromedriver".to_owned(),
                "windows" => "winget install Google.Chrome Chromium.ChromeDriver".to_owned(),
                _ => format!("sudo apt-get install {}", APT_PACKAGES.join(" ")),
            };
            format!(
                "the browser tests need Chrome and ChromeDriver. Set CHROME_BIN and CHROMEDRIVER \
                 to their paths, or run:\n    {line}"
            )
        })
    }

    fn find() -> Option<Self> {
        let locate = |variable, names: &[&str]| {
            env::var_os(variable)
                .map(PathBuf::from)
                .or_else(|| names.iter().find_map(|name| which::which(name).ok()))
        };
        // Playwright and ChromeDriver each find the browser for themselves.
        locate("CHROME_BIN", &BROWSERS)?;
        Some(Self { driver: locate("CHROMEDRIVER", &["chromedriver"])? })
    }
}

/// The words that run apt-get with the right to install, where that takes no password.
fn apt_get() -> Option<&'static [&'static str]> {
    which::which("apt-get").ok()?;
    if shell::command("id").arg("-u").text().ok()?.trim() == "0" {
        return Some(&["apt-get"]);
    }
    let sudo = shell::command("sudo").args(["-n", "true"]).output().ok()?;
    sudo.status.success().then_some(&["sudo", "-n", "apt-get"])
}
