//! Opens the servers' ports.

use anyhow::{Context, Result};
use std::net::{Ipv4Addr, SocketAddr};
use tokio::net::TcpListener;

/// Listens on loopback only. `flag` is the option that chooses another port.
pub async fn listen(port: u16, flag: &str) -> Result<TcpListener> {
    TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, port))).await.with_context(|| {
        format!(
            "cannot listen on port {port}; stop what is using it, or choose another with {flag}"
        )
    })
}
