use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::directory::{Matches, Person};
use crate::draft::{Draft, DraftProblem, LONGEST_MESSAGE};
use crate::kudos::{Card, Kudos};
use crate::programme::Programme;
use crate::store::{StoreError, StoreResult};

/// Serialised, this is what survives a reload and crosses to another module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Compose {
    pub draft: Draft,
    pub stage: Stage,
    /// Its place on the shelf, or 0 while it needs none.
    pub(super) slot: u32,
    /// The user has changed or sent the draft.
    pub(super) is_touched: bool,
    /// Its people are the user's choice, and not the arguments'.
    pub(super) is_readdressed: bool,
    /// The last Send or Undo has not done what it was pressed for, or not yet.
    pub(super) is_unmet: bool,
    /// What the services said. It is asked for again rather than kept, so it is never stale.
    #[serde(skip)]
    pub known: Known,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Known {
    pub programme: Option<Arc<Programme>>,
    pub offers: Vec<Offer>,
    /// What the directory said of each name that is not yet a person.
    pub lookups: Vec<(String, StoreResult<Matches>)>,
    /// Names in the arguments past the limit.
    pub left_out: Vec<String>,
    /// The user's earlier kudos to these people, which they see before they can send again.
    pub reminders: Vec<Kudos>,
    /// What an earlier card with these arguments sent.
    pub sent_earlier: Option<Card>,
    pub receipt: Option<Receipt>,
    /// Why the last click came to nothing.
    pub problem: Option<Problem>,
    /// A write is under way, and it isn't known whether it is stored.
    pub is_unconfirmed: bool,
    pub(super) carried_teams: CarriedTeams,
    /// The draft as Copilot was last asked to improve it.
    pub(super) sent_to_copilot: Option<Draft>,
}

/// Unfinished work that a card with the same arguments has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub slot: u32,
    pub names: Vec<String>,
}

/// Each name that Copilot was given to repeat, with that person's team if one is known. The tool
/// has only one `team`, so several reach the improved card this way.
pub type CarriedTeams = Vec<(String, Option<String>)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Editing,
    /// Send was pressed, and the settings and earlier kudos are being read. Nothing is written yet.
    Preparing,
    Sending,
    /// Some recipients have no row.
    PartlySent,
    Sent,
    Undoing,
    /// The request for better words is on its way to Copilot.
    Improving,
    /// Copilot has the request, and its version comes as a new card.
    Superseded,
}

/// What the list holds of the draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub card: Card,
    pub missing: Vec<Person>,
    /// An earlier attempt arrived late, so the draft as it now stands was not sent.
    pub differs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Draft(DraftProblem),
    /// The value, a team or the readers are no longer what the card showed.
    SettingsChanged,
    NotSent(StoreError),
    /// Why the receipt's missing people have no row.
    RestNotSent(StoreError),
    /// The rest can't be sent, because the kudos is no longer on the wall.
    Withdrawn,
    NotUndone(StoreError),
    /// Nothing was stored, and the reason went with an earlier frame or module.
    Interrupted,
    UndoInterrupted,
    /// The frame went while a request to Copilot was on its way.
    MayBeInChat,
}

impl Compose {
    pub fn is_editable(&self) -> bool {
        self.stage == Stage::Editing
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.stage, Stage::Preparing | Stage::Sending | Stage::Undoing)
    }

    /// Whether the card has news of a click that the user must see, wherever they have gone since.
    pub fn needs_attention(&self) -> bool {
        match self.is_writing() {
            true => self.known.is_unconfirmed,
            false => self.is_unmet || self.stage == Stage::PartlySent,
        }
    }

    /// Whether the form gives way to what was sent.
    pub fn shows_receipt(&self) -> bool {
        self.known.receipt.is_some()
            || matches!(self.stage, Stage::PartlySent | Stage::Sent | Stage::Undoing)
    }

    pub fn is_looking_up_names(&self) -> bool {
        let is_answered = |name: &String| self.known.lookups.iter().any(|(asked, _)| asked == name);
        !self.draft.unresolved.iter().all(is_answered)
    }

    pub fn can_improve(&self) -> bool {
        self.is_editable() && self.known.programme.is_some() && !self.is_looking_up_names()
    }

    pub fn can_send(&self) -> bool {
        self.can_improve() && self.draft.message.chars().count() <= LONGEST_MESSAGE
    }

    pub fn has_unsent_words(&self) -> bool {
        self.is_editable() && !self.draft.message.is_empty()
    }
}
