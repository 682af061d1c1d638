//! The one way to write. A write is stored, refused, or not known.
//!
//! "Not known" is never a result: the watcher is told, and the store is read until it is known.

use std::time::Duration;

use async_trait::async_trait;

use crate::store::{StoreError, StoreResult};

const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A request that got no answer may still be on its way, so one look that misses it proves little.
const LOOKS_AFTER_SILENCE: u32 = 3;

/// Whoever shows a write to the user.
#[async_trait(?Send)]
pub trait Watcher {
    /// Says that the outcome isn't known, and returns after `wait`.
    async fn unconfirmed(&self, wait: Duration);

    /// Takes that back.
    fn settled(&self) {}
}

/// Makes a write that has a key or is otherwise safe to repeat. An error means that it is not stored.
///
/// `read_back` gives what the write would have given if it finds the change stored, else `None`.
pub async fn write<T>(
    attempt: impl Future<Output = StoreResult<T>>,
    read_back: impl AsyncFn() -> StoreResult<Option<T>>,
    watcher: &dyn Watcher,
) -> StoreResult<T> {
    match attempt.await {
        Err(doubt) if may_be_stored(&doubt) => confirm(doubt, read_back, watcher).await,
        outcome => outcome,
    }
}

/// Reads back until it is known whether a write that ended in `doubt` is stored.
pub async fn confirm<T>(
    doubt: StoreError,
    read_back: impl AsyncFn() -> StoreResult<Option<T>>,
    watcher: &dyn Watcher,
) -> StoreResult<T> {
    let mut looks_left = if is_silence(&doubt) { LOOKS_AFTER_SILENCE } else { 1 };
    let mut pause = Duration::from_secs(1);
    let found = loop {
        match read_back().await {
            Ok(None) if looks_left > 1 => looks_left -= 1,
            Ok(found) => break found,
            Err(_) => {}
        }
        watcher.unconfirmed(pause).await;
        pause = LONGEST_PAUSE.min(pause * 2);
    };
    watcher.settled();
    found.ok_or(doubt)
}

/// Reads until there is an answer. After a write, a failed read must not pass for a failed write.
pub async fn read_after_write<T>(
    read: impl AsyncFn() -> StoreResult<T>,
    watcher: &dyn Watcher,
) -> StoreResult<T> {
    confirm(StoreError::Garbled, async || read().await.map(Some), watcher).await
}

/// A taken key or a changed version can be the work of an earlier try of this very write.
pub(crate) fn may_be_stored(error: &StoreError) -> bool {
    match error {
        StoreError::Failed(failure) => failure.status >= 500,
        error => matches!(
            error,
            StoreError::Unreachable
                | StoreError::Garbled
                | StoreError::Duplicate
                | StoreError::Conflict
        ),
    }
}

/// Nothing came from SharePoint itself: there was no reply, or only a gateway's.
pub fn is_silence(error: &StoreError) -> bool {
    match error {
        StoreError::Failed(failure) => matches!(failure.status, 502 | 504),
        error => *error == StoreError::Unreachable,
    }
}
