//! Passes the page's conversation to the model. The page chooses neither server nor instructions.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};

use crate::catalog::Catalog;
use crate::model::{Dialogue, Model, Reply};

type Chat = (Arc<Catalog>, Arc<Model>);

/// It takes only JSON by POST, which a browser sends for another page only with that page's
/// `Origin`. The server's guard refuses those.
pub fn router(catalog: Arc<Catalog>, model: Option<Arc<Model>>) -> Router {
    model.map_or_else(Router::new, |model| {
        Router::new().route("/workbench/chat/{package}", post(answer)).with_state((catalog, model))
    })
}

async fn answer(
    State((catalog, model)): State<Chat>,
    Path(package): Path<usize>,
    Json(dialogue): Json<Dialogue>,
) -> Result<Json<Reply>, (StatusCode, String)> {
    let slots = catalog.current();
    let slot =
        slots.get(package).ok_or((StatusCode::NOT_FOUND, "There is no such package.".into()))?;
    let agent = slot.loaded.agent.as_ref().map_err(|error| {
        let file = slot.path.display();
        (StatusCode::CONFLICT, format!("{file} has no agent to give the model: {error}."))
    })?;
    let reply = model.ask(agent, &dialogue).await;
    reply.map(Json).map_err(|failure| (StatusCode::BAD_GATEWAY, failure.message))
}
