use copilot_turns::{Outcome, SendState};
use leptos::prelude::*;

use wasm_bindgen::JsValue;

use crate::bridge::is_error;
use crate::{Host, js};

/// Sends a message to Copilot as the user's next turn, and tracks how that goes.
#[derive(Clone, Copy)]
pub struct FollowUp {
    host: Host,
    state: RwSignal<SendState>,
}

impl FollowUp {
    pub fn new(host: Host) -> Self {
        let state = RwSignal::new(SendState::Ready);
        Self { host, state }
    }

    /// Reactive.
    pub fn state(self) -> SendState {
        self.state.get()
    }

    /// Call this only for a click. Does nothing while a message is on its way or once one is sent.
    /// The model's context goes first, if it is still waiting or failed earlier.
    pub fn send(self, message: &str) {
        if self.state.try_update(SendState::begin) != Some(true) {
            return;
        }
        let message = message.to_owned();
        self.host.task().run(async move {
            let outcome = match self.post(&message).await {
                Ok(answer) if is_error(&answer) => Outcome::Rejected,
                Ok(_) => Outcome::Accepted,
                Err(_) => Outcome::Failed,
            };
            self.state.try_update(|state| state.finish(outcome));
        });
    }

    async fn post(self, message: &str) -> Result<JsValue, JsValue> {
        // The context travels with the message. If the host will not take it, the user can still speak.
        _ = self.host.tell_model().await;
        let content = self.host.content(message)?;
        js::settle(js::call(&self.host.bridge(), "sendFollowUpMessageAsync", &[&content])).await
    }

    /// Makes ready for another message, unless one is still on its way.
    pub fn reset(self) {
        self.state.try_update(SendState::reset);
    }
}
