//! The agent's plugin, whose tools must be those of the components.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::parameters;
use super::report::{Report, Severity};
use super::shapes::{elements, is_name};
use crate::archive::Archive;
use crate::{Component, Tool};

/// Microsoft's schema does not enforce these, and Copilot may ignore the excess.
const PLUGIN_LIMITS: &[(&str, usize)] =
    &[("name_for_human", 20), ("description_for_human", 100), ("description_for_model", 2048)];
const REQUIRED: &[&str] = &["schema_version", "name_for_human", "description_for_human"];
const TENANT_URL: &str = "{{TENANT_MCP_URL}}";

type Tools<'a> = BTreeMap<&'a str, &'a Tool>;

pub(super) fn check(
    agent: &Archive,
    files: &[&str],
    components: &[Component],
    report: &mut Report,
) {
    let tools: Tools = components
        .iter()
        .flat_map(Component::tools)
        .map(|tool| (tool.name.as_str(), tool))
        .collect();
    let mut tenant_runtimes = 0;
    for part in files {
        let Some(plugin) = report.require(agent.json::<Value>(part)) else { return };
        report.require_texts(part, &plugin, REQUIRED);
        report.limit_lengths(Severity::Warning, part, &plugin, PLUGIN_LIMITS);
        if !plugin["namespace"].as_str().is_some_and(|namespace| is_name(namespace, "-")) {
            report.error(
                part,
                format!(
                    "the namespace {} may hold only letters, digits and -",
                    plugin["namespace"]
                ),
            );
        }
        // An agent may have other actions, which have nothing to do with its components.
        for runtime in elements(&plugin["runtimes"]) {
            if runtime["type"] == "RemoteMCPServer" && runtime["spec"]["url"] == TENANT_URL {
                tenant_runtimes += 1;
                check_static_tools(part, &plugin, runtime, &tools, report);
            }
        }
    }
    if tenant_runtimes != 1 {
        let problem = format!(
            "there must be exactly one RemoteMCPServer runtime at {TENANT_URL}, and there are {tenant_runtimes}"
        );
        report.error(&files.join(", "), problem);
    }
}

fn check_static_tools(
    part: &str,
    plugin: &Value,
    runtime: &Value,
    tools: &Tools,
    report: &mut Report,
) {
    let functions = elements(&plugin["functions"]);
    let routed = elements(&runtime["run_for_functions"]);
    let routes_all = routed.iter().any(|name| name == "*");
    // With dynamic discovery the tenant lists the components' tools itself.
    if functions.is_empty() && routes_all {
        return;
    }
    compare(part, "functions", functions, "parameters", tools, report);
    if let Some(described) = runtime["spec"]["mcp_tool_description"]["tools"].as_array() {
        compare(part, "mcp_tool_description", described, "inputSchema", tools, report);
    }
    for name in
        tools.keys().filter(|name| !routes_all && !routed.iter().any(|routed| routed == **name))
    {
        report.error(part, format!("run_for_functions lacks {name}, so no runtime will run it"));
    }
}

/// Compares one of the plugin's two lists of tools with the components'.
fn compare(
    part: &str,
    list: &str,
    entries: &[Value],
    schema_key: &str,
    tools: &Tools,
    report: &mut Report,
) {
    let mut listed = BTreeSet::new();
    for entry in entries {
        let name = entry["name"].as_str().unwrap_or_default();
        if !listed.insert(name) {
            report.error(part, format!("{list} has the tool name {name} twice; remove one"));
        }
        let Some(tool) = tools.get(name) else {
            report.error(
                part,
                format!("{list} has {name}, which no component declares; build the agent again"),
            );
            continue;
        };
        let schema = &entry[schema_key];
        if ["properties", "required"]
            .iter()
            .any(|key| differs(&schema[key], &tool.properties_schema[key]))
        {
            report.error(part, format!("{list} and the component give {name} different parameters; build the agent again"));
        }
        if entry["description"] != tool.description.default {
            report.warning(part, format!("{list} and the component give {name} different descriptions; the model reads the plugin's"));
        }
        for problem in parameters::problems(schema) {
            report.error(part, format!("{name}: {problem}"));
        }
    }
    for name in tools.keys().filter(|name| !listed.contains(*name)) {
        report.error(
            part,
            format!("{list} lacks the component's tool {name}, so Copilot will never call it"),
        );
    }
}

/// An absent list and an empty one mean the same.
fn differs(left: &Value, right: &Value) -> bool {
    let is_empty = |value: &Value| {
        elements(value).is_empty() && value.as_object().is_none_or(|object| object.is_empty())
    };
    left != right && !(is_empty(left) && is_empty(right))
}
