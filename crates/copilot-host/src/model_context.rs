use std::cell::{Cell, RefCell};

use leptos::task::spawn_local;

use crate::{Host, js};

/// In bytes of UTF-8. The host blocks the user's next message when the context is over 10 KB.
pub const MODEL_CONTEXT_LIMIT: usize = 10_000;

#[derive(Default)]
pub(crate) struct ModelContext {
    wanted: RefCell<String>,
    /// The last text passed to the bridge, unless that failed.
    told: RefCell<Option<String>>,
    telling: Cell<bool>,
}

impl Host {
    /// Replaces what the model is told with the user's next message. Starts no turn.
    ///
    /// Calls reach the bridge one at a time and only on a change; of several that wait, the last wins.
    /// Text past [`MODEL_CONTEXT_LIMIT`] loses its last lines. On a page, nothing happens.
    pub fn set_model_context(self, text: &str) {
        let context = &self.state().model_context;
        context.wanted.replace(within_limit(text).to_owned());
        if self.bridge().is_object() && !context.telling.replace(true) {
            spawn_local(self.tell_model());
        }
    }

    async fn tell_model(self) {
        let context = &self.state().model_context;
        let mut failed = None;
        loop {
            let wanted = Some(context.wanted.borrow().clone());
            if wanted == *context.told.borrow() || wanted == failed {
                break;
            }
            let accepted = self.update_context(wanted.as_deref().unwrap_or_default()).await;
            context.told.replace(wanted.clone().filter(|_| accepted));
            failed = wanted.filter(|_| !accepted);
        }
        context.telling.set(false);
    }

    async fn update_context(self, text: &str) -> bool {
        let asked = self.content(text).and_then(|content| {
            let update = js::object(&[("content", &content)]);
            js::call(&self.bridge(), "updateModelContextAsync", &[&update])
        });
        js::settle(asked).await.is_ok()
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
