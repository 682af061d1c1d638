use std::cell::Cell;
use std::rc::Rc;

use copilot_turns::{HostAnswer, Outbox, SendState};
use leptos::prelude::*;

use crate::bridge::is_error;
use crate::{Host, js};

const DEADLINE_MS: u32 = 15_000;

/// Sends a message to Copilot as the user's next turn, and tracks how that goes.
#[derive(Clone, Copy)]
pub struct FollowUp {
    host: Host,
    outbox: RwSignal<Outbox>,
}

impl FollowUp {
    pub fn new(host: Host) -> Self {
        Self { host, outbox: RwSignal::default() }
    }

    /// Reactive.
    pub fn state(self) -> SendState {
        self.outbox.with(Outbox::state)
    }

    /// Call this only for a click. Does nothing while a message is on its way or once one is sent.
    pub fn send(self, message: &str) {
        if let Some(attempt) = self.outbox.try_update(Outbox::begin).flatten() {
            self.host.post_turn(message, move |answer| {
                self.outbox.try_update(|outbox| outbox.answer(attempt, answer));
            });
        }
    }

    /// Makes ready for another message, unless one is still on its way.
    pub fn reset(self) {
        self.outbox.try_update(Outbox::reset);
    }
}

impl Host {
    /// Posts a message as the user, for a flow that keeps its own [`Outbox`]. `report` is called by
    /// the deadline, and again if the host answers after it.
    ///
    /// The model's context goes first, if it is still waiting or failed earlier.
    pub fn post_turn(self, message: &str, report: impl Fn(HostAnswer) + Clone + 'static) {
        let (message, deadline) = (message.to_owned(), self.task());
        let is_posted = Rc::new(Cell::new(false));
        deadline.run({
            let (is_posted, report) = (Rc::clone(&is_posted), report.clone());
            async move {
                self.sleep(DEADLINE_MS).await;
                report(if is_posted.get() { HostAnswer::Unknown } else { HostAnswer::Rejected });
            }
        });
        self.task().run(async move {
            // If the host will not take the context, the user can still speak.
            _ = self.tell_model().await;
            // Past the deadline, the user has been told that nothing was sent.
            if untrack(|| deadline.is_running()) {
                is_posted.set(true);
                let answer = self.call_bridge(&message).await;
                deadline.cancel();
                report(answer);
            }
        });
    }

    async fn call_bridge(self, message: &str) -> HostAnswer {
        let bridge = self.bridge();
        let (true, Ok(content)) = (bridge.is_object(), self.content(message)) else {
            return HostAnswer::Rejected;
        };
        match js::settle(js::call(&bridge, "sendFollowUpMessageAsync", &[&content])).await {
            Ok(answer) if is_error(&answer) => HostAnswer::Rejected,
            Ok(_) => HostAnswer::Accepted,
            Err(_) => HostAnswer::Unknown,
        }
    }
}
