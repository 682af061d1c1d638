//! On the receipt: who has been told of the kudos in Teams, and the ways to tell the rest.

use copilot_host::{fill, say};
use fluent_controls::{Appearance, Button, Tone, icons, live};
use kudos_core::chat::Progress;
use kudos_core::compose::Compose;
use kudos_core::kudos::{Card, Member};
use leptos::prelude::*;
use phrasebook::compose as text;
use ui_kit::{Task, keyed, view, when};

use super::composer::Composer;
use super::problem::notice;
use super::teams::{chat_link, chat_user};
use crate::naming::names;

pub(super) fn telling(composer: Composer, card: &Card) -> Option<AnyView> {
    (!composer.session.is_demo).then(|| view! { {told(composer)} {ways_to_tell(composer, card)} })
}

fn told(composer: Composer) -> AnyView {
    let status = move || {
        let state = composer.state();
        let mut sentences = Vec::new();
        for (phrase, outcomes) in [
            (text::TOLD, &[Progress::Posted][..]),
            (text::TELLING, &[Progress::Posting]),
            (text::TOLD_UNKNOWN, &[Progress::Unknown]),
            (text::NOT_TOLD, &[Progress::Refused, Progress::Failed]),
        ] {
            let chats = state.chats.iter().filter(|chat| outcomes.contains(&chat.progress));
            if chats.clone().next().is_some() {
                let names = names(&mut chats.map(|chat| &chat.person.name));
                sentences.push(fill(phrase, &[("names", &names)]));
            }
        }
        if state.may_have_posted() {
            sentences.push(say(text::NOTICE_STAYS).to_owned());
        }
        sentences.join("\n")
    };
    view! { <p class="told verbatim muted" role="status">{live(TextProp::from(status))}</p> }
}

fn ways_to_tell(composer: Composer, card: &Card) -> AnyView {
    let (session, telling) = (composer.session, Task::default());
    let (host, is_copied) = (session.host, RwSignal::new(false));
    let link = untrack(|| session.link_to(card)).unwrap_or_default();
    let offers_copy = !link.is_empty() && card.rows().iter().any(|row| row.recipient.is_none());
    let words = fill(text::CHAT_MESSAGE, &[("message", &card.first().message)]);
    let words = StoredValue::new([words.as_str(), &link].join(" "));
    let (card, link) = (card.clone(), StoredValue::new(link));

    let tell_button = move |(untold, is_everyone): (Vec<Member>, bool)| {
        let label = match is_everyone {
            true => say(text::TELL_IN_TEAMS).to_owned(),
            false => fill(
                text::TELL_THE_REST,
                &[("names", &names(&mut untold.iter().map(|one| &one.name)))],
            ),
        };
        let user = |one: &Member| chat_user(one.is_guest(), &one.email, one.sign_in_name());
        let users: Vec<_> = untold.iter().map(user).collect();
        let address = StoredValue::new(chat_link(&users, &words.get_value()));
        let tell = move || {
            let address = address.get_value();
            telling.attempt(async move {
                host.open_link(&address).await.then_some(()).ok_or(say(text::TEAMS_FAILED))
            });
        };
        (!untold.is_empty()).then(|| view! { <Button label icon=icons::CHAT appearance=Appearance::Primary on_click=tell /> })
    };
    let copy = move || {
        telling.attempt(async move {
            let link = link.get_value();
            is_copied.set(host.copy_to_clipboard(&link).await);
            is_copied
                .get()
                .then_some(())
                .ok_or_else(|| fill(text::COPY_BY_HAND, &[("link", &link)]))
        });
    };
    view! {
        <div class="row ways">
            {keyed(move || untold(&composer.state(), &card), tell_button)}
            {when(move || offers_copy, move || view! { <Button label=say(text::COPY_LINK) icon=icons::COPY on_click=copy /> })}
        </div>
        {notice(Tone::Error, move || telling.problem())}
        {notice(Tone::Success, move || is_copied.get().then(|| say(text::LINK_COPIED).to_owned()))}
    }
}

/// With whether they are all that the card thanks.
fn untold(state: &Compose, card: &Card) -> (Vec<Member>, bool) {
    let mut untold = Vec::new();
    for member in card.recipients() {
        if !matches!(state.progress_of(&member.login), Progress::Posted | Progress::Posting) {
            untold.push(member.clone());
        }
    }
    let is_everyone = untold.len() == card.rows().len();
    (untold, is_everyone)
}
