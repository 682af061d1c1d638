//! `POST /api/messages`: the message extension. The reply is the HTTP response, so the server never
//! calls the Bot Framework's connector.

use std::fmt::Display;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request, State};
use axum::http::StatusCode;
use axum::response::{ErrorResponse, IntoResponse, Response, Result};
use serde::Serialize;
use serde_json::value::RawValue;

use super::activity::{Activity, Search};
use super::app::App;
use super::card;
use crate::query::COMMAND;
use crate::shelf::LOADING;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    compose_extension: Reply,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Reply {
    Result { attachment_layout: &'static str, attachments: Vec<Box<RawValue>> },
    Message { text: String },
}

pub(super) async fn answer(State(app): State<Arc<App>>, request: Request) -> Result<Response> {
    // The token comes first, so that a stranger's body is never read.
    let guarded = match &app.guard {
        Some(guard) => Some((guard, guard.bot_token(request.headers()).await?)),
        None => None,
    };
    let body = Bytes::from_request(request, &()).await?;
    let activity: Activity = serde_json::from_slice(&body)
        .map_err(|error| bad_request(format!("The body is not an activity: {error}")))?;
    if let Some((guard, token)) = &guarded {
        guard.admit_sender(token, &activity.sender())?;
    }

    match (activity.r#type.as_str(), activity.name.as_deref()) {
        ("invoke", Some("composeExtension/query")) => {}
        ("invoke", _) => return Ok(StatusCode::NOT_IMPLEMENTED.into_response()),
        _ => return Ok(StatusCode::OK.into_response()),
    }
    if let Some((guard, _)) = guarded {
        guard.admit_to_audience(activity.user()).await?;
    }
    let search = serde_json::from_str(activity.value.as_deref().map_or("{}", RawValue::get))
        .map_err(|error| bad_request(format!("The activity's value is not a query: {error}")))?;
    Ok(Json(Envelope { compose_extension: reply(&app, &search)? }).into_response())
}

fn reply(app: &App, search: &Search) -> Result<Reply> {
    if search.command_id.as_deref().is_some_and(|id| !id.is_empty() && id != COMMAND) {
        return Err(bad_request(format!("The only command is {COMMAND}.")));
    }
    let query = search.query().map_err(bad_request)?;
    let Some(catalogue) = app.shelf.catalogue() else {
        return Ok(Reply::Message { text: LOADING.to_owned() });
    };
    let page = catalogue.search(&query, search.skip(), search.count()).map_err(|error| {
        tracing::error!("{error}");
        StatusCode::INTERNAL_SERVER_ERROR
    })?;
    Ok(match page.advice(&query) {
        Some(text) if page.total == 0 => Reply::Message { text },
        _ => {
            Reply::Result { attachment_layout: "list", attachments: card::attachments(&page.found) }
        }
    })
}

fn bad_request(reason: impl Display) -> ErrorResponse {
    (StatusCode::BAD_REQUEST, reason.to_string()).into()
}
