//! How copying a list fails.

use super::ColumnError;
use super::visibility::UnknownScope;
use crate::SearchError;
use crate::graph::GraphError;

#[derive(Debug, thiserror::Error)]
pub enum MirrorError {
    #[error(transparent)]
    Graph(#[from] GraphError),
    #[error("in the list, {0}")]
    Column(#[from] ColumnError),
    #[error("Graph's last page had no delta link, so the copy may not be whole")]
    NoDeltaLink,
    #[error(transparent)]
    Scope(#[from] UnknownScope),
    #[error(transparent)]
    Index(#[from] SearchError),
    #[error("indexing stopped: {0}")]
    Interrupted(#[from] tokio::task::JoinError),
}
