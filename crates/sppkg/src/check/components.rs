//! Each component's manifest, and the scripts and tools that it names.

use std::collections::HashSet;

use super::parameters;
use super::report::Report;
use super::shapes::{is_guid, is_name};
use crate::package::ASSET_FOLDER;
use crate::{Component, ComponentKind, Package};

/// SharePoint replaces this with the address at which it deployed the package's assets.
const ASSET_LIBRARY: &str = "HTTPS://SPCLIENTSIDEASSETLIBRARY/";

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
        check_scripts(package, component, report);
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

fn check_scripts(package: &Package, component: &Component, report: &mut Report) {
    let (part, config) = (&component.part, &component.manifest.loader_config);
    if !config.script_resources.contains_key(&config.entry_module_id) {
        report.error(
            part,
            format!("entryModuleId {} is not among scriptResources", config.entry_module_id),
        );
    }
    let base = config.internal_module_base_urls.first().map_or("", String::as_str);
    if !base.eq_ignore_ascii_case(ASSET_LIBRARY) {
        return if base.is_empty() || base.contains("://localhost") {
            report.error(
                part,
                format!(
                    "its scripts load from {base:?}, as in a debug build; make a production build"
                ),
            )
        } else {
            report.warning(part, format!("its scripts load from {base} and not from the package, so they were not checked"))
        };
    }
    for path in config.script_resources.values().flat_map(|resource| resource.paths()) {
        match package.asset(path) {
            Some(script)
                if String::from_utf8_lossy(script).contains("webpack-dev-server/client") =>
            {
                report.warning(part, format!("{path} is a debug bundle, which will call localhost on every user's machine; make a production build"));
            }
            None if !path.contains("://") => {
                report
                    .error(part, format!("it loads {path}, which is missing from {ASSET_FOLDER}"));
            }
            _ => {}
        }
    }
}

fn check_copilot_fields(component: &Component, report: &mut Report) {
    let (part, capabilities) = (&component.part, &component.manifest.capabilities);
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
        for problem in parameters::problems(&parameters::as_published(&tool.properties_schema)) {
            report.error(part, format!("{}: {problem}", tool.name));
        }
    }
}
