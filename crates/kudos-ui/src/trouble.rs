//! What went wrong, and the next step.

use copilot_host::{FollowUp, Phrase, SendState, fill, say};
use fluent_controls::{Button, MessageBar, Tone};
use kudos_core::arguments::Unknown;
use kudos_core::store::{Failure, StoreError};
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{maybe, view, when};

use crate::naming::isolate;
use crate::{App, BusyNotice, modules};

/// The cause and the next step, in the user's language.
pub fn explain(error: &StoreError) -> String {
    let phrase = match error {
        StoreError::NotSetUp => text::NOT_SET_UP,
        StoreError::NoAccess => text::NO_ACCESS,
        StoreError::Busy => text::BUSY,
        StoreError::Unreachable => text::UNREACHABLE,
        StoreError::NewerFormat => text::NEWER_FORMAT,
        StoreError::DamagedSettings => text::DAMAGED_SETTINGS,
        StoreError::Duplicate | StoreError::Conflict => text::CONFLICT,
        StoreError::NotFound => text::NOT_FOUND,
        StoreError::SignedOut => text::SIGNED_OUT,
        StoreError::Garbled => text::GARBLED,
        StoreError::NoClient => text::NO_CLIENT,
        StoreError::OverThreshold => text::OVER_THRESHOLD,
        StoreError::MissingList(list) => return fill(text::MISSING_LIST, &[("list", list)]),
        StoreError::Failed(Failure { status, reason, .. }) => {
            return fill(text::FAILED, &[("status", &status.to_string()), ("reason", reason)]);
        }
    };
    say(phrase).into()
}

pub fn explain_unknown(unknown: &Unknown) -> String {
    let (phrase, name) = match unknown {
        Unknown::Value(name) => (text::UNKNOWN_VALUE, name),
        Unknown::Team(name) => (text::UNKNOWN_TEAM, name),
    };
    fill(phrase, &[("name", &isolate(name))])
}

/// Shows `error` while there is one, under a `title` that says what failed.
#[component]
pub fn Trouble(
    title: Phrase,
    error: RwSignal<Option<StoreError>>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    maybe(
        move || error.get(),
        move |error| {
            view! {
                <MessageBar tone=Tone::Error title=say(title) text=explain(&error)>
                    <Button label=say(text::TRY_AGAIN) small=true on_click=on_retry />
                </MessageBar>
            }
        },
    )
}

/// The state of the connection as a whole, where there is anything to say.
#[component]
pub fn ConnectionNotices(app: App) -> impl IntoView {
    let session = app.session;
    let notice = move |error: StoreError| {
        let is_new = error == StoreError::NotSetUp;
        let needs_owner =
            is_new || matches!(error, StoreError::DamagedSettings | StoreError::MissingList(_));
        let tone = if is_new { Tone::Info } else { Tone::Error };
        let site =
            session.site().map(|site| fill(text::THE_SITE, &[("address", &isolate(site.url()))]));
        let text = [explain(&error), site.unwrap_or_default()].join(" ");
        view! {
            <MessageBar tone text>
                {when(move || is_new, move || view! { <Button label=say(text::TRY_DEMO) small=true on_click=move || app.choose_demo(true) /> })}
                {when(move || needs_owner, move || view! { <Button label=say(text::SET_UP) small=true on_click=move || app.switch_to(modules::ADMIN) /> })}
                <Button label=say(text::TRY_AGAIN) small=true on_click=move || session.connect() />
                <Button label=say(text::CHECK_TENANT) small=true on_click=move || app.check_tenant() />
            </MessageBar>
        }
    };
    [
        maybe(move || session.trouble.get(), notice),
        view! { <BusyNotice connection=session.connection /> },
    ]
}

/// Says so when a message to Copilot didn't get through, or may not have.
#[component]
pub fn FollowUpTrouble(follow_up: FollowUp) -> impl IntoView {
    let problem = move || match follow_up.state() {
        SendState::Rejected => Some((Tone::Error, say(text::COPILOT_REJECTED))),
        SendState::Unconfirmed => Some((Tone::Warning, say(text::COPILOT_UNCONFIRMED))),
        _ => None,
    };
    maybe(problem, |(tone, text)| view! { <MessageBar tone text /> })
}
