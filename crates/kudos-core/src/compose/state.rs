use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::addressing::{Addressee, Found};
use crate::calendar::Timestamp;
use crate::chat::Progress;
use crate::directory::Person;
use crate::draft::{Draft, DraftProblem, LONGEST_MESSAGE};
use crate::kudos::{Card, Kudos};
use crate::programme::Programme;
use crate::store::{StoreError, StoreResult};

/// Serialised, this is what survives a reload and crosses to another module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Compose {
    pub draft: Draft,
    pub stage: Stage,
    /// The messages in Teams that this draft has led to.
    pub chats: Vec<Chat>,
    /// The card said, when Send was pressed, that it would post in Teams.
    pub(super) has_announced_notice: bool,
    /// The logins of those who may have been told of this kudos before it was undone.
    pub(super) told_before: Vec<String>,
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
    pub situation: Situation,
    pub offers: Vec<Offer>,
    /// What the directory said of each name that is not yet a person.
    pub lookups: Vec<(String, StoreResult<Found>)>,
    /// Names past the limit.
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
    /// The kudos is undone, but a notice of it may be in Teams.
    pub has_left_notice: bool,
    /// What the shelf said of earlier private thanks when the user was last shown it.
    pub(super) thanked_privately: Vec<String>,
    /// Private words that are no longer to be stored.
    pub(super) delivered_words: String,
    pub(super) carried_teams: CarriedTeams,
    pub(super) look: Option<Look>,
    /// When a look was last asked for.
    pub(super) looked_at: Option<Timestamp>,
    /// The draft as Copilot was last asked to improve it.
    pub(super) sent_to_copilot: Option<Draft>,
}

/// What Send must know, read before it is pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Nothing in it was asked for before this.
    pub(super) since: Timestamp,
    pub(super) at: Vec<Addressee>,
    /// `None` for the one that the card shows.
    pub(super) programme: Option<Programme>,
    pub(super) earlier: Vec<Kudos>,
}

/// What holds for every draft of this card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// The user's sign-in name and email address.
    pub own_addresses: Vec<String>,
    pub teams: TeamsAccess,
    /// The card has read nothing before this.
    pub opened_at: Timestamp,
    /// The ids of the drafts whose kudos the user has taken back.
    pub taken_back: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamsAccess {
    /// It is found out only where the owners have turned posting on.
    #[default]
    Unknown,
    Posts,
    /// The user can only be led to a chat.
    Links,
    /// Demo data's people have no chats.
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    pub person: Person,
    pub progress: Progress,
}

/// Unfinished work that a card with the same arguments has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub slot: u32,
    pub names: Vec<String>,
}

/// Each name that Copilot was given to repeat, with that person's team if one is known. The tool
/// has only one `team`, so several reach the improved card this way.
pub(super) type CarriedTeams = Vec<(String, Option<String>)>;

/// What an improved card learns from the one that it replaces, whatever the model passes on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    pub(super) teams: CarriedTeams,
    pub(super) is_private: bool,
}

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
    /// Send was pressed on private thanks. [`Compose::chats`] tells the rest.
    Private,
}

/// What the list holds of the draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub card: Card,
    pub missing: Vec<Addressee>,
    /// An earlier attempt arrived late, so the draft as it now stands was not sent.
    pub differs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Draft(DraftProblem),
    /// The value, a team, the readers or the notice in Teams are no longer what the card showed.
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
            false => self.is_unmet || self.is_incomplete(),
        }
    }

    /// Whether the receipt holds words that somebody has yet to get.
    pub fn is_incomplete(&self) -> bool {
        self.stage == Stage::PartlySent
            || (self.stage == Stage::Private && !self.draft.message.is_empty())
    }

    /// Whether the form gives way to what was sent.
    pub fn shows_receipt(&self) -> bool {
        self.known.receipt.is_some()
            || matches!(
                self.stage,
                Stage::PartlySent | Stage::Sent | Stage::Undoing | Stage::Private
            )
    }

    pub fn is_looking_up_names(&self) -> bool {
        let is_answered = |name: &String| self.known.lookups.iter().any(|(asked, _)| asked == name);
        !self.draft.unresolved.iter().all(is_answered)
    }

    pub fn can_improve(&self) -> bool {
        self.is_editable() && self.known.programme.is_some() && !self.is_looking_up_names()
    }

    pub fn can_send(&self) -> bool {
        self.can_improve()
            && !self.awaits_consent()
            && self.draft.message.chars().count() <= LONGEST_MESSAGE
    }

    pub fn has_unsent_words(&self) -> bool {
        self.is_editable() && !self.draft.message.is_empty()
    }
}
