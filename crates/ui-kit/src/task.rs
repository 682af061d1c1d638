//! The one way to run work in the background.

use std::pin::Pin;

use futures::channel::oneshot;
use futures::future::{AbortHandle, Abortable};
use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveFuture;

use crate::effect;

/// Runs one future at a time. A new one cancels the last, so a slow answer can't replace a newer
/// one, and the end of the view that made the task cancels it too.
#[derive(Clone, Copy, Default)]
pub struct Task {
    running: RwSignal<Option<CancelOnDrop>>,
    problem: RwSignal<String>,
}

struct CancelOnDrop(AbortHandle);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Task {
    pub fn run(self, work: impl Future<Output = ()> + 'static) {
        self.run_boxed(Box::pin(work));
    }

    /// Runs work that can fail, and keeps the failure's words as [`Self::problem`].
    pub fn attempt<Problem: Into<String>>(
        self,
        work: impl Future<Output = Result<(), Problem>> + 'static,
    ) {
        self.run(async move {
            if let Err(problem) = work.await {
                self.problem.set(problem.into());
            }
        });
    }

    /// Stops the work, and forgets any failure.
    pub fn cancel(self) {
        self.running.set(None);
        self.problem.set(String::new());
    }

    /// Reactive.
    pub fn is_running(self) -> bool {
        self.running.with(Option::is_some)
    }

    /// Returns once nothing is running. Await it in a task that ends with this one's view.
    pub async fn ended(self) {
        let (sender, dropped) = oneshot::channel::<()>();
        let (mut sender, watching) = (Some(sender), Owner::new());
        watching.with(|| effect(move || drop(sender.take_if(|_| !self.is_running()))));
        _ = dropped.await;
    }

    /// For a control's `busy` or `disabled`.
    pub fn busy(self) -> Signal<bool> {
        Signal::derive(move || self.is_running())
    }

    /// Reactive: why the last attempt failed.
    pub fn problem(self) -> Option<String> {
        Some(self.problem.get()).filter(|problem| !problem.is_empty())
    }

    fn run_boxed(self, work: Pin<Box<dyn Future<Output = ()>>>) {
        let (handle, registration) = AbortHandle::new_pair();
        self.problem.set(String::new());
        // Where the view has gone already, this drops the handle, and the work never starts.
        self.running.set(Some(CancelOnDrop(handle.clone())));
        #[expect(clippy::disallowed_methods, reason = "this is what the ban points to")]
        leptos::task::spawn_local(async move {
            // Work reads a signal for its value at that moment, which a debug build would warn of.
            _ = Abortable::new(SpecialNonReactiveFuture::new(work), registration).await;
            if !handle.is_aborted() {
                self.running.set(None);
            }
        });
    }
}
