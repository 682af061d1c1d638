//! Code that is downloaded only when it is needed. [`lazy`](crate::lazy) marks it.

mod loading;
#[doc(hidden)]
pub mod seam;

pub use copilot_host::parts::preload;
use kudos_core::store::StoreError;
pub use loading::Loading;

/// A part could not be downloaded. The next call tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

impl From<NotLoaded> for StoreError {
    fn from(_: NotLoaded) -> Self {
        Self::Unreachable
    }
}

pub async fn load(part: &str) -> Result<(), NotLoaded> {
    copilot_host::parts::load(part).await.then_some(()).ok_or(NotLoaded)
}
