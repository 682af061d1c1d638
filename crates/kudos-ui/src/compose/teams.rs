//! The two ways into Teams: posting through Graph, and a link that leaves the sending to the user.

use std::sync::Arc;

use copilot_host::intl;
use kudos_core::chat::{ChatMessage, Notice, post_once};
use kudos_core::compose::{Event, Post, Subject};
use kudos_core::concurrent::join_few;
use kudos_core::programme::Programme;
use kudos_m365::TeamsChats;
use kudos_m365::http::encode;

use crate::{Session, lazy};

/// Whether there is reason to expect that a post will be allowed.
#[lazy(chat)]
pub(super) async fn has_consent(session: Session) -> bool {
    let scopes = session.host.graph_scopes().await;
    // With a token that can't be read, the owners' word is all that there is to go by.
    scopes.is_ok_and(|scopes| scopes.is_none_or(|scopes| TeamsChats::are_allowed_by(&scopes)))
}

/// It reads no state of the card, which new arguments may replace meanwhile.
#[lazy(chat)]
pub(super) async fn post(
    session: Session,
    post: Post,
    programme: Arc<Programme>,
    link: Option<String>,
    is_wanted: &dyn Fn() -> bool,
    report: &dyn Fn(Event),
) {
    let Post { id, to, subject } = post;
    let message = match subject {
        Subject::Private(words) => ChatMessage::Private(words),
        Subject::Kudos(card) => {
            ChatMessage::Notice(Notice::of(&card, &programme, link, intl::language()))
        }
    };
    let host = session.host;
    let chats = TeamsChats::new(session.connection.client(), &host.graph_url(), &host.user().login);
    let posts = to.iter().map(async |person| {
        let progress = post_once(&chats, person, &message, is_wanted).await;
        report(Event::Chatted { id: id.clone(), login: person.login.clone(), progress });
    });
    join_few(posts).await;
}

/// Teams finds a guest by their own address, and everyone else by their sign-in name.
pub(super) fn chat_user(is_guest: bool, email: &str, sign_in_name: &str) -> String {
    encode(if is_guest { email } else { sign_in_name })
}

/// Opens one chat with all of `users`, with the words typed in. The user still presses send there.
pub(super) fn chat_link(users: &[String], words: &str) -> String {
    format!(
        "https://teams.microsoft.com/l/chat/0/0?users={}&message={}",
        users.join(","),
        encode(words)
    )
}
