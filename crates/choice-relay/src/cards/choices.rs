use copilot_host::{fill, say};
use fluent_controls::{Choice, MessageBar, RadioCards, Tone};
use leptos::prelude::*;
use phrasebook::relay as text;
use ui_kit::view;

use super::relay::{Content, Editor, Relay};
use crate::tools::{OPTION_LIMIT, ShowChoices};
use crate::turns;

const QUESTION_ID: &str = "question";

pub fn card(relay: Relay, choices: &ShowChoices) -> AnyView {
    let (selected, locked) = (relay.draft, relay.locked);
    let (options, more) = choices.distinct_options();
    let enough = options.len() >= 2;
    let options: Vec<_> = options.iter().map(|option| Choice::new(option, option)).collect();
    let question = match choices.question.as_str() {
        "" => say(text::CHOOSE),
        question => question,
    };
    let notice = match enough {
        true => more.then(|| fill(text::TOO_MANY, &[("limit", &OPTION_LIMIT.to_string())])),
        false => Some(say(text::TOO_FEW).into()),
    };
    let body = view! {
        <h2 class="heading verbatim" id=QUESTION_ID tabindex="-1" dir="auto">{question.to_owned()}</h2>
        {enough.then(|| view! {
            <RadioCards
                labelled_by=QUESTION_ID
                choices=options
                value=selected
                on_change=move |option| selected.set(option)
                disabled=locked
            />
        })}
        {notice.map(|text| view! { <MessageBar tone=Tone::Info text /> })}
    };
    let message = move || match selected.get().as_str() {
        "" => String::new(),
        option => turns::selection(say, option),
    };
    let (action, message) = match enough {
        true => (text::CONTINUE, message.into()),
        false => (text::ASK_AGAIN, turns::more_options(say, choices).into()),
    };
    let editor = enough.then_some(Editor { id: QUESTION_ID, unlock: text::CHOOSE_AGAIN });
    relay.show(Content { body: body.into_any(), action, message, editor })
}
