//! What the checks find, and how they note it.

use crate::PartError;
use std::fmt;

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

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
}

impl Report {
    pub fn add(&mut self, severity: Severity, part: &str, problem: impl Into<String>) {
        self.findings.push(Finding { severity, part: part.to_owned(), problem: problem.into() });
    }

    pub fn error(&mut self, part: &str, problem: impl Into<String>) {
        self.add(Severity::Error, part, problem);
    }

    pub fn warning(&mut self, part: &str, problem: impl Into<String>) {
        self.add(Severity::Warning, part, problem);
    }

    /// Reports a part that cannot be read, so that the checks that do not need it can go on.
    pub fn require<T>(&mut self, read: Result<T, PartError>) -> Option<T> {
        read.map_err(|error| self.error(&error.part, error.problem)).ok()
    }

    /// Checks that a JSON document has some text at each dotted path.
    pub fn require_texts(&mut self, part: &str, document: &serde_json::Value, paths: &[&str]) {
        for path in paths {
            if text_at(document, path).trim().is_empty() {
                self.error(
                    part,
                    format!("{path} is required, and must be a string that is not blank"),
                );
            }
        }
    }

    /// Checks texts of a JSON document, each given as a dotted path and its most characters.
    pub fn limit_lengths(
        &mut self,
        severity: Severity,
        part: &str,
        document: &serde_json::Value,
        limits: &[(&str, usize)],
    ) {
        for &(path, limit) in limits {
            let length = text_at(document, path).chars().count();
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

fn text_at<'a>(document: &'a serde_json::Value, path: &str) -> &'a str {
    path.split('.').fold(document, |value, key| &value[key]).as_str().unwrap_or_default()
}
