//! Keeps other websites away from a server that trusts whoever reaches it.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Middleware that answers 403 unless `Host` is a loopback name and `Origin`, if sent, is that same
/// host and port. The first stops DNS rebinding, the second requests from other pages.
///
/// Add it with `router.layer(axum::middleware::from_fn(loopback_only))`.
pub async fn loopback_only(request: Request, next: Next) -> Response {
    let Some(host) = addressed_host(&request).filter(is_loopback) else {
        let reason = "This server answers only at a loopback address, such as 127.0.0.1.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    };
    let is_foreign = request.headers().get(header::ORIGIN).is_some_and(|origin| {
        !Uri::try_from(origin.as_bytes()).is_ok_and(|origin| origin.authority() == Some(&host))
    });
    if is_foreign {
        return (StatusCode::FORBIDDEN, "This server answers only its own pages.").into_response();
    }
    next.run(request).await
}

pub(crate) fn addressed_host(request: &Request) -> Option<Authority> {
    match request.headers().get(header::HOST) {
        Some(host) => Authority::try_from(host.as_bytes()).ok(),
        // HTTP/2 has no Host header.
        None => request.uri().authority().cloned(),
    }
}

fn is_loopback(authority: &Authority) -> bool {
    let host = authority.host().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
