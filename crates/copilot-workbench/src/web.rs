//! The embedded page and frames, and the policies under which they run.

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};
use serde::Deserialize;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Stricter than SharePoint, so that no package can send anything off this machine.
const STAY_ON_LOOPBACK: &str = "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; \
                                frame-src 'self'; form-action 'self'; frame-ancestors 'self'";

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ScriptPolicy {
    /// SharePoint's: no inline script, but `eval`, and so WebAssembly.
    #[default]
    Standard,
    Strict,
}

#[derive(Deserialize)]
struct FrameQuery {
    #[serde(default)]
    csp: ScriptPolicy,
}

pub fn router() -> Router {
    let frame =
        |name| get(move |Query(query): Query<FrameQuery>| async move { embedded(name, query.csp) });
    Router::new()
        .route("/", get(async || embedded("page/index.html", ScriptPolicy::Strict)))
        .route("/_layouts/15/PortableComponent.aspx", frame("host/copilot-frame.html"))
        .route("/sites/kudos/SitePages/Home.aspx", frame("host/site-page.html"))
        .route("/_layouts/15/teamshostedapp.aspx", frame("host/teams-app.html"))
        .route(
            "/workbench/web/{*name}",
            get(async |Path(name): Path<String>| embedded(&name, ScriptPolicy::Strict)),
        )
}

fn embedded(name: &str, policy: ScriptPolicy) -> Response {
    let Some(file) = WEB.get_file(name) else { return StatusCode::NOT_FOUND.into_response() };
    let scripts = match policy {
        ScriptPolicy::Standard => "script-src 'self' 'unsafe-eval'",
        ScriptPolicy::Strict => "script-src 'self'",
    };
    (
        [(CONTENT_SECURITY_POLICY, format!("{scripts}; {STAY_ON_LOOPBACK}"))],
        file_response(name, file.contents()),
    )
        .into_response()
}

/// Never cached, since a package may be rebuilt without its assets changing their names.
pub fn file_response(name: &str, content: impl Into<Body>) -> Response {
    let content_type =
        mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    let headers = [
        (CONTENT_TYPE, content_type),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, content.into()).into_response()
}
