//! The compose card after Send on private thanks. It calls sent only what Teams has confirmed.

use copilot_host::{fill, say};
use fluent_controls::{Appearance, Button, Icon, Tone, icons, live};
use kudos_core::chat::Progress;
use kudos_core::compose::{Compose, Event, Place, TeamsAccess};
use kudos_core::directory::Person;
use leptos::prelude::*;
use phrasebook::compose as text;
use ui_kit::{stylesheet, use_styles, view, when};

use super::composer::{Composer, element_id};
use super::problem::notice;
use crate::naming::{isolate, names};
use crate::{lazy, portrait};

/// The ways on wait for no download.
pub(super) fn private_receipt(composer: Composer) -> AnyView {
    let is_posting = Signal::derive(move || composer.state().is_posting());
    view! {
        {progress(composer)}
        <div class="row ways">
            <Button label=say(text::ANOTHER) icon=icons::ADD appearance=Appearance::Subtle disabled=is_posting on_click=move || composer.dispatch(Event::StartAnother) />
            {when(
                move || composer.state().can_return_to_draft(),
                move || view! { <Button label=say(text::EDIT_AGAIN) icon=icons::ARROW_UNDO appearance=Appearance::Subtle on_click=move || composer.dispatch(Event::TakeBack) /> },
            )}
        </div>
    }
}

#[lazy(chat)]
fn progress(composer: Composer) -> AnyView {
    use_styles(stylesheet!("private.css"));
    let state = untrack(|| composer.state().clone());
    let is_demo = state.known.situation.teams == TeamsAccess::None;
    let words = state.private_words().to_owned();
    let quotation = (!words.is_empty())
        .then(|| view! { <p class="panel verbatim private-words" dir="auto">{words}</p> });
    let rows: Vec<_> =
        state.draft.people().map(|person| chat_row(composer, person, is_demo)).collect();
    let is_on_wall = move || composer.state().known.sent_earlier.is_some();
    // An earlier attempt to send it publicly may yet turn out to have arrived.
    let was_only_private = !state.draft.attempted;
    view! {
        <div class="sent">
            <span class="seal"><Icon glyph=icons::LOCK_CLOSED /></span>
            <h3 class="heading" id=element_id(Place::Receipt) tabindex="-1">
                {live(TextProp::from(move || heading(&composer.state())))}
            </h3>
            {when(move || was_only_private, || view! { <p class="muted">{say(text::NOT_ON_WALL)}</p> })}
        </div>
        {quotation}
        <div class="stack">{rows}</div>
        {notice(Tone::Warning, move || is_on_wall().then(|| say(text::ALREADY_PUBLIC).to_owned()))}
        {notice(Tone::Error, move || composer.opening_chat.problem())}
    }
}

fn heading(state: &Compose) -> String {
    if state.chats.iter().all(|chat| chat.progress == Progress::Posted) {
        return fill(text::SENT_PRIVATELY, &[("names", &names(&mut state.draft.names()))]);
    }
    say(match state.known.situation.teams {
        TeamsAccess::None => text::PRIVATE_IN_DEMO,
        _ if state.is_posting() => text::SENDING_PRIVATELY,
        _ => text::FINISH_IN_TEAMS,
    })
    .into()
}

fn chat_row(composer: Composer, person: &Person, is_demo: bool) -> AnyView {
    let face = portrait(composer.session, &person.name, person.sign_in_name(), 32);
    let (name, person) = (person.name.clone(), StoredValue::new(person.clone()));
    let progress = move || composer.state().progress_of(&person.read_value().login);
    let status = move || {
        say(match progress() {
            Progress::Unsent => text::CHAT_UNSENT,
            Progress::Posting => text::CHAT_POSTING,
            Progress::Posted => text::CHAT_POSTED,
            Progress::Unknown => text::CHAT_UNKNOWN,
            Progress::Refused => text::CHAT_REFUSED,
            Progress::Failed => text::CHAT_FAILED,
            Progress::Opened => text::CHAT_OPENED,
        })
    };
    let can_open = move || {
        !is_demo
            && !matches!(progress(), Progress::Posting | Progress::Posted)
            && !composer.state().private_words().is_empty()
    };
    let label = fill(text::OPEN_CHAT, &[("name", &isolate(&name))]);
    let open = move || {
        view! { <Button label=label.clone() icon=icons::CHAT on_click=move || composer.open_chat(person.get_value()) /> }
    };
    view! {
        <div class="row chat">
            <div class="summary">
                {face}
                <div class="grow" role="status">
                    <bdi class="strong">{name}</bdi>
                    <div class="caption muted">{live(TextProp::from(status))}</div>
                </div>
            </div>
            {when(can_open, open)}
        </div>
    }
}
