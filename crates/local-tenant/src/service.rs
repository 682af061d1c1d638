//! The road of an HTTP request: faults, then SharePoint or Graph, then the log.

use std::cell::Cell;
use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{self, FromRequest, RawQuery, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::{any, get};
use futures::{StreamExt, stream};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::error::Result;
use crate::exchange::{Reply, Request};
use crate::faults::FaultKind;
use crate::request_log::LoggedRequest;
use crate::sharepoint::pages::{self, PHOTO_PAGE, THROTTLE_PAGE};
use crate::strike::Strike;
use crate::{Tenant, control, graph, guard, sharepoint};

const LOG_LENGTH: usize = 5000;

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
            .route(PHOTO_PAGE, get(handle))
            .route(&format!("/sites/{{site}}{PHOTO_PAGE}"), get(handle))
            .route(THROTTLE_PAGE, any(throttle_page))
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

    fn answer(&self, request: &Request, strike: &Strike) -> Reply {
        let kind = strike.failure_kind();
        let struck = Cell::new(kind);
        let strike_part = |part: &Request| {
            let of_part = self.active_faults().strike_part(part, strike);
            struck.set(struck.get().or(of_part.failure_kind()));
            of_part
        };
        let reply = strike.complete(self.sql(|db| {
            if request.is_for_graph() {
                graph::answer(db, request, kind)
            } else {
                sharepoint::answer(db, request, strike, &strike_part)
            }
        }));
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
            bytes: reply.body.len(),
            fault: struck.get(),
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

    let strike = tenant.active_faults().strike(&request);
    let (failure, delay) =
        (strike.failure_kind(), Duration::from_millis(strike.delay_milliseconds));
    let reply = tokio::task::spawn_blocking(move || tenant.answer(&request, &strike))
        .await
        .map_err(|panic| (StatusCode::INTERNAL_SERVER_ERROR, panic.to_string()))?;
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    Ok(match failure {
        Some(FaultKind::LostReply) => broken_off(),
        Some(FaultKind::NoReply) => std::future::pending().await,
        _ => send(reply),
    })
}

async fn throttle_page(RawQuery(query): RawQuery) -> Response {
    send(pages::throttle_page(query.as_deref()))
}

fn send(mut reply: Reply) -> Response {
    if !reply.headers.iter().any(|(name, _)| *name == "cache-control") {
        reply = reply.with("cache-control", "no-store");
    }
    (reply.status, AppendHeaders(reply.headers), Body::from(reply.body)).into_response()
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
