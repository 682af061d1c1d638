//! The limits that the routes share.

use crate::http::is_loopback;
use axum::extract::Request;
use axum::http::header::{CONTENT_LENGTH, FORWARDED, HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::time::Duration;
use url::Url;

pub const MAX_BODY_BYTES: usize = 256 * 1024;

/// Far longer than any caller waits. It frees what a stalled upload holds.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

/// Refuses a body by its stated length, unread. One that states none is cut off as it is read.
pub async fn within_limits(request: Request, next: Next) -> Response {
    let length =
        text_of(request.headers(), CONTENT_LENGTH.as_str()).and_then(|text| text.parse().ok());
    if length.is_some_and(|length: usize| length > MAX_BODY_BYTES) {
        let reason = format!("The body is longer than {MAX_BODY_BYTES} bytes.");
        return (StatusCode::PAYLOAD_TOO_LARGE, reason).into_response();
    }
    let response = tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await;
    response.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
}

/// Listening on loopback does not keep out a web page in the developer's browser, or a tunnel.
pub async fn from_this_machine(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let is_local = |url: &str| Url::parse(url).is_ok_and(|url| is_loopback(&url));
    let is_direct = text_of(headers, HOST.as_str())
        .is_some_and(|host| is_local(&format!("http://{host}")))
        && text_of(headers, ORIGIN.as_str()).is_none_or(is_local)
        && !headers
            .keys()
            .any(|name| name == FORWARDED || name.as_str().starts_with("x-forwarded-"));
    if is_direct {
        return next.run(request).await;
    }
    let reason = "With --dev, the server answers only requests made directly on its own machine.";
    (StatusCode::FORBIDDEN, reason).into_response()
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}
