//! Whether SharePoint's loader could load each component's scripts.

use std::collections::BTreeSet;
use std::net::IpAddr;

use url::Url;

use super::javascript::Script;
use super::report::Report;
use super::shapes::is_guid;
use crate::component::ScriptResource;
use crate::package::ASSET_FOLDER;
use crate::{Component, Package};

/// SharePoint replaces this with the address at which it deployed the package's assets.
const ASSET_LIBRARY: &str = "HTTPS://SPCLIENTSIDEASSETLIBRARY/";
/// AMD's own, which no manifest lists.
const BUILT_IN: &[&str] = &["require", "exports", "module"];

pub(super) fn check(package: &Package, component: &Component, report: &mut Report) {
    let (part, config) = (&component.part, &component.manifest.loader_config);
    if !config.script_resources.contains_key(&config.entry_module_id) {
        report.error(
            part,
            format!("entryModuleId {} is not among scriptResources", config.entry_module_id),
        );
    }
    let base = config.internal_module_base_urls.first().map_or("", String::as_str);
    let is_packed = base.eq_ignore_ascii_case(ASSET_LIBRARY);
    if !is_packed {
        match address_problem(base) {
            Some(problem) => report.error(part, format!("its scripts load from {base:?}, {problem}")),
            None => report.warning(
                part,
                format!("its scripts load from {base} and not from the package, so they were not checked"),
            ),
        }
    }
    for (key, resource) in &config.script_resources {
        let fields = &component.json["loaderConfig"]["scriptResources"][key];
        if matches!(resource, ScriptResource::Component {})
            && !(fields["id"].as_str().is_some_and(is_guid) && fields["version"].is_string())
        {
            report.error(part, format!("the library {key} needs a GUID as its id, and a version"));
        }
        for path in resource.paths() {
            if path.contains("://") {
                if let Some(problem) = address_problem(path) {
                    report.error(part, format!("it loads {path}, {problem}"));
                }
            } else if is_packed {
                // Any other script may be a plain one, or never be asked for.
                let is_entry = *key == config.entry_module_id;
                check_script(package, component, path, is_entry, report);
            }
        }
    }
}

/// The scripts that no manifest names, which a bundle loads by itself.
pub(super) fn check_unlisted(package: &Package, components: &[Component], report: &mut Report) {
    let listed: BTreeSet<_> = components
        .iter()
        .flat_map(|component| component.manifest.loader_config.script_resources.values())
        .flat_map(ScriptResource::paths)
        .collect();
    for (name, source) in package.assets() {
        if name.ends_with(".js")
            && !listed.contains(name)
            && let Err(problem) = Script::parse(source)
        {
            report.error(&format!("{ASSET_FOLDER}{name}"), format!("it {problem}"));
        }
    }
}

fn check_script(
    package: &Package,
    component: &Component,
    path: &str,
    is_entry: bool,
    report: &mut Report,
) {
    let (part, config) = (&component.part, &component.manifest.loader_config);
    let Some(source) = package.asset(path) else {
        return report
            .error(part, format!("it loads {path}, which is missing from {ASSET_FOLDER}"));
    };
    if String::from_utf8_lossy(source).contains("webpack-dev-server/client") {
        report.warning(part, format!("{path} is a debug bundle, which will call localhost on every user's machine; make a production build"));
    }
    let asset = format!("{ASSET_FOLDER}{path}");
    let script = match Script::parse(source) {
        Ok(script) => script,
        Err(problem) => return report.error(&asset, format!("it {problem}")),
    };
    if !is_entry {
        return;
    }
    if !script.mentions_define() {
        return report.error(&asset, "it never calls define, so it is not an AMD module");
    }
    for name in script.dependencies() {
        if !BUILT_IN.contains(&name) && !config.script_resources.contains_key(name) {
            report.error(
                part,
                format!("{path} depends on {name}, which is not among scriptResources"),
            );
        }
    }
}

/// Why a tenant's users could load nothing from this address.
fn address_problem(address: &str) -> Option<&'static str> {
    let Ok(url) = Url::parse(address) else {
        return Some("which is not an address; make a production build");
    };
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).trim_end_matches('.');
    let is_own_machine = host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| {
            ip.to_canonical().is_loopback() || ip.to_canonical().is_unspecified()
        });
    if is_own_machine {
        Some("as in a debug build; make a production build")
    } else if url.scheme() != "https" {
        Some("which a browser blocks in an https page")
    } else {
        None
    }
}
