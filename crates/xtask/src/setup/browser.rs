//! Chromium and ChromeDriver. Browser tests are never skipped for the lack of them.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run, announce};

const APT_PACKAGES: [&str; 2] = ["chromium", "chromium-driver"];

const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub struct Browser {
    chrome: PathBuf,
    driver: PathBuf,
}

impl Browser {
    pub fn set_up() -> Result<Self> {
        if let Some(browser) = Self::find() {
            return Ok(browser);
        }
        if let (Some(mut update), Some(mut install)) = (apt_get(), apt_get()) {
            announce("Installing Chromium and ChromeDriver with apt");
            update.arg("update").run()?;
            install
                .args(["install", "--yes", "--no-install-recommends"])
                .args(APT_PACKAGES)
                .run()?;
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
        Some(Self {
            chrome: locate("CHROME_BIN", &BROWSERS)?,
            driver: locate("CHROMEDRIVER", &["chromedriver"])?,
        })
    }

    /// Tells Playwright and wasm-bindgen's test runner which programs to use.
    pub fn lend_to<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("CHROME_BIN", &self.chrome).env("CHROMEDRIVER", &self.driver)
    }
}

/// apt-get with the right to install, where that takes no password.
fn apt_get() -> Option<Command> {
    let apt_get = which::which("apt-get").ok()?;
    if shell::command("id").arg("-u").text().ok()?.trim() == "0" {
        return Some(shell::command(apt_get));
    }
    shell::command("sudo")
        .args(["-n", "true"])
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    let mut sudo = shell::command("sudo");
    sudo.arg("-n").arg(apt_get);
    Some(sudo)
}
