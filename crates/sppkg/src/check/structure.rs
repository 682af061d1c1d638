//! The container: content types, relationships and the app manifest.

use std::collections::HashSet;

use serde::Deserialize;

use super::report::Report;
use super::shapes::is_guid;
use crate::package::ASSET_FOLDER;
use crate::{Package, relationships};

const CONTENT_TYPES: &str = "[Content_Types].xml";

pub(super) fn check(package: &Package, report: &mut Report) {
    check_content_types(package, report);
    check_relationships(package, report);
    check_app_manifest(package, report);
    check_assets(package, report);
}

#[derive(Deserialize)]
struct ContentTypes {
    #[serde(rename = "$value", default)]
    rules: Vec<ContentTypeRule>,
}

#[derive(Deserialize)]
enum ContentTypeRule {
    Default {
        #[serde(rename = "@Extension")]
        extension: String,
    },
    Override {
        #[serde(rename = "@PartName")]
        part: String,
    },
}

fn check_content_types(package: &Package, report: &mut Report) {
    let Some(types) = report.require(package.archive.xml::<ContentTypes>(CONTENT_TYPES)) else {
        return;
    };
    let covered: HashSet<String> = types
        .rules
        .iter()
        .map(
            |(ContentTypeRule::Default { extension: key }
             | ContentTypeRule::Override { part: key })| key.to_lowercase(),
        )
        .collect();
    for name in package.archive.names().filter(|name| *name != CONTENT_TYPES) {
        let path = format!("/{}", name.to_lowercase());
        let extension = path.rsplit('.').next().unwrap_or_default();
        if !covered.contains(extension) && !covered.contains(&path) {
            report.error(
                name,
                format!("it has no content type; add its extension to {CONTENT_TYPES}"),
            );
        }
    }
}

fn check_relationships(package: &Package, report: &mut Report) {
    let mut linked = HashSet::new();
    for name in package.archive.names().filter(|name| name.ends_with(".rels")) {
        let mut ids = HashSet::new();
        for relationship in
            report.require(relationships::read(&package.archive, name)).unwrap_or_default()
        {
            let (id, target) = (&relationship.id, relationship.target());
            if package.archive.file(target).is_none() {
                report.error(
                    name,
                    format!("relationship {id} points to {target}, which is not in the package"),
                );
            }
            if !ids.insert(id.clone()) {
                report
                    .error(name, format!("two relationships have the id {id}; give each its own"));
            }
            linked.insert(target.to_owned());
        }
    }
    let needs_link = |name: &&str| {
        name.ends_with(".xml") && *name != CONTENT_TYPES && !name.starts_with(ASSET_FOLDER)
    };
    for name in package.archive.names().filter(needs_link) {
        if !linked.contains(name) {
            report.error(name, "no relationship points to it, so SharePoint will not see it");
        }
    }
}

#[derive(Deserialize)]
struct App {
    #[serde(rename = "@ProductID")]
    product_id: String,
    #[serde(rename = "@Version")]
    version: String,
    #[serde(rename = "@IsClientSideSolution", default)]
    is_client_side: bool,
    #[serde(rename = "@SkipFeatureDeployment", default)]
    is_tenant_wide: bool,
}

fn check_app_manifest(package: &Package, report: &mut Report) {
    let Some(part) = report.require(package.manifest_part()) else { return };
    let Some(app) = report.require(package.archive.xml::<App>(&part)) else { return };
    if !is_guid(app.product_id.trim_matches(['{', '}'])) {
        report.error(&part, format!("ProductID {:?} is not a GUID", app.product_id));
    }
    if !app.version.split('.').map(|number| number.parse::<u32>().is_ok()).eq([true; 4]) {
        report.error(
            &part,
            format!("Version {:?} must be four numbers, such as 1.0.0.0", app.version),
        );
    }
    if !app.is_client_side {
        report.error(&part, "IsClientSideSolution must be true");
    }
    if !app.is_tenant_wide {
        report.warning(&part, "SkipFeatureDeployment is not true, so it cannot be enabled for all sites, as Copilot requires");
    }
}

fn check_assets(package: &Package, report: &mut Report) {
    let Some(deployed) = report.require(package.deployed_assets()) else { return };
    for name in package.archive.names() {
        let Some(file) = name.strip_prefix(ASSET_FOLDER) else { continue };
        if !deployed.contains(name) {
            report.error(
                name,
                "no clientsideasset relationship points to it, so it will not be deployed",
            );
        }
        if file.contains('/') {
            report.warning(
                name,
                format!("deployment creates no subfolders; move it up into {ASSET_FOLDER}"),
            );
        }
    }
}
