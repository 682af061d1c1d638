//! What is done to many reports at once, after a question.

use copilot_host::{Phrase, plural, say};
use fluent_controls::{Button, MessageBar, Tone};
use kudos_m365::admin::reports::{Pile, Reporter};
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::UNKNOWN_PERSON;
use phrasebook::common::CANCEL;
use phrasebook::moderation as text;
use ui_kit::{view, when};

use super::state::{Choice, Moderation, QUESTION_ID};

struct Offer {
    choice: Choice,
    id: String,
    /// What screen readers call it.
    name: String,
    summary: String,
    count: usize,
    /// Its button, its question, and the answer that goes ahead.
    wording: [Phrase; 3],
}

pub fn reporter(this: Moderation, pile: Pile, reporter: Reporter) -> AnyView {
    let name = isolate(if reporter.name.is_empty() { say(UNKNOWN_PERSON) } else { &reporter.name });
    let (summary, wording) = match pile {
        Pile::Open => (
            text::FREQUENT_REPORTER,
            [text::DISMISS_ALL, text::DISMISS_ALL_QUESTION, text::DISMISS_THEM],
        ),
        Pile::Dismissed => (
            text::FREQUENT_DISMISSED,
            [text::BRING_ALL_BACK, text::BRING_ALL_BACK_QUESTION, text::BRING_THEM_BACK],
        ),
    };
    let count = reporter.reports.len();
    let offer = Offer {
        choice: Choice::MoveAll(reporter.id),
        id: format!("move-all-{}", reporter.id),
        summary: plural(summary, count, &[("name", &name)]),
        name,
        count,
        wording,
    };
    draw(this, offer, Callback::new(move |()| this.move_all(reporter.clone())))
}

pub fn deletion(this: Moderation, count: usize) -> AnyView {
    let offer = Offer {
        choice: Choice::DeleteDismissed,
        id: "delete-dismissed".into(),
        name: say(text::DISMISSED_PILE).into(),
        summary: plural(text::KEPT, count, &[]),
        count,
        wording: [text::DELETE_ALL, text::DELETE_ALL_QUESTION, text::DELETE_THEM],
    };
    draw(this, offer, Callback::new(move |()| this.delete_dismissed()))
}

fn draw(this: Moderation, offer: Offer, go_ahead: Callback<()>) -> AnyView {
    let Offer { choice, id, name, summary, count, wording: [label, question, yes] } = offer;
    let id = StoredValue::new(id);
    let disabled = Signal::derive(move || count == 0 || this.closing.is_running());
    let question = move || {
        view! {
            <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(question)>
                <Button label=say(yes) small=true busy=this.closing.busy() on_click=go_ahead />
                <Button label=say(CANCEL) small=true disabled=this.closing.busy() on_click=move || this.choose(None, &id.get_value()) />
            </MessageBar>
            {this.outcome()}
        }
    };
    view! {
        <div class="sheet stack tight-stack" role="group" aria-label=name>
            <div class="pile">
                <p class="grow">{summary}</p>
                <Button id=id.get_value() label=say(label) small=true disabled on_click=move || this.choose(Some(choice), QUESTION_ID) />
            </div>
            {when(move || this.chosen.get() == Some(choice), question)}
        </div>
    }
}
