//! Finds what a tenant would accept and then fail on, often without a message.

mod agent;
mod components;
mod parameters;
mod plugin;
mod structure;

use std::fmt;

use crate::{Package, PartError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The package, its agent or one of its tools will not work.
    Error,
    /// It may work, but not as its author meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub severity: Severity,
    /// The file at fault, in the package or in its agent.
    pub part: String,
    pub problem: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        // Both texts quote the package, which must not be able to steer a terminal.
        let line = format!("{severity}: {}: {}", self.part, self.problem);
        formatter.write_str(&line.replace(char::is_control, "\u{fffd}"))
    }
}

/// Everything that is wrong with a package, errors first.
pub fn check(package: &Package) -> Vec<Finding> {
    let mut report = Report::default();
    structure::check(package, &mut report);
    if let Some(components) = report.require(package.components()) {
        components::check(package, &components, &mut report);
        agent::check(package, &components, &mut report);
    }
    report.findings.sort();
    report.findings.dedup();
    report.findings
}

#[derive(Default)]
struct Report {
    findings: Vec<Finding>,
}

impl Report {
    fn add(&mut self, severity: Severity, part: &str, problem: impl Into<String>) {
        self.findings.push(Finding { severity, part: part.to_owned(), problem: problem.into() });
    }

    fn error(&mut self, part: &str, problem: impl Into<String>) {
        self.add(Severity::Error, part, problem);
    }

    fn warning(&mut self, part: &str, problem: impl Into<String>) {
        self.add(Severity::Warning, part, problem);
    }

    /// Reports a part that cannot be read, so that the checks that do not need it can go on.
    fn require<T>(&mut self, read: Result<T, PartError>) -> Option<T> {
        read.map_err(|error| self.error(&error.part, error.problem)).ok()
    }

    /// Checks texts of a JSON document, each given as a dotted path and its most characters.
    fn limit_lengths(
        &mut self,
        severity: Severity,
        part: &str,
        document: &serde_json::Value,
        limits: &[(&str, usize)],
    ) {
        for &(path, limit) in limits {
            let text = path.split('.').fold(document, |value, key| &value[key]);
            let length = text.as_str().map_or(0, |text| text.chars().count());
            if length > limit {
                self.add(
                    severity,
                    part,
                    format!("{path} has {length} characters; shorten it to {limit}"),
                );
            }
        }
    }
}

fn is_guid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}

/// Whether a name is made only of ASCII letters, digits and the given punctuation.
fn is_name(text: &str, punctuation: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

/// The elements of a JSON array, and none of anything else.
fn elements(value: &serde_json::Value) -> &[serde_json::Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
