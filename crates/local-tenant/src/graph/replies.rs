//! Graph's answers and refusals.

use crate::exchange::{Refusal, Reply};
use axum::http::StatusCode;
use serde_json::{Value, json};

pub fn ok(body: &Value) -> Reply {
    Reply::new(StatusCode::OK, "application/json", body.to_string())
}

pub fn error(refusal: &Refusal) -> Reply {
    Reply {
        status: refusal.status,
        ..ok(&json!({ "error": { "code": refusal.code, "message": refusal.message } }))
    }
}

pub fn bad_request(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, "BadRequest", message)
}

pub fn denied() -> Refusal {
    Refusal::new(
        StatusCode::FORBIDDEN,
        "Authorization_RequestDenied",
        "Insufficient privileges to complete the operation.",
    )
}
