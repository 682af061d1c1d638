//! Why a store gave no answer.

pub type StoreResult<T> = Result<T, StoreError>;

/// The messages here are for logs and tests. Views put each kind into the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("not set up")]
    NotSetUp,
    #[error("the list {0} is missing")]
    MissingList(&'static str),
    /// Anything but a list: a row, a person, a site.
    #[error("not found")]
    NotFound,
    #[error("no access")]
    NoAccess,
    #[error("the sign-in has expired")]
    SignedOut,
    #[error("throttled")]
    Busy,
    #[error("no answer")]
    Unreachable,
    #[error("the answer could not be read")]
    Garbled,
    #[error("the host has no SharePoint client")]
    NoClient,
    #[error("the lists are in a newer format")]
    NewerFormat,
    #[error("the settings are damaged")]
    DamagedSettings,
    #[error("the key is taken")]
    Duplicate,
    #[error("changed meanwhile")]
    Conflict,
    #[error("over the list view threshold")]
    OverThreshold,
    #[error("HTTP {} {}", .0.status, .0.code)]
    Failed(Failure),
}

/// A refusal for which we have no kind of our own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: u16,
    pub code: String,
    /// The service's words, in the site's language. They can name people.
    pub reason: String,
}
