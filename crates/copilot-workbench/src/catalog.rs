//! The packages being served, kept in step with their files.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use axum::extract::{Path as UrlPath, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use sppkg::{Agent, Component, ComponentKind, Finding, Package, PartError};

use crate::web::file_response;

pub struct Catalog {
    slots: Mutex<Vec<Slot>>,
}

#[derive(Clone)]
pub struct Slot {
    pub path: PathBuf,
    /// The last version of the file that could be read.
    pub loaded: Arc<Loaded>,
    /// Why the file on disk is not the one being served.
    pub problem: Option<String>,
    pub stamp: Stamp,
}

pub struct Loaded {
    pub package: Package,
    pub agent: Result<Agent, PartError>,
    components: Vec<Component>,
    findings: OnceLock<Vec<Finding>>,
}

impl Loaded {
    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| sppkg::check(&self.package))
    }

    pub fn tool_names(&self) -> Vec<&str> {
        self.components.iter().flat_map(Component::tools).map(|tool| tool.name.as_str()).collect()
    }
}

/// When a file was last written, and its length.
type Stamp = Option<(SystemTime, u64)>;

impl Catalog {
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut slots = Vec::new();
        let mut owners = HashMap::new();
        for path in paths {
            let stamp = stamp(path);
            let loaded = load(path)?;
            for component in &loaded.components {
                if let Some(other) = owners.insert(component.id().to_owned(), path) {
                    bail!(
                        "{} and {} both hold the component {}; run one at a time",
                        other.display(),
                        path.display(),
                        component.id()
                    );
                }
            }
            slots.push(Slot { path: path.clone(), loaded, problem: None, stamp });
        }
        Ok(Self { slots: Mutex::new(slots) })
    }

    /// The packages as they are on disk now.
    pub fn current(&self) -> Vec<Slot> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        slots.iter_mut().for_each(Slot::refresh);
        slots.clone()
    }

    /// Every component's manifest, with its scripts under `base` and served by [`asset`].
    pub fn manifests(&self, base: impl Fn(usize) -> String) -> Vec<Value> {
        let mut manifests = Vec::new();
        for (index, slot) in self.current().iter().enumerate() {
            for component in &slot.loaded.components {
                let mut manifest = component.json.clone();
                manifest["loaderConfig"]["internalModuleBaseUrls"] = json!([base(index)]);
                manifests.push(manifest);
            }
        }
        manifests
    }
}

impl Slot {
    fn refresh(&mut self) {
        let stamp = stamp(&self.path);
        if stamp == self.stamp {
            return;
        }
        self.stamp = stamp;
        match load(&self.path) {
            Ok(loaded) => (self.loaded, self.problem) = (loaded, None),
            Err(error) => {
                self.problem =
                    Some(format!("{error:#}. The previous version is still being served."))
            }
        }
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn load(path: &Path) -> Result<Arc<Loaded>> {
    let read = || {
        let package = Package::open(path)?;
        let components = package.components()?;
        ensure!(
            components.iter().any(|component| component.kind() != ComponentKind::Other),
            "it holds no Copilot component and no web part; `copilot-workbench check` may say why"
        );
        let agent = package.agent();
        Ok(Arc::new(Loaded { package, agent, components, findings: OnceLock::new() }))
    };
    read().with_context(|| format!("cannot load {}", path.display()))
}

/// Serves a route that ends in `{package}/{*name}`.
pub async fn asset(
    State(catalog): State<Arc<Catalog>>,
    UrlPath((package, name)): UrlPath<(usize, String)>,
) -> Response {
    match catalog.current().get(package).and_then(|slot| slot.loaded.package.asset(&name)) {
        Some(bytes) => file_response(&name, bytes.to_vec()),
        None => (StatusCode::NOT_FOUND, "The package has no such asset.").into_response(),
    }
}
