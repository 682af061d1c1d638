//! What goes into the machine, and what comes out.

use std::sync::Arc;

use phrasebook::Language;

use super::state::{Carried, Look};
use crate::addressing::{Candidate, Found};
use crate::calendar::Timestamp;
use crate::chat::Progress;
use crate::directory::Person;
use crate::draft::Draft;
use crate::keys::RowId;
use crate::kudos::{Card, Kudos};
use crate::programme::Programme;
use crate::send::{Delivery, SendError};
use crate::store::StoreResult;

#[derive(Clone, Debug)]
pub enum Event {
    // What the user does.
    Edit(Edit),
    Send {
        /// Random. It becomes the draft's id unless that has one.
        fresh_id: String,
        /// What stands in the people picker, not picked.
        typed_name: String,
        moment: Moment,
    },
    /// The pointer, the focus or typing is in the card.
    Attention(Moment),
    Undo,
    Improve(Wish, Language),
    /// Back to the draft: from a superseded card, a receipt that differs, or private thanks that
    /// were not posted.
    TakeBack,
    /// "Give kudos" or "Thank someone else": a card that has done its job starts afresh.
    StartAnother,
    /// By the offer's slot.
    AcceptOffer(u32),
    DiscardOffer(u32),

    // What the rest of the app and the host report.
    Configured(Arc<Programme>),
    /// The user has withdrawn these rows of one card on the wall.
    Withdrawn {
        gone: Vec<RowId>,
        is_wholly_gone: bool,
    },
    CopilotAnswered {
        is_accepted: bool,
    },

    /// Whether the app has reason to expect that it may post in Teams.
    Consent(bool),
    /// What became of a message of the draft with this id.
    Chatted {
        id: String,
        login: String,
        progress: Progress,
    },

    // What calls bring.
    LookedUp(Vec<(String, StoreResult<Found>)>),
    Reminded {
        of: Draft,
        earlier: Vec<Kudos>,
    },
    LookedAhead(Look),
    Recalled(Card),
    /// Without what could not be read in time.
    Prepared {
        programme: Option<Programme>,
        earlier: Vec<Kudos>,
    },
    Unconfirmed(bool),
    Delivered(Result<Delivery, SendError>),
    ReadBack {
        id: String,
        card: Option<Card>,
    },
    Undone {
        gone: Vec<RowId>,
        outcome: StoreResult<()>,
    },
}

/// When the user does something.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Timestamp,
    /// When any card of this browser last sent or undid a kudos, which outdates every look.
    pub last_write: Timestamp,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Message(String),
    /// A key, or empty for none.
    Value(String),
    Team {
        login: String,
        key: String,
    },
    Private(bool),
    Add(Candidate),
    Remove {
        login: String,
    },
    RemoveTeam {
        key: String,
    },
    /// Who an unresolved name is. `None` leaves it out.
    Identify(String, Option<Candidate>),
}

#[derive(Clone, Debug)]
pub enum Wish {
    Shorter,
    Warmer,
    MoreSpecific,
    Typed(String),
}

/// To be carried out in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Another draft has taken the place of the one in the text boxes.
    ShowDraft,
    Focus(Place),
    AnnounceUndo,
    TellModel(String),
    AskCopilot(String),
    /// Hand this to the next compose card that opens.
    Carry(Carried),
    /// Report [`Event::Chatted`] for each person.
    Post(Post),
    /// Open Teams with the private words typed in, and report [`Progress::Opened`] if it did.
    OpenChat(Person),
    RowsAdded(Vec<Kudos>),
    RowsRemoved(Vec<RowId>),
    Call(Call),
}

/// One message for each person's own chat.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    /// The draft's.
    pub id: String,
    pub to: Vec<Person>,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Kudos(Card),
    Private(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Heading,
    Message,
    Reminder,
    Receipt,
    Superseded,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    LookUp(Vec<String>),
    Remind(Draft),
    LookAhead(Draft),
    /// What the draft with this id left in the list.
    Recall(String),
    Prepare(Draft),
    Deliver(Draft, Arc<Programme>),
    /// What the list holds of the draft with this id, after a frame has gone.
    ReadBack {
        id: String,
        /// How many rows a write that may still be on its way would leave.
        awaited_rows: Option<usize>,
    },
    Undo(Card),
}
