//! One case, with what can be decided about it.

use copilot_host::say;
use fluent_controls::{Button, MessageBar, Tone, focus, icons};
use kudos_m365::admin::reports::{Case, Decision, Pile};
use leptos::prelude::*;
use phrasebook::common::{CANCEL, TRY_AGAIN};
use phrasebook::moderation as text;
use ui_kit::{view, when};

use super::contents;
use super::state::{Choice, HEADING_ID, Moderation, QUESTION_ID, closed_id, subject_id};
use crate::problem::Problem;

pub fn case(this: Moderation, pile: Pile, place: usize, case: &Case) -> AnyView {
    let (id, is_closed) = (case.id(), case.decision.is_some());
    let is_chosen =
        move || matches!(this.chosen.get(), Some(Choice::Close(chosen, _)) if chosen == id);
    let disabled = Signal::derive(move || is_closed || this.closing.is_running());
    let retry = move || {
        // The button is about to go.
        focus(this.console.host, HEADING_ID);
        this.load();
    };
    let problem = case.problem.clone().filter(|_| !is_closed).map(|error| {
        view! {
            <MessageBar tone=Tone::Error text=Problem::from(error).0>
                <Button label=say(TRY_AGAIN) small=true disabled on_click=retry />
            </MessageBar>
        }
    });
    let decisions = match pile {
        Pile::Open => decisions(this, place, case, disabled),
        Pile::Dismissed => view! {
            <div class="row">
                <Button label=say(text::BRING_BACK) icon=icons::ARROW_UNDO disabled on_click=move || this.close(place, Decision::BringBack) />
            </div>
        },
    };
    let (subject, reports) =
        (contents::subject(this.console, case), contents::reports(this.console, case));
    let news = case.decision.map(|decision| news(this, place, case, decision));
    view! {
        <article class="sheet stack" aria-labelledby=subject_id(id)>
            <div class="stack tight-stack" id=subject_id(id) tabindex="-1">{subject}</div>
            {reports}
            {problem}
            {decisions}
            {when(is_chosen, move || this.outcome())}
            {news}
        </article>
    }
}

fn decisions(this: Moderation, place: usize, case: &Case, disabled: Signal<bool>) -> AnyView {
    let removal = Some(Choice::Close(case.id(), Decision::Remove));
    let remove_id = StoredValue::new(format!("remove-{}", case.id()));
    let (remove, question) = match case.is_about_a_reply() {
        true => (text::REMOVE_REPLY, text::REPLY_QUESTION),
        false => (text::REMOVE, text::QUESTION),
    };
    let question = move || {
        view! {
            <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(question)>
                <Button label=say(text::REMOVE_IT) small=true busy=this.closing.busy() on_click=move || this.close(place, Decision::Remove) />
                <Button label=say(CANCEL) small=true disabled=this.closing.busy() on_click=move || this.choose(None, &remove_id.get_value()) />
            </MessageBar>
        }
    };
    let remove = case.can_remove().then(|| {
        view! { <Button id=remove_id.get_value() label=say(remove) icon=icons::DELETE disabled on_click=move || this.choose(removal, QUESTION_ID) /> }
    });
    view! {
        <div class="row">
            {remove}
            <Button label=say(text::DISMISS) icon=icons::CHECKMARK disabled on_click=move || this.close(place, Decision::Dismiss) />
        </div>
        {when(move || this.chosen.get() == removal, question)}
    }
}

fn news(this: Moderation, place: usize, case: &Case, decision: Decision) -> AnyView {
    let (id, text) = (
        closed_id(case.id()),
        say(match decision {
            Decision::Remove if case.is_about_a_reply() => text::REPLY_REMOVED,
            Decision::Remove => text::REMOVED,
            Decision::Dismiss => text::DISMISSED,
            Decision::BringBack => text::BROUGHT_BACK,
        }),
    );
    if decision != Decision::Dismiss || !this.console.programme().is_upgraded {
        return view! { <MessageBar id tone=Tone::Success text /> };
    }
    view! {
        <MessageBar id tone=Tone::Success text>
            <Button label=say(text::BRING_BACK) small=true disabled=this.closing.busy() on_click=move || this.close(place, Decision::BringBack) />
        </MessageBar>
    }
}
