//! Putting text on the clipboard, or else in a box from which the user can copy it.

use copilot_host::{Host, PendingCopy, Phrase, say};
use fluent_controls::{Button, Icon, announce, icons, use_field_styles};
use leptos::html::Textarea;
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{Task, maybe, view};

const CONFIRMATION_MS: u32 = 6000;

#[derive(Clone, Copy)]
pub struct Copying {
    host: Host,
    confirmation: Phrase,
    /// `Err` has the text that the frame refused.
    outcome: RwSignal<Option<Result<(), String>>>,
    task: Task,
}

impl Copying {
    pub fn new(host: Host, confirmation: Phrase) -> Self {
        Self { host, confirmation, outcome: RwSignal::new(None), task: Task::default() }
    }

    pub fn copy(self, text: String) {
        self.show(async move { (self.host.copy_to_clipboard(&text).await, text) });
    }

    /// `text` is for where HTML can't be pasted.
    pub fn copy_html(self, pending: PendingCopy, html: String, text: String) {
        self.show(async move { (pending.finish(&html, &text).await, text) });
    }

    fn show(self, attempt: impl Future<Output = (bool, String)> + 'static) {
        self.clear();
        self.task.run(async move {
            let (is_copied, text) = attempt.await;
            if !is_copied {
                return self.outcome.set(Some(Err(text)));
            }
            self.outcome.set(Some(Ok(())));
            announce(self.host, say(self.confirmation));
            self.host.sleep(CONFIRMATION_MS).await;
            self.outcome.set(None);
        });
    }

    pub fn clear(self) {
        self.task.cancel();
        self.outcome.set(None);
    }

    pub fn outcome(self) -> AnyView {
        maybe(
            move || self.outcome.get(),
            move |outcome| match outcome {
                Ok(()) => {
                    view! { <p class="copied note caption"><Icon glyph=icons::CHECKMARK />{say(self.confirmation)}</p> }
                }
                // Gathering the text can outlast the moment after a click in which a browser lets us copy.
                Err(text) => view! {
                    {selected_text(self.host, text.clone())}
                    <div class="row"><Button label=say(text::COPY) icon=icons::COPY on_click=move || self.copy(text.clone()) /></div>
                },
            },
        )
    }
}

fn selected_text(host: Host, written: String) -> AnyView {
    use_field_styles();
    let (area, id) = (NodeRef::<Textarea>::new(), host.unique_id());
    area.on_load(|area| {
        _ = area.focus();
        area.select();
    });
    view! {
        <div class="field uncopied">
            <label for=id.clone() class="caption">{say(text::COPY_HINT)}</label>
            <div class="input growing" data-text=written.clone()>
                <textarea id=id readonly node_ref=area>{written.clone()}</textarea>
            </div>
        </div>
    }
}
