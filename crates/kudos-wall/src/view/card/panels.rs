//! What opens at a card's foot: a reply, a report, or the question before a withdrawal.

use copilot_host::{Phrase, random_id, say};
use fluent_controls::{Appearance, Button, MessageBar, TextArea, Tone, announce, focus};
use kudos_core::keys::RowId;
use kudos_core::replies::{self, LONGEST_REPLY};
use kudos_core::respond::{self, LONGEST_REASON, ResponseError};
use kudos_core::send;
use kudos_ui::VIEW_HEADING_ID;
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::wall as text;
use ui_kit::{maybe, view};

use super::actions::CardActions;
use crate::model::{CardResponse, Panel};

pub fn panel(actions: CardActions) -> AnyView {
    let draw = move |panel| match panel {
        Panel::Withdraw => question(actions, text::WITHDRAW_QUESTION, move || withdraw(actions)),
        Panel::WithdrawReply(reply) => {
            question(actions, text::WITHDRAW_REPLY_QUESTION, move || withdraw_reply(actions, reply))
        }
        Panel::Reply => reply(actions),
        Panel::Report(reply) => report(actions, reply),
        Panel::Reported => {
            let text =
                say(if actions.wall.app.session.is_demo { text::DEMO } else { text::REPORTED });
            view! { <MessageBar id=actions.id("panel") tone=Tone::Success text /> }
        }
    };
    view! {
        {maybe(move || actions.response.panel.get(), draw)}
        {actions.response.control.notice()}
    }
}

fn question(
    actions: CardActions,
    question: Phrase,
    confirm: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let busy = actions.writer.busy();
    view! {
        <MessageBar id=actions.id("panel") tone=Tone::Warning text=say(question)>
            <Button label=say(text::WITHDRAW_IT) small=true busy on_click=confirm />
            <Button label=say(CANCEL) small=true disabled=busy on_click=move || actions.close("opener") />
        </MessageBar>
    }
}

fn withdraw(actions: CardActions) {
    let CardActions { wall, host, .. } = actions;
    let (Some(archive), Some(card)) = (wall.archive(), actions.card()) else { return };
    actions.write(async move {
        let (gone, outcome) = send::withdraw(&*archive, &card, &actions.writer).await;
        wall.amend(&[], &gone);
        wall.app.composer.forget(&gone, outcome.is_ok());
        outcome?;
        actions.response.panel.set(None);
        focus(host, VIEW_HEADING_ID);
        announce(host, say(text::WITHDRAWN));
        Ok(())
    });
}

fn withdraw_reply(actions: CardActions, reply: RowId) {
    let (Some(archive), opener) = (actions.wall.archive(), actions.id("reply")) else { return };
    actions.write(async move {
        replies::withdraw(&*archive, reply, &actions.writer).await?;
        actions.wall.replies.note_gone(reply);
        actions.response.panel.set(None);
        focus(actions.host, &opener);
        announce(actions.host, say(text::REPLY_WITHDRAWN));
        Ok(())
    });
}

fn reply(actions: CardActions) -> AnyView {
    let CardResponse { panel, reply: words, reply_draft, .. } = actions.response;
    let send = move || {
        let (Some(archive), Some(card)) = (actions.wall.archive(), actions.card()) else { return };
        let (draft, typed, opener) = (reply_draft.get(), words.get(), actions.id("reply"));
        actions.write(async move {
            if let Some(reply) = actions
                .take_in(replies::add(&*archive, &card, (&draft, &typed), &actions.writer).await)?
            {
                actions.wall.replies.note_added(reply);
                actions.response.shows_all.set(true);
                panel.set(None);
                words.set(String::new());
                reply_draft.set(random_id());
                focus(actions.host, &opener);
                announce(actions.host, say(text::REPLY_SENT));
            }
            Ok(())
        });
    };
    let cannot_send = Signal::derive(move || !replies::can_be_sent(&words.read()));
    let cancel = move || {
        words.set(String::new());
        actions.close("reply");
    };
    let busy = actions.writer.busy();
    view! {
        <div class="panel stack">
            <TextArea id=actions.id("panel") label=say(text::YOUR_REPLY) hint=say(text::REPLY_HINT) value=words limit=LONGEST_REPLY read_only=busy />
            <div class="row">
                <Button label=say(text::SEND_REPLY) appearance=Appearance::Primary disabled=cannot_send busy on_click=send />
                <Button label=say(CANCEL) disabled=busy on_click=cancel />
            </div>
        </div>
    }
}

fn report(actions: CardActions, reply: Option<RowId>) -> AnyView {
    let CardResponse { panel, reason, .. } = actions.response;
    let send = move || {
        let (Some(archive), Some(card)) = (actions.wall.archive(), actions.card()) else { return };
        let (words, id) = (reason.get(), actions.id("panel"));
        actions.write(async move {
            let responded = respond::report(&*archive, &card, reply, &words, &actions.writer).await;
            if let Some(reply) = reply.filter(|_| responded.1 == Err(ResponseError::ReplyWithdrawn))
            {
                actions.wall.replies.note_gone(reply);
            }
            let reported = actions.take_in(responded)?.map(|()| Panel::Reported);
            panel.set(reported);
            reason.set(String::new());
            focus(actions.host, &id);
            Ok(())
        });
    };
    let is_too_long = Signal::derive(move || reason.get().chars().count() > LONGEST_REASON);
    let cancel = move || {
        reason.set(String::new());
        actions.close("opener");
    };
    let (busy, label) = (
        actions.writer.busy(),
        say(if reply.is_some() { text::REASON_FOR_REPLY } else { text::REASON }),
    );
    view! {
        <div class="panel stack">
            <TextArea id=actions.id("panel") label hint=say(text::REASON_HINT) value=reason limit=LONGEST_REASON read_only=busy />
            <div class="row">
                <Button label=say(text::SEND_REPORT) appearance=Appearance::Primary disabled=is_too_long busy on_click=send />
                <Button label=say(CANCEL) disabled=busy on_click=cancel />
            </div>
        </div>
    }
}
