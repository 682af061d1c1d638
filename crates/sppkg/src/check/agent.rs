//! The agent zip: its Teams manifest, icons and declarative agent.

use serde_json::{Map, Value};

use super::report::{Report, Severity};
use super::shapes::elements;
use super::{plugin, teams_app};
use crate::agent::{instructions, is_agent};
use crate::archive::Archive;
use crate::package::{ASSET_FOLDER, TEAMS_MANIFEST};
use crate::{Component, ComponentKind, Package};

const AGENT_LIMITS: &[(&str, usize)] =
    &[("name", 100), ("description", 1000), ("instructions", 8000)];
const MAX_STARTERS: usize = 12;
const MAX_ACTIONS: usize = 10;

pub(super) fn check(package: &Package, components: &[Component], report: &mut Report) {
    if components.iter().all(|component| component.kind() != ComponentKind::CopilotComponent) {
        return;
    }
    let Some(agent) = unpack_only_agent(package, report) else { return };
    let Some(manifest) = teams_app::check_manifest(&agent, Severity::Error, report) else { return };
    match elements(&manifest["copilotAgents"]["declarativeAgents"]) {
        [only] => match file_of(only) {
            Some(file) => check_declarative_agent(&agent, file, components, report),
            None => report.error(
                TEAMS_MANIFEST,
                "the entry in copilotAgents.declarativeAgents names no file",
            ),
        },
        _ => report
            .error(TEAMS_MANIFEST, "copilotAgents.declarativeAgents must name exactly one agent"),
    }
}

fn unpack_only_agent(package: &Package, report: &mut Report) -> Option<Archive> {
    let mut agents = Vec::new();
    for (name, bytes) in package.zips() {
        match Archive::list(bytes) {
            Ok(files) if is_agent(&files) => agents.push((name, bytes)),
            Ok(_) => {}
            Err(error) => report.error(name, error.to_string()),
        }
    }
    let problem = match agents.as_slice() {
        [(name, bytes)] => {
            return Archive::unpack(bytes)
                .map_err(|error| report.error(name, error.to_string()))
                .ok();
        }
        [] => "there is no agent zip, so Add to Teams has nothing to publish".to_owned(),
        several => {
            let names: Vec<_> = several.iter().map(|(name, _)| *name).collect();
            format!(
                "there are {} agent zips ({}), and Add to Teams needs exactly one; delete the stale ones",
                names.len(),
                names.join(", ")
            )
        }
    };
    report.error(ASSET_FOLDER, problem);
    None
}

fn check_declarative_agent(
    agent: &Archive,
    part: &str,
    components: &[Component],
    report: &mut Report,
) {
    let Some(mut fields) = report.require(agent.json::<Map<String, Value>>(part)) else { return };
    let instructions =
        instructions(agent, fields.get("instructions").and_then(Value::as_str).unwrap_or_default());
    if instructions.trim().is_empty() {
        report
            .error(part, "the instructions are empty, or name a file that is not in the agent zip");
    }
    if instructions.contains("[[") {
        report.warning(
            part,
            "the instructions hold [[, which starts a localisation token; reword them",
        );
    }
    fields.insert("instructions".to_owned(), instructions.into());
    let document = Value::Object(fields);
    report.require_texts(part, &document, &["version", "name", "description"]);
    report.limit_lengths(Severity::Error, part, &document, AGENT_LIMITS);

    let starters = elements(&document["conversation_starters"]);
    if starters.len() > MAX_STARTERS {
        report.error(
            part,
            format!(
                "there are {} conversation starters; keep at most {MAX_STARTERS}",
                starters.len()
            ),
        );
    }
    if starters.iter().any(|starter| !starter["text"].is_string()) {
        report.error(part, "a conversation starter has no text");
    }
    let actions = elements(&document["actions"]);
    if !(1..=MAX_ACTIONS).contains(&actions.len()) {
        return report.error(
            part,
            format!("there are {} actions; an agent needs 1 to {MAX_ACTIONS}", actions.len()),
        );
    }
    match actions.iter().map(file_of).collect::<Option<Vec<_>>>() {
        Some(files) => plugin::check(agent, &files, components, report),
        None => report.error(part, "an action names no file"),
    }
}

fn file_of(entry: &Value) -> Option<&str> {
    entry["file"].as_str().filter(|file| !file.trim().is_empty())
}
