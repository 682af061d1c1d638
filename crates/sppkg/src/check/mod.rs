//! Finds what a tenant would accept and then fail on, often without a message.

mod agent;
mod components;
mod javascript;
mod parameters;
mod plugin;
mod report;
mod scripts;
mod shapes;
mod structure;
mod teams_app;

use self::report::Report;
pub use self::report::{Finding, Severity};
use crate::Package;

/// What is wrong with a package, errors first. Of its scripts, it reads those that a manifest names.
pub fn check(package: &Package) -> Vec<Finding> {
    let mut report = Report::default();
    structure::check(package, &mut report);
    if let Some(components) = report.require(package.components()) {
        components::check(package, &components, &mut report);
        agent::check(package, &components, &mut report);
        teams_app::check_tabs(package, &components, &mut report);
    }
    report.findings.sort();
    report.findings.dedup();
    report.findings
}

/// What is wrong with the other scripts, such as lazy chunks. They can take seconds to parse.
pub fn check_unlisted_scripts(package: &Package) -> Vec<Finding> {
    let mut report = Report::default();
    if let Ok(components) = package.components() {
        scripts::check_unlisted(package, &components, &mut report);
    }
    report.findings
}
