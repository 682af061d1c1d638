//! The replies under a card: the first few, and the rest on request.

use copilot_host::{plural, say};
use fluent_controls::{Appearance, Button, Skeleton, focus, icons};
use kudos_core::keys::CardKey;
use kudos_core::kudos::Reply;
use kudos_core::replies::FIRST_REPLIES;
use kudos_ui::kudos_view::{age, person_link, words};
use kudos_ui::portrait;
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::review::REPLIES_LEFT_OUT;
use phrasebook::wall as text;
use ui_kit::{Task, effect, maybe, view, when};

use super::actions::CardActions;
use super::buttons::icon_button;
use crate::model::Panel;

pub fn replies(actions: CardActions, card: CardKey) -> AnyView {
    let (wall, shows_all, card) =
        (actions.wall, actions.response.shows_all, StoredValue::new(card));
    let page = Memo::new(move |_| wall.replies.on(&card.read_value()));
    let lacks_some = Memo::new(move |_| shows_all.get() && page.read().has_more);

    let (error, loading) = (RwSignal::new(None), Task::default());
    let load = move || {
        error.set(None);
        if let Some(archive) = wall.archive().filter(|_| lacks_some.get()) {
            loading.run(async move {
                error.set(wall.replies.fetch_all(&*archive, card.get_value()).await.err())
            });
        }
    };
    effect(load);

    let shown = move || {
        page.get().rows.into_iter().take(if shows_all.get() { usize::MAX } else { FIRST_REPLIES })
    };
    let unfolding = move || {
        let page = page.read();
        match page.rows.len() {
            _ if shows_all.get() => None,
            _ if page.has_more => Some(say(text::ALL_REPLIES).to_owned()),
            count => (count > FIRST_REPLIES)
                .then(|| plural(text::MORE_REPLIES, count - FIRST_REPLIES, &[])),
        }
    };
    let unfold = move || {
        shows_all.set(true);
        focus(actions.host, &actions.id("replies"));
    };
    when(
        move || page.with(|page| page.has_more || !page.rows.is_empty()),
        move || {
            view! {
                <div class="replies" role="group" aria-label=say(text::REPLIES) id=actions.id("replies") tabindex="-1">
                    <For each=shown key=|reply| reply.id children=move |reply| one(actions, &reply) />
                    {maybe(unfolding, move |label| view! { <Button label small=true appearance=Appearance::Subtle on_click=unfold /> })}
                    {when(move || loading.is_running(), || view! { <Skeleton lines=2 /> })}
                    {when(move || lacks_some.get() && !loading.is_running() && error.get().is_none(), || view! { <p class="caption muted">{say(REPLIES_LEFT_OUT)}</p> })}
                    <Trouble title=text::NO_REPLIES error on_retry=load />
                </div>
            }
        },
    )
}

fn one(actions: CardActions, Reply { id, by, created, message, .. }: &Reply) -> AnyView {
    let (app, id, author) = (actions.wall.app, *id, by.id);
    let face = portrait(app.session, &by.name, by.sign_in_name(), 28);
    let (name, message) = (person_link(app, by), words(actions.host, message));
    let age = actions.wall.programme().map(|programme| age(*created, &programme));
    let button = move |is_own| {
        let (label, icon, panel) = match is_own {
            true => (text::WITHDRAW_REPLY, icons::DELETE, Panel::WithdrawReply(id)),
            false => (text::REPORT_REPLY, icons::FLAG, Panel::Report(Some(id))),
        };
        icon_button(actions.id(&format!("reply-{id}")), label, icon, move || actions.open(panel))
    };
    let is_meant = move || {
        let panel = actions.response.panel.get();
        (panel == Some(Panel::WithdrawReply(id)) || panel == Some(Panel::Report(Some(id))))
            .then_some("true")
    };
    view! {
        <div class="reply" aria-current=is_meant>
            {face}
            <div class="bubble grow">
                <div class="caption muted">{name} " · " {age}</div>
                {message}
            </div>
            {maybe(move || Some(actions.wall.viewer.get()?.id == author), button)}
        </div>
    }
}
