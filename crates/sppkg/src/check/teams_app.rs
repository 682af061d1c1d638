//! The Teams app: what an agent's and a tab's have in common, and the tabs that show web parts.

use serde_json::Value;

use super::report::{Report, Severity};
use super::shapes::{elements, is_guid};
use crate::archive::Archive;
use crate::package::{ASSET_FOLDER, TEAMS_MANIFEST, TEAMS_ZIP};
use crate::stamp::Name;
use crate::{Component, ComponentKind, Package};

const LIMITS: &[(&str, usize)] = &[
    ("name.short", 30),
    ("name.full", 100),
    ("description.short", 80),
    ("description.full", 4000),
    ("developer.name", Name::LONGEST),
];
const REQUIRED: &[&str] = &[
    "manifestVersion",
    "version",
    "name.short",
    "description.short",
    "description.full",
    "developer.name",
    "developer.websiteUrl",
    "developer.privacyUrl",
    "developer.termsOfUseUrl",
    "accentColor",
];
const ICONS: [(&str, u32); 2] = [("color", 192), ("outline", 32)];
/// Each kind of tab: its list in the manifest, its address, and the host that its web part needs.
const TABS: [(&str, &str, &str); 2] = [
    ("staticTabs", "contentUrl", "TeamsPersonalApp"),
    ("configurableTabs", "configurationUrl", "TeamsTab"),
];
/// SharePoint Online's own application, for which Teams signs the user in.
const SHAREPOINT_APP: &str = "00000003-0000-0ff1-ce00-000000000000";

/// Gives the manifest, if it can be read. `wrong_size` is how grave that is in an icon.
pub(super) fn check_manifest(
    app: &Archive,
    wrong_size: Severity,
    report: &mut Report,
) -> Option<Value> {
    let manifest = report.require(app.json::<Value>(TEAMS_MANIFEST))?;
    report.require_texts(TEAMS_MANIFEST, &manifest, REQUIRED);
    report.limit_lengths(Severity::Error, TEAMS_MANIFEST, &manifest, LIMITS);
    if !manifest["id"].as_str().is_some_and(is_guid) {
        report.error(TEAMS_MANIFEST, format!("the id {} is not a GUID", manifest["id"]));
    }
    for (icon, side) in ICONS {
        let file = manifest["icons"][icon].as_str().unwrap_or_default();
        let size = app.file(file).and_then(png_size);
        if size != Some((side, side)) {
            report.add(
                if size.is_some() { wrong_size } else { Severity::Error },
                TEAMS_MANIFEST,
                format!("the {icon} icon {file:?} must be a {side}×{side} PNG in the same zip"),
            );
        }
    }
    Some(manifest)
}

pub(super) fn check_tabs(package: &Package, components: &[Component], report: &mut Report) {
    // A Teams host beside an agent has been reported already.
    if components.iter().any(|component| component.kind() == ComponentKind::CopilotComponent) {
        return;
    }
    let Some(zip) = package.asset(TEAMS_ZIP) else {
        let hosted = components.iter().filter(|component| component.runs_in_teams());
        return hosted.for_each(|component| check_loose_icons(package, component, report));
    };
    let app = match Archive::unpack(zip) {
        Ok(app) => app,
        Err(error) => {
            return report.error(&format!("{ASSET_FOLDER}{TEAMS_ZIP}"), error.to_string());
        }
    };
    // One of Microsoft's own samples has an icon of another size.
    let Some(manifest) = check_manifest(&app, Severity::Warning, report) else { return };
    for (list, address, host) in TABS {
        let addresses = elements(&manifest[list]).iter().filter_map(|tab| tab[address].as_str());
        for id in addresses.filter_map(component_id) {
            let problem = match components.iter().find(|known| known.id().eq_ignore_ascii_case(id))
            {
                None => format!("{list} shows the component {id}, which is not in this package"),
                Some(shown) if !shown.manifest.supported_hosts.iter().any(|has| has == host) => {
                    format!("{list} shows the component {id}; add {host} to its supportedHosts")
                }
                Some(_) if manifest["webApplicationInfo"]["id"] != SHAREPOINT_APP => {
                    format!(
                        "webApplicationInfo.id must be {SHAREPOINT_APP}, or a tab cannot sign in to SharePoint"
                    )
                }
                Some(_) => continue,
            };
            report.error(TEAMS_MANIFEST, problem);
        }
    }
}

/// With no zip, SharePoint makes the app from the component and two icons that are named after it.
fn check_loose_icons(package: &Package, component: &Component, report: &mut Report) {
    for (icon, side) in ICONS {
        let file = format!("{}_{icon}.png", component.id());
        if package.asset(&file).and_then(png_size) != Some((side, side)) {
            report.warning(
                &component.part,
                format!("it has a Teams host, so Add to Teams needs {TEAMS_ZIP} or the {side}×{side} PNG {file}"),
            );
        }
    }
}

fn component_id(address: &str) -> Option<&str> {
    address.split_once("componentId=")?.1.split(['%', '&']).next()
}

fn png_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let header = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")?;
    let (width, rest) = header.split_first_chunk()?;
    Some((u32::from_be_bytes(*width), u32::from_be_bytes(*rest.first_chunk()?)))
}
