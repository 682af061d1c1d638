//! The way back to the wall. Leaving ends this module, and with it whatever is under way.

use copilot_host::{Host, Phrase, say};
use fluent_controls::{Button, MessageBar, Tone, focus};
use kudos_ui::{Writer, modules};
use leptos::prelude::*;
use phrasebook::admin as text;
use ui_kit::{effect, maybe, view, when};

use crate::parts::TITLE_ID;

const QUESTION_ID: &str = "leaving";

#[derive(Clone, Copy)]
pub struct Exit {
    host: Host,
    /// Each condition under which leaving loses something, with the words for what.
    holds: RwSignal<Vec<(Signal<bool>, Phrase)>>,
    /// The warning that met the last try to leave.
    warning: RwSignal<Option<Phrase>>,
    has_new_arguments: RwSignal<bool>,
}

impl Exit {
    /// Makes the one that [`Self::current`] gives. New tool arguments are a request to leave.
    pub fn provide(host: Host) -> Self {
        let this = Self {
            host,
            holds: RwSignal::default(),
            warning: RwSignal::default(),
            has_new_arguments: RwSignal::default(),
        };
        provide_context(this);
        let first_arguments = untrack(|| host.arguments());
        effect(move || {
            if host.arguments() != first_arguments {
                this.has_new_arguments.set(true);
                untrack(|| this.request());
            }
        });
        effect(move || {
            if !this.is_held() {
                this.warning.set(None);
            }
        });
        this
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// A writer that leaving doesn't stop without asking.
    pub fn writer(self) -> Writer {
        let writer = Writer::new(self.host);
        self.hold_while(writer.busy(), text::UNDER_WAY);
        writer
    }

    pub fn hold_while(self, condition: Signal<bool>, warning: Phrase) {
        self.holds.update(|holds| holds.push((condition, warning)));
    }

    /// Reactive.
    pub fn is_held(self) -> bool {
        self.first_warning().is_some()
    }

    /// Leaves, or else asks first.
    pub fn request(self) {
        match self.first_warning() {
            None => self.leave(),
            warning => {
                self.warning.set(warning);
                focus(self.host, QUESTION_ID);
            }
        }
    }

    pub fn notice(self) -> AnyView {
        let stay = move || {
            self.warning.set(None);
            focus(self.host, TITLE_ID);
        };
        let question = move |warning| {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(warning)>
                    <Button label=say(text::STAY) small=true on_click=stay />
                    <Button label=say(text::LEAVE_ANYWAY) small=true on_click=move || self.leave() />
                </MessageBar>
            }
        };
        // Leaving by itself once the work ends would hide how it ended.
        let is_waiting = move || self.has_new_arguments.get() && self.warning.get().is_none();
        view! {
            {maybe(move || self.warning.get(), question)}
            {when(is_waiting, || view! { <MessageBar text=say(text::REQUEST_WAITING) /> })}
        }
    }

    fn first_warning(self) -> Option<Phrase> {
        // A condition whose view has gone holds nothing.
        let holds = self.holds.get();
        holds
            .into_iter()
            .find(|(condition, _)| condition.try_get() == Some(true))
            .map(|hold| hold.1)
    }

    /// Hands back the draft that the user had on the wall.
    fn leave(self) {
        let host = self.host;
        self.has_new_arguments.set(false);
        host.switch_to(modules::WALL, move || host.handover().unwrap_or_default());
    }
}
