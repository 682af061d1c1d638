//! The workbench's one origin: its page, the packages and the local tenant.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use local_tenant::{TENANT_ID, Tenant};
use serde::Serialize;
use serde_json::Value;

use crate::catalog::{self, Catalog, Slot};
use crate::examples::Example;
use crate::model::Model;
use crate::{chat, markdown, web};

/// What a host supplies from outside the package, and SharePoint's loader cannot be asked for.
const LIBRARIES: &[&str] = &["react", "react-dom"];

/// Where a tenant serves the assets of its packages.
const ASSETS: &str = "/sites/appcatalog/ClientSideAssets";

struct Workbench {
    catalog: Arc<Catalog>,
    examples: Vec<Example>,
    libraries: Option<PathBuf>,
    model_name: Option<String>,
}

pub fn router(
    catalog: Arc<Catalog>,
    examples: Vec<Example>,
    libraries: Option<PathBuf>,
    model: Option<Arc<Model>>,
    tenant: &Tenant,
) -> Router {
    let model_name = model.as_ref().map(|model| model.name.clone());
    let chat = chat::router(catalog.clone(), model);
    Router::new()
        .route(&format!("{ASSETS}/{{package}}/{{*name}}"), get(catalog::asset))
        .with_state(catalog.clone())
        .route("/workbench/catalog", get(describe))
        .route("/workbench/findings", get(findings))
        .route(
            "/workbench/revision",
            get(async |State(state): State<Arc<Workbench>>| {
                Json(state.revision(&state.catalog.current()))
            }),
        )
        .route("/workbench/libraries/{name}", get(library))
        .route("/workbench/markdown", post(async |text: String| Json(markdown::steps(&text))))
        .with_state(Arc::new(Workbench { catalog, examples, libraries, model_name }))
        .merge(chat)
        .merge(web::router())
        .merge(tenant.router())
        .fallback(async || (StatusCode::NOT_IMPLEMENTED, "The workbench has no such endpoint."))
        .layer(middleware::from_fn(local_tenant::loopback_only))
}

impl Workbench {
    /// Changes when a package's file or the model does, and not when the server restarts.
    fn revision(&self, slots: &[Slot]) -> String {
        let files: Vec<_> = slots.iter().map(|slot| (&slot.path, slot.stamp)).collect();
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        hasher.hash_one((files, &self.model_name)).to_string()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description<'a> {
    tenant_id: &'static str,
    revision: String,
    manifests: Vec<Value>,
    examples: &'a [Example],

    model: Option<&'a str>,
    agents: Vec<AgentSummary<'a>>,
}

/// One for each package that has tools. If its agent cannot be read, the chat says why.
#[derive(Serialize)]
struct AgentSummary<'a> {
    package: usize,
    name: String,
    starters: &'a [String],
    tools: Vec<&'a str>,
}

impl<'a> AgentSummary<'a> {
    fn of((package, slot): (usize, &'a Slot)) -> Option<Self> {
        let agent = slot.loaded.agent.as_ref().ok();
        let name = agent.map(|agent| agent.name.clone()).filter(|name| !name.is_empty());
        Some(Self {
            package,
            name: name.unwrap_or_else(|| slot.path.display().to_string()),
            starters: agent.map_or(&[], |agent| &agent.starters),
            tools: Some(slot.loaded.tool_names()).filter(|tools| !tools.is_empty())?,
        })
    }
}

/// Apart from the catalog, since the check parses bundles and a card should not wait for that.
async fn findings(State(state): State<Arc<Workbench>>) -> Json<Vec<String>> {
    let slots = state.catalog.current();
    let findings = slots.iter().flat_map(|slot| {
        let findings = slot.loaded.findings().iter();
        findings
            .map(|finding| format!("{}: {finding}", slot.path.display()))
            .chain(slot.problem.clone())
    });
    Json(findings.collect())
}

async fn describe(State(state): State<Arc<Workbench>>) -> Response {
    let slots = state.catalog.current();
    Json(Description {
        tenant_id: TENANT_ID,
        revision: state.revision(&slots),
        // SharePoint is reported to leave off the final slash, so components must cope with that.
        manifests: state.catalog.manifests(|package| format!("{ASSETS}/{package}")),
        examples: &state.examples,

        model: state.model_name.as_deref(),
        agents: slots.iter().enumerate().filter_map(AgentSummary::of).collect(),
    })
    .into_response()
}

async fn library(State(state): State<Arc<Workbench>>, Path(name): Path<String>) -> Response {
    let lacking = |reason: String| (StatusCode::NOT_FOUND, reason).into_response();
    if !LIBRARIES.contains(&name.as_str()) {
        return lacking(format!(
            "It has no stand-in for it, and --libraries supplies only {}.",
            LIBRARIES.join(" and ")
        ));
    }
    let Some(folder) = &state.libraries else {
        return lacking(
            "Start the workbench with --libraries and a node_modules folder that holds it."
                .to_owned(),
        );
    };
    let file = format!("{name}/umd/{name}.production.min.js");
    match tokio::fs::read(folder.join(&file)).await {
        Ok(script) => web::file_response(&file, script),
        Err(error) => lacking(format!(
            "Install version 17 or 18 of it in {}: {file} cannot be read ({error}).",
            folder.display()
        )),
    }
}
