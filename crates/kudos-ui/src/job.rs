//! Work in the background that a view owns.

use std::pin::Pin;

use futures::future::{AbortHandle, Abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Runs one task at a time. A new task cancels the last, so a slow answer can't replace a newer
/// one, and the end of the view that made the job cancels it too.
#[derive(Clone, Copy)]
pub struct Job {
    running: RwSignal<Option<CancelOnDrop>>,
}

struct CancelOnDrop(AbortHandle);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Default for Job {
    fn default() -> Self {
        Self { running: RwSignal::new(None) }
    }
}

impl Job {
    pub fn run(self, task: impl Future<Output = ()> + 'static) {
        self.run_boxed(Box::pin(task));
    }

    pub fn cancel(self) {
        self.running.set(None);
    }

    /// Reactive.
    pub fn is_running(self) -> bool {
        self.running.with(Option::is_some)
    }

    fn run_boxed(self, task: Pin<Box<dyn Future<Output = ()>>>) {
        let (handle, registration) = AbortHandle::new_pair();
        self.running.set(Some(CancelOnDrop(handle.clone())));
        spawn_local(async move {
            _ = Abortable::new(task, registration).await;
            if !handle.is_aborted() {
                self.cancel();
            }
        });
    }
}
