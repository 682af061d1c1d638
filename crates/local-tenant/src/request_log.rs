//! What the tenant remembers of each request.

use crate::faults::FaultKind;
use serde::Serialize;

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
    /// The size of the answer's body.
    pub bytes: usize,
    /// What struck the request, or else the first of its parts to be struck.
    pub fault: Option<FaultKind>,
}
