//! Joins a source, the guard and the fronts into one running server.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use crate::auth::Guard;
use crate::graph::Graph;
use crate::http::{self, TransportError};
use crate::plan::{Plan, PlanError};
use crate::settings::Settings;
use crate::shelf::Shelf;
use crate::source::list::ListName;
use crate::source::mirror::Mirror;
use crate::source::{self, LoadError};

/// How long requests under way have to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Settings(#[from] PlanError),
    #[error(transparent)]
    Source(#[from] LoadError),
    #[error("cannot set up outgoing requests: {0}")]
    Client(TransportError),
    #[error("cannot listen on {address}: {cause}. Choose another address with --listen.")]
    Listen { address: SocketAddr, cause: io::Error },
}

pub struct Server {
    listener: TcpListener,
    router: Router,
    /// The mirror and the key rings. They stop when this is dropped.
    _background: JoinSet<()>,
}

impl Server {
    /// Reads a file before it returns. A SharePoint list loads in the background.
    pub async fn bind(settings: Settings) -> Result<Self, StartError> {
        let Plan { address, trust, credential } = Plan::new(&settings)?;
        let listener = TcpListener::bind(address)
            .await
            .map_err(|cause| StartError::Listen { address, cause })?;
        let client = http::client().map_err(StartError::Client)?;
        let graph = credential.map(|credential| {
            Arc::new(Graph::new(client.clone(), &settings.services.graph_url, credential))
        });
        let graph =
            || Arc::clone(graph.as_ref().expect("a plan that calls Graph has a credential"));
        let mut background = JoinSet::new();

        let file = settings.file;
        let shelf = if let Some((site, list)) = settings.site.zip(settings.list) {
            let shelf = Shelf::empty("sharepoint");
            let mirror = Mirror {
                graph: graph(),
                wording: source::wording(&file)?,
                name: ListName { site, list, columns: file.columns },
                interval: Duration::from_secs(settings.refresh_seconds),
                recopy_interval: Duration::from_secs(settings.recopy_seconds),
                has_no_restricted_items: settings.no_restricted_items,
                shelf: shelf.clone(),
            };
            background.spawn(mirror.run());
            shelf
        } else {
            let shelf = Shelf::empty(if file.csv.is_some() { "csv" } else { "fictional sample" });
            shelf.put(Arc::new(source::load(&file)?));
            shelf
        };

        let guard = trust.map(|trust| Guard::start(trust, graph(), &client, &mut background));
        if guard.is_none() {
            tracing::warn!("--dev: authentication is off, and only this machine can connect.");
        }
        Ok(Self { listener, router: crate::front::router(shelf, guard), _background: background })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop`, then finishes the requests under way.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        // Nagle's algorithm would hold back the end of a reply, and failing to turn it off costs no more.
        let listener = self.listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        let (drain, draining) = oneshot::channel::<()>();
        let serving = axum::serve(listener, self.router)
            .with_graceful_shutdown(async { draining.await.unwrap_or_default() });
        let deadline = async {
            stop.await;
            tracing::info!("Stopping");
            drop(drain);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            outcome = serving => outcome,
            () = deadline => Ok(()),
        }
    }
}
