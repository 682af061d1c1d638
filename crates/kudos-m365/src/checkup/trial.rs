//! What the check tries, and how each trial can end.
//!
//! A new assumption about SharePoint or Graph gets a [`Trial`] here.

use kudos_core::store::{StoreError, StoreResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    WebAssembly,
    Storage,
    FindSite,
    ReadSettings,
    PeoplePicker,
    Departments,
    Graph,
    ChatScopes,
    Add,
    DuplicateRefused,
    ForgeryRefused,
    EditRefused,
    Sorting,
    Paging,
    LargeList,
    DateOrder,
    Sifting,
    ChangeLog,
    Withdraw,
}

impl Trial {
    pub const ALL: [Self; 19] = [
        Self::WebAssembly,
        Self::Storage,
        Self::FindSite,
        Self::ReadSettings,
        Self::PeoplePicker,
        Self::Departments,
        Self::Graph,
        Self::ChatScopes,
        Self::Add,
        Self::DuplicateRefused,
        Self::ForgeryRefused,
        Self::EditRefused,
        Self::Sorting,
        Self::Paging,
        Self::LargeList,
        Self::DateOrder,
        Self::Sifting,
        Self::ChangeLog,
        Self::Withdraw,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// With no error, the service answered, but not as it should.
    Failed(Option<StoreError>),
    Skipped(Skip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    EarlierFailure,
    /// SharePoint allows owners what it must refuse to staff.
    Owner,
    ShortList,
    /// The token doesn't show its scopes.
    OpaqueToken,
}

impl From<StoreResult<bool>> for Verdict {
    fn from(held: StoreResult<bool>) -> Self {
        match held {
            Ok(true) => Self::Passed,
            Ok(false) => Self::Failed(None),
            Err(error) => Self::Failed(Some(error)),
        }
    }
}

/// Records how a trial ended.
pub(super) type Note<'a> = dyn FnMut(Trial, Verdict) + 'a;

pub(super) fn succeeded<T>(outcome: &StoreResult<T>) -> Verdict {
    outcome.as_ref().map(|_| true).map_err(StoreError::clone).into()
}
