//! Serves the packages to a real tenant's Copilot Workbench, as Microsoft's `heft start` does.

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum_server::tls_rustls::RustlsConfig;
use serde_json::Value;

use crate::catalog::{self, Catalog};
use crate::certificate::{self, PemFiles};
use crate::listen::listen;
use crate::options::TenantOptions;
use crate::web::file_response;

const MANIFESTS_PATH: &str = "/temp/build/manifests.js";
const CROSS_ORIGIN_HEADERS: [(&str, &str); 3] = [
    ("access-control-allow-origin", "*"),
    ("access-control-allow-methods", "HEAD, GET, OPTIONS"),
    ("access-control-allow-private-network", "true"),
];

pub struct DebugServer {
    tenant: String,
    origin: String,
    generated_cert: Option<PathBuf>,
    listener: TcpListener,
    tls: RustlsConfig,
    catalog: Arc<Catalog>,
}

/// Takes the port and the certificate, if a tenant was named.
pub async fn prepare(
    options: &TenantOptions,
    catalog: Arc<Catalog>,
) -> Result<Option<DebugServer>> {
    let Some(tenant) = options.host.clone() else { return Ok(None) };
    let files = match options.cert.clone().zip(options.key.clone()) {
        Some((cert, key)) => PemFiles { cert, key },
        None => certificate::for_localhost()?,
    };
    let tls = RustlsConfig::from_pem_file(&files.cert, &files.key).await.with_context(|| {
        format!(
            "cannot use {} and {} as a PEM certificate and its key",
            files.cert.display(),
            files.key.display()
        )
    })?;
    let listener = listen(options.https_port, "--https-port").await?.into_std()?;
    let origin = format!("https://localhost:{}", listener.local_addr()?.port());
    let generated_cert = options.cert.is_none().then_some(files.cert);
    Ok(Some(DebugServer { tenant, origin, generated_cert, listener, tls, catalog }))
}

impl DebugServer {
    pub fn print_instructions(&self) {
        if let Some(cert) = &self.generated_cert {
            println!("Trust the localhost certificate once, then restart the browser:");
            println!("  {}", certificate::trust_command(cert));
        }
        let manifests =
            format!("{}{MANIFESTS_PATH}", self.origin).replace(':', "%3A").replace('/', "%2F");
        println!("Open this, then allow debug scripts and access to the local network:");
        println!(
            "  https://{}/_layouts/15/copilotworkbench.aspx?debugManifestsFile={manifests}&debug=true&noredir=true",
            self.tenant
        );
    }

    pub async fn run(self) -> Result<()> {
        let origin = self.origin;
        let manifests = move |State(catalog): State<Arc<Catalog>>| async move {
            file_response(
                MANIFESTS_PATH,
                manifests_module(catalog.manifests(|package| format!("{origin}/dist/{package}/"))),
            )
        };
        let router = Router::new()
            .route(MANIFESTS_PATH, get(manifests))
            .route("/dist/{package}/{*name}", get(catalog::asset))
            .with_state(self.catalog)
            .layer(middleware::from_fn(allow_tenant_pages));
        Ok(axum_server::from_tcp_rustls(self.listener, self.tls)?
            .serve(router.into_make_service())
            .await?)
    }
}

/// SharePoint's loader takes the manifests from the anonymous module, or else from the global.
fn manifests_module(manifests: Vec<Value>) -> String {
    format!(
        "self.debugManifests = {{ getManifests: () => {} }};\n\
         if (typeof define === 'function') define([], () => self.debugManifests);\n",
        Value::Array(manifests)
    )
}

async fn allow_tenant_pages(request: Request, next: Next) -> Response {
    // HTTP/2 carries the host in the address, and HTTP/1.1 in a header.
    let from_header = || Authority::try_from(request.headers().get(header::HOST)?.as_bytes()).ok();
    let authority = request.uri().authority().cloned().or_else(from_header);
    if !authority.is_some_and(|authority| matches!(authority.host(), "localhost" | "127.0.0.1")) {
        return (StatusCode::FORBIDDEN, "This server answers only as localhost.").into_response();
    }
    let response = match *request.method() {
        Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        _ => next.run(request).await,
    };
    (CROSS_ORIGIN_HEADERS, response).into_response()
}
