//! What every card has: a draft, the button that sends it, how that went, and "Under the hood".

use copilot_host::{Arguments, Host, Phrase, SendState, fill, say};
use fluent_controls::{Appearance, Button, Disclosure, MessageBar, Tone, focus, icons};
use leptos::prelude::*;
use phrasebook::relay as text;
use ui_kit::{effect, keyed, maybe, view};

use super::kept_flow::KeptFlow;
use crate::flow::Flow;

pub struct Relay {
    /// What the card's control shows. The flow follows it.
    pub draft: RwSignal<String>,
    pub locked: Signal<bool>,
    flow: KeptFlow,
    host: Host,
    arguments: String,
}

/// The part of a card that differs.
pub struct Content {
    pub body: AnyView,
    pub action: Phrase,
    /// What a click would send; empty while the draft is not ready.
    pub message: TextProp,
    /// Absent where there is nothing to choose or type.
    pub editor: Option<Editor>,
}

#[derive(Clone, Copy)]
pub struct Editor {
    /// Takes the focus from a notice's button, which goes when it is clicked.
    pub id: &'static str,
    /// The label of the button that unlocks the draft.
    pub unlock: Phrase,
}

impl Relay {
    pub fn new(host: Host, arguments: &Arguments) -> Self {
        let flow = KeptFlow::open(host, arguments);
        let draft = RwSignal::new(untrack(|| flow.read(|flow| flow.draft().to_owned())));
        effect(move || _ = flow.change(|flow| flow.edit(&draft.get())));
        let locked = Signal::derive(move || flow.read(Flow::is_locked));
        Self { draft, locked, flow, host, arguments: arguments.json().into() }
    }

    pub fn show(self, Content { body, action, message, editor }: Content) -> AnyView {
        let Self { draft, flow, host, .. } = self;
        let state = move || flow.read(Flow::send_state);
        let (ready, outbound) = (message.clone(), message.clone());
        let disabled = move || ready.get().is_empty() || state() == SendState::Sent;
        let label =
            move || say(if state() == SendState::Unconfirmed { text::SEND_AGAIN } else { action });
        let send = move || {
            if let Some(attempt) = flow.change(Flow::send).flatten() {
                let report = move |answer| _ = flow.change(|flow| flow.answer(attempt, answer));
                host.post_turn(&outbound.get(), report);
            }
        };
        let preview = move || match message.get() {
            message if message.is_empty() => say(text::NO_MESSAGE_YET).into(),
            message => message,
        };
        view! {
            <div class="sheet stack">
                {body}
                {editor.map(|editor| offer(host, flow, draft, editor))}
                <div>
                    <Button
                        appearance=Appearance::Primary
                        icon=icons::SPARKLE
                        label
                        disabled
                        busy=move || state() == SendState::Sending
                        on_click=send
                    />
                    <div class="outcome" aria-live="polite">
                        {keyed(state, move |state| send_notice(host, state, flow, editor))}
                    </div>
                </div>
                <Disclosure label=say(text::UNDER_THE_HOOD)>
                    <dl class="hood">
                        {entry(text::TOOL, host.alias().into())}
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

/// Another card's unsent draft, which only a click makes this card's.
fn offer(host: Host, flow: KeptFlow, draft: RwSignal<String>, editor: Editor) -> AnyView {
    let offered = move || flow.read(|flow| flow.offer().map(String::from));
    maybe(offered, move |offered| {
        let text = fill(text::OFFER, &[("draft", &offered)]);
        let take = move || {
            draft.set(offered.clone());
            focus(host, editor.id);
        };
        view! {
            <MessageBar text>
                <Button label=say(text::USE_OFFER) small=true on_click=take />
            </MessageBar>
        }
    })
}

fn send_notice(
    host: Host,
    state: SendState,
    flow: KeptFlow,
    editor: Option<Editor>,
) -> Option<AnyView> {
    let (tone, title, text) = match state {
        SendState::Ready | SendState::Sending => return None,
        SendState::Sent => (Tone::Success, text::SENT, text::ACCEPTED),
        SendState::Rejected => (Tone::Warning, text::NOT_SENT, text::REJECTED),
        SendState::Unconfirmed => (Tone::Warning, text::MAYBE_SENT, text::CHECK_CHAT),
    };
    let (title, text) = (say(title), say(text));
    let Some(editor) = editor.filter(|_| state == SendState::Unconfirmed) else {
        return Some(view! { <MessageBar tone title text /> });
    };
    let unlock = move || {
        flow.change(Flow::choose_again);
        focus(host, editor.id);
    };
    Some(view! {
        <MessageBar tone title text>
            <Button label=say(editor.unlock) small=true on_click=unlock />
        </MessageBar>
    })
}
