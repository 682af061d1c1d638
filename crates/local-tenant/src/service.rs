//! The road of an HTTP request: faults, then SharePoint or Graph, then the log.

use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{self, FromRequest, State};
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::any;
use futures::{StreamExt, stream};
use serde::Serialize;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::error::Result;
use crate::exchange::{Reply, Request};
use crate::faults::{self, Fault, FaultKind};
use crate::{Tenant, control, graph, guard, sharepoint};

const LOG_LENGTH: usize = 5000;

/// One request to SharePoint or Graph.
#[derive(Clone, Debug, Serialize)]
pub struct LoggedRequest {
    /// The method that was meant: a tunnelled MERGE is `MERGE`.
    pub method: String,
    /// The path and query, decoded.
    pub url: String,
    /// The bearer token.
    pub user: Option<String>,
    /// The status of the service's answer, even where a fault then lost it.
    pub status: u16,
    pub body: String,
    pub fault: Option<FaultKind>,
}

/// A tenant listening on a loopback port. Dropping it stops the server.
pub struct Server {
    origin: String,
    _stop: oneshot::Sender<()>,
}

impl Server {
    /// The address of both SharePoint and Graph, such as `http://127.0.0.1:49152`.
    pub fn origin(&self) -> &str {
        &self.origin
    }
}

impl Tenant {
    /// SharePoint, Graph and the control API. Whoever serves it adds [`crate::loopback_only`].
    pub fn router(&self) -> Router {
        Router::new()
            .route("/_api/{*rest}", any(handle))
            .route("/sites/{site}/_api/{*rest}", any(handle))
            .route("/v1.0/{*rest}", any(handle))
            .nest("/_tenant", control::router())
            .with_state(self.clone())
    }

    /// Serves the tenant on a free loopback port.
    pub async fn serve(&self) -> Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let origin = format!("http://{}", listener.local_addr()?);
        let router = self.router().layer(axum::middleware::from_fn(guard::loopback_only));
        let (stop, stopped) = oneshot::channel();
        let server = axum::serve(listener, router).with_graceful_shutdown(async {
            let _ = stopped.await;
        });
        tokio::spawn(server.into_future());
        Ok(Server { origin, _stop: stop })
    }

    fn answer(&self, request: &Request, fault: Option<&Fault>) -> Reply {
        let kind = fault.map(|fault| fault.kind);
        let answer = if request.is_for_graph() { graph::answer } else { sharepoint::answer };
        let mut reply = self.sql(|db| answer(db, request, kind));
        if let Some(Fault { kind: FaultKind::Throttle, retry_after, .. }) = fault {
            reply = reply.with("retry-after", retry_after.unwrap_or(1));
        }
        let mut log = self.log();
        if log.len() == LOG_LENGTH {
            log.pop_front();
        }
        log.push_back(LoggedRequest {
            method: request.verb(),
            url: request.readable_url(),
            user: request.bearer().map(str::to_owned),
            status: reply.status.as_u16(),
            body: request.body.clone(),
            fault: kind,
        });
        reply
    }
}

async fn handle(
    State(tenant): State<Tenant>,
    request: extract::Request,
) -> axum::response::Result<Response> {
    let host =
        guard::addressed_host(&request).ok_or((StatusCode::BAD_REQUEST, "Send a Host header."))?;
    let (method, uri, headers) =
        (request.method().clone(), request.uri().clone(), request.headers().clone());
    let origin = format!("{}://{host}", uri.scheme_str().unwrap_or("http"));
    let target = uri.path_and_query().map_or("/", |target| target.as_str());
    let request =
        Request::new(method, &origin, target, headers, String::from_request(request, &()).await?);

    let strike = faults::strike(&mut tenant.active_faults(), &request);
    let is_lost = strike.failure.as_ref().is_some_and(|fault| fault.kind == FaultKind::LostReply);
    let reply =
        tokio::task::spawn_blocking(move || tenant.answer(&request, strike.failure.as_ref()))
            .await
            .map_err(|panic| (StatusCode::INTERNAL_SERVER_ERROR, panic.to_string()))?;
    if strike.delay_milliseconds > 0 {
        tokio::time::sleep(Duration::from_millis(strike.delay_milliseconds)).await;
    }
    if is_lost {
        return Ok(broken_off());
    }
    let no_store = [(header::CACHE_CONTROL, "no-store")];
    Ok((reply.status, no_store, AppendHeaders(reply.headers), Body::from(reply.body))
        .into_response())
}

/// A browser silently repeats a request whose connection closes before the first byte, which would
/// hide the fault from the client under test. So a little of a gateway's error gets through first.
fn broken_off() -> Response {
    let start = stream::once(async { Ok(Bytes::from_static(b"<html>")) });
    let end = stream::once(async {
        tokio::time::sleep(Duration::from_millis(20)).await;
        Err(io::Error::from(io::ErrorKind::ConnectionReset))
    });
    (StatusCode::GATEWAY_TIMEOUT, Body::from_stream(start.chain(end))).into_response()
}
