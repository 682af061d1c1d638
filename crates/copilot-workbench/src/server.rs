//! The workbench's one origin: its page, the packages and the local tenant.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use local_tenant::{TENANT_ID, Tenant};
use serde::Serialize;
use serde_json::Value;

use crate::catalog::{self, Catalog, Slot};
use crate::examples::Example;
use crate::web;

/// What a host supplies from outside the package, and SharePoint's loader cannot be asked for.
const LIBRARIES: &[&str] = &["react", "react-dom"];

/// Where a tenant serves the assets of its packages.
const ASSETS: &str = "/sites/appcatalog/ClientSideAssets";

struct Workbench {
    catalog: Arc<Catalog>,
    examples: Vec<Example>,
    libraries: Option<PathBuf>,
}

pub fn router(
    catalog: Arc<Catalog>,
    examples: Vec<Example>,
    libraries: Option<PathBuf>,
    tenant: &Tenant,
) -> Router {
    Router::new()
        .route(&format!("{ASSETS}/{{package}}/{{*name}}"), get(catalog::asset))
        .with_state(catalog.clone())
        .route("/workbench/catalog", get(describe))
        .route(
            "/workbench/revision",
            get(async |State(state): State<Arc<Workbench>>| {
                Json(revision(&state.catalog.current()))
            }),
        )
        .route("/workbench/libraries/{name}", get(library))
        .with_state(Arc::new(Workbench { catalog, examples, libraries }))
        .merge(web::router())
        .merge(tenant.router())
        .fallback(async || (StatusCode::NOT_IMPLEMENTED, "The workbench has no such endpoint."))
        .layer(middleware::from_fn(local_tenant::loopback_only))
}

/// Changes when a package's file does, and not when the server restarts.
fn revision(slots: &[Slot]) -> String {
    let files: Vec<_> = slots.iter().map(|slot| (&slot.path, slot.stamp)).collect();
    BuildHasherDefault::<DefaultHasher>::default().hash_one(files).to_string()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description<'a> {
    tenant_id: &'static str,
    revision: String,
    manifests: Vec<Value>,
    examples: &'a [Example],
    findings: Vec<String>,
}

async fn describe(State(state): State<Arc<Workbench>>) -> Response {
    let slots = state.catalog.current();
    let findings = slots.iter().flat_map(|slot| {
        let findings = sppkg::check(&slot.loaded.package).into_iter();
        findings
            .map(|finding| format!("{}: {finding}", slot.path.display()))
            .chain(slot.problem.clone())
    });
    Json(Description {
        tenant_id: TENANT_ID,
        revision: revision(&slots),
        // SharePoint is reported to leave off the final slash, so components must cope with that.
        manifests: state.catalog.manifests(|package| format!("{ASSETS}/{package}")),
        examples: &state.examples,
        findings: findings.collect(),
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
