//! Each component's manifest, and the tools that it names.

use std::collections::HashSet;

use super::report::Report;
use super::shapes::{is_guid, is_name};
use super::{parameters, scripts};
use crate::agent::as_published;
use crate::{Component, ComponentKind, Package};

const TYPES: &[&str] = &[
    "CopilotComponent",
    "WebPart",
    "Extension",
    "AdaptiveCardExtension",
    "Library",
    "Application",
];
const HOSTS: &[&str] =
    &["SharePointWebPart", "SharePointFullPage", "TeamsTab", "TeamsPersonalApp", "TeamsMeetingApp"];
const DISPLAY_MODES: &[&str] = &["inline", "fullscreen"];

pub(super) fn check(package: &Package, components: &[Component], report: &mut Report) {
    if components.is_empty() {
        report.error("AppManifest.xml", "its features hold no component");
    }
    let has_agent =
        components.iter().any(|component| component.kind() == ComponentKind::CopilotComponent);
    let (mut ids, mut tool_names) = (HashSet::new(), HashSet::new());
    for component in components {
        let part = &component.part;
        if !ids.insert(component.id().to_lowercase()) {
            report.error(
                part,
                format!("another component has the id {}; give each its own", component.id()),
            );
        }
        for tool in component.tools().iter().filter(|tool| !tool_names.insert(&tool.name)) {
            report.error(
                part,
                format!(
                    "the tool name {} is used twice, and only one will be called; rename one",
                    tool.name
                ),
            );
        }
        if has_agent && component.runs_in_teams() {
            report.error(part, "a Teams host in supportedHosts stops the agent from syncing; keep only SharePoint's");
        }
        check_id(component, report);
        check_type_and_hosts(component, report);
        scripts::check(package, component, report);
        if component.kind() == ComponentKind::CopilotComponent {
            check_copilot_fields(component, report);
        }
    }
}

fn check_id(component: &Component, report: &mut Report) {
    let (id, element_id) = (component.id(), &component.element_id);
    if !is_guid(id) {
        report.error(&component.part, format!("the component id {id:?} is not a GUID"));
    }
    if !id.eq_ignore_ascii_case(element_id) {
        report.error(
            &component.part,
            format!("the element's Id is {element_id}, but its manifest's id is {id}"),
        );
    }
}

fn check_type_and_hosts(component: &Component, report: &mut Report) {
    let (part, kind) = (&component.part, &component.json["componentType"]);
    if !TYPES.iter().any(|known| kind == known) {
        report.error(part, format!("componentType {kind} is not one of {}", TYPES.join(", ")));
    } else if let Some(outer) = component.element_type.as_ref().filter(|outer| kind != *outer) {
        report.error(
            part,
            format!("the element's Type is {outer}, but its manifest's componentType is {kind}"),
        );
    }
    let hosts = component.manifest.supported_hosts.iter();
    let hosts = hosts.filter(|_| component.kind() == ComponentKind::WebPart);
    for host in hosts.filter(|host| !HOSTS.contains(&host.as_str())) {
        report.warning(
            part,
            format!("the host {host:?} in supportedHosts is not one of {}", HOSTS.join(", ")),
        );
    }
}

fn check_copilot_fields(component: &Component, report: &mut Report) {
    let (part, capabilities) = (&component.part, &component.manifest.capabilities);
    for mode in &capabilities.available_display_modes {
        if !DISPLAY_MODES.contains(&mode.as_str()) {
            report
                .error(part, format!("the display mode {mode:?} is neither inline nor fullscreen"));
        }
    }
    if let Some(mode) = &capabilities.default_display_mode
        && !capabilities.available_display_modes.contains(mode)
    {
        report.error(part, format!("defaultDisplayMode {mode} is not among availableDisplayModes"));
    }
    if component.tools().is_empty() {
        report.error(part, "it declares no tool, so Copilot can never show it");
    }
    for tool in component.tools() {
        if !is_name(&tool.name, "_-") {
            report.error(
                part,
                format!("the tool name {:?} may hold only letters, digits, _ and -", tool.name),
            );
        }
        if tool.description.default.trim().is_empty() {
            report.warning(
                part,
                format!(
                    "{} has no description, so the model cannot tell when to call it",
                    tool.name
                ),
            );
        }
        for problem in parameters::problems(&as_published(&tool.properties_schema)) {
            report.error(part, format!("{}: {problem}", tool.name));
        }
    }
}
