//! Passes the model's context to the bridge.

use wasm_bindgen::JsValue;

use crate::model_context::within_limit;
use crate::{Host, js};

impl Host {
    /// Replaces what the model is told with the user's next message. Starts no turn.
    ///
    /// Calls reach the bridge one at a time and only on a change; of several that wait, the last wins.
    /// Text past [`crate::MODEL_CONTEXT_LIMIT`] loses its last lines. On a page, nothing happens.
    pub fn set_model_context(self, text: &str) {
        if self.bridge().is_object() {
            self.state().model_context.wanted.replace(Some(within_limit(text).to_owned()));
            self.task().run(async move { _ = self.tell_model().await });
        }
    }

    /// Waits for its turn, then passes on the wanted text if the bridge lacks it.
    pub(crate) async fn tell_model(self) -> Result<(), JsValue> {
        let context = &self.state().model_context;
        let in_flight = || context.in_flight.borrow().clone();
        while let Some(earlier) = in_flight() {
            _ = js::settle(Ok(earlier)).await;
        }
        let wanted = context.wanted.borrow().clone();
        let Some(text) = wanted.filter(|text| context.told.borrow().as_ref() != Some(text)) else {
            return Ok(());
        };
        context.told.take();
        let update = js::object(&[("content", &self.content(&text)?)]);
        let asked = js::call(&self.bridge(), "updateModelContextAsync", &[&update])?;
        context.in_flight.replace(Some(asked.clone()));
        let answer = js::settle(Ok(asked)).await;
        context.in_flight.take();
        answer?;
        context.told.replace(Some(text));
        Ok(())
    }
}
