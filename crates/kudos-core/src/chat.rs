//! Posting in the giver's Teams chat with one person.
//!
//! A post has no key and can't be read back with our scopes. So it is made once, and an unknown
//! outcome stays unknown.

use async_trait::async_trait;
use phrasebook::{Language, compose as text};
use serde::{Deserialize, Serialize};

use crate::directory::Person;
use crate::kudos::Card;
use crate::programme::Programme;
use crate::store::{StoreError, StoreResult};
use crate::write::may_be_stored;

#[async_trait(?Send)]
pub trait Chats {
    /// The id of the user's chat with `person`. Safe to repeat.
    async fn open(&self, person: &Person) -> StoreResult<String>;

    /// Never repeats a request that may have been carried out. Before each try it asks whether the
    /// message `is_wanted` still, and gives whether it was posted.
    async fn post(
        &self,
        chat: &str,
        message: &ChatMessage,
        is_wanted: &dyn Fn() -> bool,
    ) -> StoreResult<bool>;
}

/// All of it is plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChatMessage {
    Private(String),
    Notice(Notice),
}

/// Tells somebody of a kudos on the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub title: &'static str,
    /// Empty for none.
    pub value: String,
    pub message: String,
    pub link: Option<String>,
    pub link_label: &'static str,
}

impl Notice {
    /// It is the giver's own message, so it is in their language.
    pub fn of(
        card: &Card,
        programme: &Programme,
        link: Option<String>,
        language: Language,
    ) -> Self {
        Self {
            title: text::NOTICE_TITLE.text(language),
            value: programme.value_label(&card.first().value).to_owned(),
            message: card.first().message.clone(),
            link,
            link_label: text::NOTICE_LINK.text(language),
        }
    }
}

/// How far a message to one person has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// It is left to the user, who gets a link to Teams.
    Unsent,
    Posting,
    Posted,
    /// It may have been posted.
    Unknown,
    /// The app may not post, as when no admin has approved that.
    Refused,
    Failed,
    /// Teams has opened with the words typed in. Nothing tells whether the user sent them.
    Opened,
}

impl Progress {
    pub fn may_be_posted(self) -> bool {
        matches!(self, Self::Posting | Self::Posted | Self::Unknown)
    }
}

pub async fn post_once(
    chats: &dyn Chats,
    person: &Person,
    message: &ChatMessage,
    is_wanted: &dyn Fn() -> bool,
) -> Progress {
    let error = match chats.open(person).await {
        Ok(chat) => match chats.post(&chat, message, is_wanted).await {
            Ok(true) => return Progress::Posted,
            Ok(false) => return Progress::Unsent,
            Err(error) if may_be_stored(&error) => return Progress::Unknown,
            Err(error) => error,
        },
        Err(error) => error,
    };
    if error == StoreError::NoAccess { Progress::Refused } else { Progress::Failed }
}
