use std::cell::RefCell;

use wasm_bindgen::JsValue;

use crate::{Host, js};

/// In bytes of UTF-8. The host blocks the user's next message when the context is over 10 KB.
pub const MODEL_CONTEXT_LIMIT: usize = 10_000;

#[derive(Default)]
pub(crate) struct ModelContext {
    wanted: RefCell<Option<String>>,
    /// The last text that the bridge took, unless a later one failed.
    told: RefCell<Option<String>>,
    in_flight: RefCell<Option<JsValue>>,
}

impl Host {
    /// Replaces what the model is told with the user's next message. Starts no turn.
    ///
    /// Calls reach the bridge one at a time and only on a change; of several that wait, the last wins.
    /// Text past [`MODEL_CONTEXT_LIMIT`] loses its last lines. On a page, nothing happens.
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

fn within_limit(text: &str) -> &str {
    if text.len() <= MODEL_CONTEXT_LIMIT {
        return text;
    }
    let fitting = &text[..text.floor_char_boundary(MODEL_CONTEXT_LIMIT)];
    // Half a line could state half a number.
    fitting.rsplit_once('\n').map_or(fitting, |(whole_lines, _)| whole_lines)
}
