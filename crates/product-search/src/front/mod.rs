//! The HTTP routes.

mod activity;
mod app;
mod arguments;
mod card;
mod limits;
mod literal;
pub(crate) mod mcp;
mod messages;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};

use self::app::App;
use self::limits::{MAX_BODY_BYTES, from_this_machine, within_limits};
use crate::auth::{Guard, Refusal};
use crate::shelf::{Shelf, Status};

pub fn router(shelf: Shelf, guard: Option<Guard>) -> Router {
    let is_dev = guard.is_none();
    let app = Arc::new(App { shelf: shelf.clone(), guard });
    let router = Router::new()
        .route_service("/mcp", mcp::service(shelf))
        .route_layer(middleware::from_fn_with_state(Arc::clone(&app), signed_in))
        // Clients probe the address with HEAD before they post to it.
        .route("/api/messages", post(messages::answer).head(|| async {}))
        .route("/health", get(health))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(within_limits))
        .with_state(app);
    if is_dev { router.layer(middleware::from_fn(from_this_machine)) } else { router }
}

async fn health(State(app): State<Arc<App>>) -> Response {
    let health = app.shelf.health();
    let is_loading = health.status == Status::Loading;
    let status = if is_loading { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    (status, Json(health)).into_response()
}

async fn signed_in(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if let Some(guard) = &app.guard {
        guard.admit_user(request.headers()).await?;
    }
    Ok(next.run(request).await)
}
