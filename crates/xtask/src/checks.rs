//! `cargo xtask test`, `crates` and `lint`.

use anyhow::Result;
use serde::Deserialize;

use crate::package::{Packager, Profile};
use crate::setup::{Browser, Node, WasmTools, actionlint};
use crate::shell::{self, Run, announce};
use crate::{crate_archives, cycles};

pub fn test() -> Result<()> {
    let browser = Browser::set_up()?;
    let packager = Packager::set_up(Profile::Release)?;

    announce("Running the native tests");
    shell::cargo("test").run()?;

    announce("Running the wasm tests in headless Chrome");
    let mut wasm_tests = packager.wasm.cargo("test")?;
    wasm_tests.env("CHROMEDRIVER", browser.driver).env("WASM_BINDGEN_USE_BROWSER", "1");
    // The runner's default of 20 seconds is for a whole suite, and too tight for a busy machine.
    wasm_tests.env("WASM_BINDGEN_TEST_TIMEOUT", "600").args(browser_crates()?).run()?;

    packager.build_all()?;
    crates()?;

    announce("Running the end-to-end tests");
    packager.node.tool("playwright")?.arg("test").env_remove("KUDOS_PACKAGES").run()
}

/// Ends with the workspace's own binaries in `target/debug/`.
pub fn crates() -> Result<()> {
    announce("Building the binaries from their `cargo package` archives");
    let outcome = crate_archives::check();
    for name in crate_archives::BINARIES {
        shell::build_binary(name)?;
    }
    outcome
}

pub fn lint() -> Result<()> {
    const DENY_WARNINGS: [&str; 4] = ["--all-targets", "--", "--deny", "warnings"];
    let node = Node::set_up()?;

    announce("Checking the formatting of the Rust");
    shell::cargo("fmt").args(["--all", "--check"]).run()?;
    cycles::check(&node)?;
    announce("Linting the JavaScript and the CSS");
    node.tool("eslint")?.args(["--max-warnings", "0"]).run()?;
    announce("Checking the JavaScript's types");
    for project in [".", "www/shim"] {
        node.tool("tsc")?.args(["--project", project]).run()?;
    }
    announce("Linting the native crates");
    shell::cargo("clippy").args(DENY_WARNINGS).run()?;
    announce("Linting the wasm crates");
    WasmTools::set_up(&node)?.cargo("clippy")?.args(browser_crates()?).args(DENY_WARNINGS).run()?;
    announce("Linting the release workflow");
    // By name, since actionlint finds workflows only in a Git checkout.
    actionlint()?.arg(".github/workflows/release.yml").run()
}

/// Cargo's arguments for the crates that run in a browser: those that use Leptos.
fn browser_crates() -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        #[serde(default)]
        dependencies: Vec<Package>,
    }

    let json = shell::cargo("metadata").args(["--no-deps", "--format-version", "1"]).text()?;
    let Metadata { mut packages } = serde_json::from_str(&json)?;
    packages.retain(|package| {
        package.dependencies.iter().any(|dependency| dependency.name == "leptos")
    });
    Ok(packages.iter().map(|package| format!("--package={}", package.name)).collect())
}
