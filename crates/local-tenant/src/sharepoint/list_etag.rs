//! Answers a request for a list's own properties, with the ETag that SharePoint gives it.

use super::call::Call;
use super::resources::Object;
use super::view;
use crate::exchange::{Outcome, Reply};
use crate::store::lists::List;
use axum::http::StatusCode;
use serde_json::json;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A browser may keep this answer, and its ETag follows only the columns. So a client that lets it
/// goes on seeing the list's old settings and rights.
pub fn read(call: &Call, list: List) -> Outcome<Reply> {
    let schema = json!(list.fields).to_string();
    let etag = format!("\"{}\"", BuildHasherDefault::<DefaultHasher>::default().hash_one(schema));
    let mut kept = call.request.header("if-none-match").unwrap_or_default().split(',');
    let reply = if kept.any(|tag| tag.trim().trim_start_matches("W/") == etag) {
        Reply::empty(StatusCode::NOT_MODIFIED)
    } else {
        view::object(call, StatusCode::OK, &Object::List(list))?
    };
    // In a tenant each user has a browser, and so a cache, of their own.
    Ok(reply
        .with("etag", etag)
        .with("cache-control", "private, max-age=0")
        .with("vary", "Authorization"))
}
