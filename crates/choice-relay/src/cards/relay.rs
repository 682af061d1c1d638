//! What every card has: a draft, the button that sends it, how that went, and "Under the hood".

use copilot_host::{Arguments, FollowUp, Host, Phrase, SendState, say, session};
use fluent_controls::{Appearance, Button, Disclosure, MessageBar, Tone, icons};
use leptos::prelude::*;
use ui_kit::{effect, view};

use super::text;

pub struct Relay {
    /// What the user has chosen or typed. It stays here until they send it.
    pub draft: RwSignal<String>,
    /// Whether the draft is on its way or sent, and so must not change.
    pub locked: Signal<bool>,
    follow_up: FollowUp,
    tool: String,
    arguments: String,
}

/// The part of a card that differs.
pub struct Content {
    pub body: AnyView,
    pub action: Phrase,
    /// What a click would send; empty while the draft is not ready.
    pub message: TextProp,
}

impl Relay {
    pub fn new(host: Host, arguments: &Arguments) -> Self {
        let (tool, follow_up) = (host.alias(), FollowUp::new(host));
        // Copilot may replace the frame, and only storage outlives that.
        let key = [&tool, arguments.fingerprint()].concat();
        let draft = RwSignal::new(session::get(&key).unwrap_or_default());
        effect(move || match draft.get() {
            draft if draft.is_empty() || follow_up.state() == SendState::Sent => {
                session::remove(&key)
            }
            draft => session::set(&key, &draft),
        });
        let locked = Signal::derive(move || !follow_up.state().can_send());
        Self { draft, locked, follow_up, tool, arguments: arguments.json().into() }
    }

    pub fn show(self, Content { body, action, message }: Content) -> AnyView {
        let follow_up = self.follow_up;
        let (ready, outbound) = (message.clone(), message.clone());
        let disabled = move || ready.get().is_empty() || follow_up.state() == SendState::Sent;
        let preview = move || match message.get() {
            message if message.is_empty() => say(text::NO_MESSAGE_YET).into(),
            message => message,
        };
        view! {
            <div class="sheet stack">
                {body}
                <div>
                    <Button
                        appearance=Appearance::Primary
                        icon=icons::SPARKLE
                        label=say(action)
                        disabled
                        busy=move || follow_up.state() == SendState::Sending
                        on_click=move || follow_up.send(&outbound.get())
                    />
                    <div class="outcome" aria-live="polite">{move || outcome(follow_up.state())}</div>
                </div>
                <Disclosure label=say(text::UNDER_THE_HOOD)>
                    <dl class="hood">
                        {entry(text::TOOL, self.tool.into())}
                        {entry(text::ARGUMENTS, self.arguments.into())}
                        {entry(text::OUTBOUND_MESSAGE, preview.into())}
                    </dl>
                </Disclosure>
            </div>
        }
    }
}

/// A term and its text, for a description list.
pub fn entry(term: Phrase, value: TextProp) -> impl IntoView {
    view! {
        <div>
            <dt class="caption muted">{say(term)}</dt>
            <dd class="verbatim" dir="auto">{move || value.get()}</dd>
        </div>
    }
}

fn outcome(state: SendState) -> Option<impl IntoView> {
    let (tone, title, text) = match state {
        SendState::Ready | SendState::Sending => return None,
        SendState::Sent => (Tone::Success, text::SENT, text::ACCEPTED),
        SendState::Rejected => (Tone::Warning, text::NOT_SENT, text::REJECTED),
        SendState::Failed => (Tone::Error, text::NOT_CONFIRMED, text::FAILED),
    };
    Some(view! { <MessageBar tone title=say(title) text=say(text) /> })
}
