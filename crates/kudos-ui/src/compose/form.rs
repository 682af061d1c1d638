//! The compose card before it is sent.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{SendState, fill, say};
use fluent_controls::{
    Appearance, Button, Choice, Icon, MessageBar, RadioChips, Skeleton, TextArea, Tone, focus,
    icons,
};
use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::kudos::Kudos;
use kudos_core::programme::{Programme, Settings};
use leptos::prelude::*;
use ui_kit::{effect, keyed, maybe, view, when};

use super::improve::{ImproveButton, ImprovePanel};
use super::recipients::Recipients;
use super::sending::REMINDER_ID;
use super::{Composer, text};
use crate::kudos_view::value_icon;
use crate::text::{isolate, names};

const MESSAGE_ID: &str = "message";
pub(super) const SUPERSEDED_ID: &str = "superseded";

#[component]
pub fn Form(composer: Composer) -> impl IntoView {
    let session = composer.session;
    let is_superseded = move || composer.parts.with(|draft| draft.superseded);
    let is_locked = Signal::derive(move || is_superseded() || composer.is_writing());
    let mut typed = composer.message.get_untracked();
    effect(move || {
        if std::mem::replace(&mut typed, composer.message.get()) != typed {
            composer.problem.set(String::new());
        }
    });
    view! {
        {notice(Tone::Warning, composer.warning)}
        <Recipients composer is_locked />
        <TextArea id=MESSAGE_ID label=say(text::MESSAGE) placeholder=say(text::MESSAGE_HINT) value=composer.message limit=LONGEST_MESSAGE read_only=is_locked />
        {when(move || session.programme().is_none() && session.trouble.get().is_none(), || view! { <Skeleton /> })}
        {maybe(move || session.programme(), move |programme| values(composer, &programme, is_locked))}
        {keyed(is_superseded, move |superseded| if superseded { take_back(composer) } else { actions(composer) })}
    }
}

/// A message bar for as long as `text` has any.
pub(super) fn notice(tone: Tone, text: RwSignal<String>) -> AnyView {
    maybe(
        move || Some(text.get()).filter(|text| !text.is_empty()),
        move |text| view! { <MessageBar tone text /> },
    )
}

fn values(composer: Composer, programme: &Programme, is_locked: Signal<bool>) -> AnyView {
    let current = programme.settings.values.iter().filter(|value| !value.retired);
    let choices: Vec<_> = current
        .map(|value| Choice {
            icon: Some(value_icon(&value.icon)),
            description: value.description.clone(),
            ..Choice::new(&value.key, &value.label)
        })
        .collect();
    let Settings { audience, other_readers, .. } = &programme.settings;
    let audience = match composer.session.is_demo {
        true => say(text::AUDIENCE_DEMO).to_owned(),
        false if other_readers.is_empty() => {
            fill(text::AUDIENCE, &[("audience", &isolate(audience))])
        }
        false => {
            let readers = names(&mut std::iter::once(audience).chain(other_readers));
            fill(text::WIDER_AUDIENCE, &[("readers", &readers)])
        }
    };
    view! {
        <RadioChips
            label=say(text::VALUE)
            choices
            value=move || composer.parts.with(|draft| draft.value.clone())
            on_change=move |key: String| composer.edit(&|draft| draft.value.clone_from(&key))
            disabled=is_locked
        />
        <p class="note caption muted"><Icon glyph=icons::EYE />{audience}</p>
    }
}

fn actions(composer: Composer) -> AnyView {
    let improving = RwSignal::new(false);
    let label = move || {
        say(if composer.reminders.with(Vec::is_empty) { text::SEND } else { text::SEND_AGAIN })
    };
    let cannot_send = move || {
        composer.session.programme().is_none()
            || composer.resolving.is_running()
            || composer.follow_up.state() == SendState::Sending
            || composer.message.with(|message| message.chars().count() > LONGEST_MESSAGE)
    };
    view! {
        {maybe(move || Some(composer.reminders.get()).filter(|earlier| !earlier.is_empty()), |earlier| reminder(&earlier))}
        {notice(Tone::Error, composer.problem)}
        <div class="row">
            <Button
                label
                icon=icons::SEND
                appearance=Appearance::Primary
                disabled=Signal::derive(cannot_send)
                busy=Signal::derive(move || composer.is_writing())
                on_click=move || composer.send()
            />
            <ImproveButton composer improving />
        </div>
        {when(move || improving.get(), move || view! { <ImprovePanel composer /> })}
    }
}

fn reminder(earlier: &[Kudos]) -> AnyView {
    let sentence = |kudos: &Kudos| {
        let date = intl::date(kudos.created.0, DateStyle::Day, None);
        let (name, message) = (isolate(&kudos.recipient.name), isolate(&kudos.message));
        fill(text::THANKED_LATELY, &[("name", &name), ("date", &date), ("message", &message)])
    };
    let text = earlier.iter().map(sentence).collect::<Vec<_>>().join("\n");
    view! { <MessageBar id=REMINDER_ID tone=Tone::Warning text /> }
}

fn take_back(composer: Composer) -> AnyView {
    let take_back = move || {
        composer.edit(&|draft| draft.superseded = false);
        focus(composer.session.host, MESSAGE_ID);
    };
    view! {
        <MessageBar id=SUPERSEDED_ID title=say(text::SUPERSEDED_TITLE) text=say(text::SUPERSEDED)>
            <Button label=say(text::TAKE_BACK) icon=icons::ARROW_UNDO small=true on_click=take_back />
        </MessageBar>
    }
}
