//! A change to the lists that a click has begun, as a view sees it.

use std::time::Duration;

use async_trait::async_trait;
use copilot_host::{Host, say};
use fluent_controls::{MessageBar, Tone};
use kudos_core::write::Watcher;
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{Task, maybe, view, when};

/// A [`Task`] that no click cuts short, and that says when its outcome isn't known.
///
/// It ends with the owner that made it, so make it in state that outlives the button's view.
#[derive(Clone, Copy)]
pub struct Writer {
    host: Host,
    task: Task,
    is_unconfirmed: RwSignal<bool>,
}

impl Writer {
    pub fn new(host: Host) -> Self {
        Self { host, task: Task::default(), is_unconfirmed: RwSignal::new(false) }
    }

    /// Does nothing while a write is under way. `work` passes `self` to the core as its watcher.
    pub fn run<Problem: Into<String>>(
        self,
        work: impl Future<Output = Result<(), Problem>> + 'static,
    ) {
        if !untrack(|| self.task.is_running()) {
            self.is_unconfirmed.set(false);
            self.task.attempt(work);
        }
    }

    /// Forgets the last failure.
    pub fn reset(self) {
        if !untrack(|| self.task.is_running()) {
            self.task.cancel();
        }
    }

    /// Reactive.
    pub fn is_running(self) -> bool {
        self.task.is_running()
    }

    pub fn busy(self) -> Signal<bool> {
        self.task.busy()
    }

    /// Reactive.
    pub fn problem(self) -> Option<String> {
        self.task.problem()
    }

    /// Says that the outcome isn't known yet, or why the write was refused.
    pub fn notice(self) -> AnyView {
        view! {
            {when(move || self.is_running() && self.is_unconfirmed.get(), unconfirmed_notice)}
            {maybe(move || self.problem(), |text| view! { <MessageBar tone=Tone::Error text /> })}
        }
    }
}

pub(crate) fn unconfirmed_notice() -> AnyView {
    view! { <MessageBar tone=Tone::Warning text=say(text::UNCONFIRMED) /> }
}

#[async_trait(?Send)]
impl Watcher for Writer {
    async fn unconfirmed(&self, wait: Duration) {
        self.is_unconfirmed.set(true);
        self.host.sleep(wait.as_millis() as u32).await;
    }

    fn settled(&self) {
        self.is_unconfirmed.set(false);
    }
}
