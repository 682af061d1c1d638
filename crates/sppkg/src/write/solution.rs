//! The package as a whole: its app manifest, its two features and its icon.

use std::collections::BTreeMap;

use serde_json::json;

use super::parts::{Files, Parts, assets_feature_id, configuration_id, element, text_element, zip};
use super::{Agent, Component, TeamsApp, Tool, Version, WriteError};
use crate::package::TEAMS_ZIP;

const ICON: &str = "icon.png";

/// Everything that goes into one `.sppkg`.
#[derive(Debug, Clone)]
pub struct Solution {
    /// The `ProductID`. The app catalog treats another id as another solution.
    pub id: String,
    pub feature_id: String,
    pub version: Version,
    /// Delegated Microsoft Graph permissions for an admin to approve.
    pub graph_scopes: Vec<String>,
    /// A 96 px PNG for the app catalog.
    pub icon: Vec<u8>,
    pub app: TeamsApp,
    /// Without one, the Teams app shows the solution's web parts in tabs.
    pub agent: Option<Agent>,
    pub components: Vec<Component>,
    /// Bundles and whatever they load, by file name.
    pub assets: BTreeMap<String, Vec<u8>>,
}

impl Solution {
    pub fn tools(&self) -> Vec<&Tool> {
        self.components.iter().flat_map(|component| &component.tools).collect()
    }

    /// The files of the Teams app's zip. Teams sees a change to them only under a higher `version`.
    pub fn teams_files(&self) -> Result<Files, WriteError> {
        let mut files = self.app.files(self.version)?;
        if let Some(agent) = &self.agent {
            files.extend(agent.files(&self.tools())?);
        }
        Ok(files)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, WriteError> {
        let mut parts = Parts::default();
        parts.add_xml("AppManifest.xml", &self.app_manifest()?);
        parts.relate("", &[("package-manifest", "AppManifest.xml".to_owned())]);
        let children = [
            ("manifest-feature", self.add_components(&mut parts)?),
            ("manifest-clientsideasset", self.add_assets(&mut parts)?),
            ("manifest-icon", self.add_icon(&mut parts)),
        ];
        parts.relate("AppManifest.xml", &children);
        Ok(parts.finish()?)
    }

    fn app_manifest(&self) -> Result<String, WriteError> {
        let field = |pointer| self.app.field(pointer);
        let localized = |name, text| {
            element(
                name,
                &[],
                &text_element("LocalizedString", &[("CultureName", "default")], text),
            )
        };
        let developer = json!({
            "name": field("/developer/name")?,
            "websiteUrl": field("/developer/websiteUrl")?,
            "privacyUrl": field("/developer/privacyUrl")?,
            "termsOfUseUrl": field("/developer/termsOfUseUrl")?,
            "mpnId": field("/developer/mpnId").unwrap_or_default(),
        });
        let properties = [
            text_element("Title", &[], self.title()?),
            text_element("DeveloperProperties", &[], &developer.to_string()),
            text_element("AppIconPath", &[], ICON),
            localized("ShortDescription", field("/description/short")?),
            localized("LongDescription", field("/description/full")?),
            element("Screenshots", &[], ""),
        ];
        let mut content = element("Properties", &[], &properties.concat());
        if !self.graph_scopes.is_empty() {
            let request = |scope: &String| {
                element(
                    "WebApiPermissionRequest",
                    &[("ResourceId", "Microsoft Graph"), ("Scope", scope)],
                    "",
                )
            };
            let requests: String = self.graph_scopes.iter().map(request).collect();
            content += &element("WebApiPermissionRequests", &[], &requests);
        }
        let attributes = [
            ("xmlns", "http://schemas.microsoft.com/sharepoint/2012/app/manifest"),
            ("Name", &self.slug()?),
            ("ProductID", &self.id),
            ("SharePointMinVersion", "16.0.0.0"),
            ("IsClientSideSolution", "true"),
            ("Version", &self.four_part_version()),
            ("SkipFeatureDeployment", "true"),
            ("IsDomainIsolated", "false"),
        ];
        Ok(element("App", &attributes, &content))
    }

    fn add_components(&self, parts: &mut Parts) -> Result<String, WriteError> {
        let mut targets = Vec::new();
        for component in &self.components {
            let (name, root) = component.part(self.version)?;
            let path = format!("{}/{name}", self.feature_id);
            parts.add_xml(&path, &root);
            targets.push(("feature-elementmanifest", path));
        }
        let name = self.title()?;
        let (title, description) =
            (format!("{name} Feature"), format!("Activates the components of {name}."));
        let path = format!("feature_{}.xml", self.feature_id);
        parts.add_xml(
            &path,
            &feature(&title, &description, &self.feature_id, &self.four_part_version()),
        );
        parts.configure(&path, &self.part_id(&path), targets);
        Ok(path)
    }

    fn add_assets(&self, parts: &mut Parts) -> Result<String, WriteError> {
        let mut assets = self.assets.clone();
        assets.insert(ICON.to_owned(), self.icon.clone());
        let teams_zip = zip(&self.teams_files()?)?;
        if self.agent.is_some() {
            assets.insert(format!("{}.zip", self.slug()?), teams_zip);
        } else {
            assets.insert(TEAMS_ZIP.to_owned(), teams_zip);
            assets.extend(self.app.icons()?);
        }

        let contents = assets.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        let feature_id = assets_feature_id(&self.id, contents);

        let mut targets = Vec::new();
        for (name, bytes) in assets {
            // Deployment creates no subfolders, and a part's name is a URI.
            if !name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)) {
                return Err(WriteError::AssetName(name));
            }
            let path = format!("ClientSideAssets/{name}");
            parts.add(&path, bytes);
            targets.push(("clientsideasset", path));
        }
        let path = "ClientSideAssets.xml";
        let description = "Deploys the components' assets to SharePoint Online.";
        parts.add_xml(path, &feature("Client Side Assets", description, &feature_id, "1.0.0.0"));
        parts.configure(path, &self.part_id(&feature_id), targets);
        Ok(path.to_owned())
    }

    fn add_icon(&self, parts: &mut Parts) -> String {
        let path = format!("assets/{ICON}");
        parts.add(&path, self.icon.clone());
        parts.configure(&path, &self.part_id(&path), Vec::new());
        path
    }

    /// What the app catalog shows. A tab's short name is cut to fit Teams' app bar, and says too little.
    fn title(&self) -> Result<&str, WriteError> {
        self.app.field(if self.agent.is_some() { "/name/short" } else { "/name/full" })
    }

    fn slug(&self) -> Result<String, WriteError> {
        let name = self.agent.as_ref().map_or_else(|| self.title(), Agent::name)?.to_lowercase();
        let words =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        Ok(words.collect::<Vec<_>>().join("-"))
    }

    fn part_id(&self, name: &str) -> String {
        configuration_id(&self.id, name)
    }

    fn four_part_version(&self) -> String {
        format!("{}.0", self.version)
    }
}

fn feature(title: &str, description: &str, id: &str, version: &str) -> String {
    let attributes = [
        ("xmlns", "http://schemas.microsoft.com/sharepoint/"),
        ("Title", title),
        ("Description", description),
        ("Id", id),
        ("Version", version),
        ("Scope", "Web"),
        ("Hidden", "FALSE"),
    ];
    element("Feature", &attributes, "")
}
