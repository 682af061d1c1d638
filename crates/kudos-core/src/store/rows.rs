//! What is asked of a store, and what it gives.

use serde::{Deserialize, Serialize};

use crate::calendar::{Span, Timestamp};
use crate::keys::{CardId, CardKey, Fingerprint, Role, RowId, UserId};
use crate::kudos::{Kudos, Member};

/// The most rows that SharePoint gives at once.
pub const LARGEST_BLOCK: usize = 5000;

/// The ways to find whole rows that still work in a list of any size.
#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    /// One short page, by date. Refused in a long list whose dates have no index.
    Newest,
    Ids(&'a [RowId]),
    /// Newest first.
    Between {
        giver: UserId,
        recipient: UserId,
    },
    /// The same for a whole team, by its key.
    ToTeam {
        giver: UserId,
        team: &'a str,
    },
    Cards(&'a [CardKey]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<Row> {
    pub rows: Vec<Row>,
    /// Rows that lack a date, a giver or a recipient.
    pub unreadable: Vec<RowId>,
    /// Only a search for the first few leaves any out.
    pub has_more: bool,
}

impl<Row> Default for Page<Row> {
    fn default() -> Self {
        Self { rows: Vec::new(), unreadable: Vec::new(), has_more: false }
    }
}

/// The ways through the list. SharePoint may refuse any but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// Just a span, through the index on the date. Refused if over 5,000 rows are as new as its start.
    Indexed(Span),
    /// Everything, newest first. Needs that index.
    ByDate,
    /// Just a span, in no order. SharePoint looks through the whole list, several parts at a time.
    Sifted(Span),
    /// Everything, highest `Id` first.
    ById,
}

/// The kudos from some time on, of some teams or one value, or of all.
#[derive(Clone, Copy, Debug)]
pub struct Recent<'a> {
    /// Any of these keys. Empty for all.
    pub teams: &'a [String],
    pub value: Option<&'a str>,
    pub since: Timestamp,
}

impl Recent<'_> {
    pub fn has(&self, row: &Kudos) -> bool {
        row.created >= self.since
            && (self.teams.is_empty() || self.teams.contains(&row.team))
            && self.value.is_none_or(|value| value == row.value)
    }
}

/// Where the next block starts. Only the store that made it can read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub credits: Vec<Credit>,
    /// Rows that lack a date, a giver or a recipient.
    pub unreadable: Vec<RowId>,
    /// The earliest date of any row that was read, be it a kudos or not.
    pub oldest: Option<Timestamp>,
    /// `None` only at the end of the walk. An empty block may have one.
    pub next: Option<Cursor>,
    /// How much of the walk is done, where the store knows.
    pub percent: Option<u32>,
}

/// What counting needs of a row. It holds no text, so a browser may keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub id: RowId,
    pub created: Timestamp,
    pub giver: UserId,
    /// `None` for a kudos to its whole [`Self::team`].
    pub recipient: Option<UserId>,
    pub value: Fingerprint,
    pub team: Fingerprint,
    pub card_key: Fingerprint,
}

impl Credit {
    pub fn card(&self) -> CardId {
        CardId { giver: self.giver, key: self.card_key }
    }

    /// Sorts the newest last.
    pub fn recency(&self) -> (Timestamp, RowId) {
        (self.created, self.id)
    }

    pub fn party(&self, role: Role) -> Option<UserId> {
        match role {
            Role::Recipient => self.recipient,
            Role::Giver => Some(self.giver),
        }
    }
}

impl From<&Kudos> for Credit {
    fn from(kudos: &Kudos) -> Self {
        Self {
            id: kudos.id,
            created: kudos.created,
            giver: kudos.giver.id,
            recipient: kudos.recipient.as_ref().map(|person| person.id),
            value: Fingerprint::of(&kudos.value),
            team: Fingerprint::of(&kudos.team),
            card_key: Fingerprint::of_card(kudos.card.as_ref(), kudos.id),
        }
    }
}

/// Somebody whose kudos can be found without reading everyone's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Party {
    Person(Role, UserId),
    /// By its key: what it received as a whole.
    Team(String),
}

/// A recipient's wish to keep their row of a card off the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hiding {
    pub by: UserId,
    pub card: Fingerprint,
}

impl Hiding {
    /// The one that would hide this row. Nobody can hide a team's.
    pub fn of(credit: &Credit) -> Option<Self> {
        Some(Self { by: credit.recipient?, card: credit.card_key })
    }
}

/// What a search looks through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searchable {
    pub id: RowId,
    pub message: String,
    /// Of its giver and recipient.
    pub names: String,
    /// The key of the team that it is to.
    pub team: Option<String>,
}

/// What the owners are asked to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// A row of the card.
    pub kudos: RowId,
    /// The reply that it is about, where that isn't the card itself.
    pub reply: Option<RowId>,
    pub reason: String,
}

/// A place in the list's change log, and how many rows of any kind the list had there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub token: String,
    pub rows: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Oldest first.
    pub rows: Vec<(RowId, Change)>,
    /// The place after the last of them. `None` at the end of the log.
    pub token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Added or restored.
    Came,
    Went,
    Edited,
}

/// A row to write. The store adds the giver and the time.
#[derive(Clone, Debug)]
pub struct NewKudos<'a> {
    /// `None` for the whole [`Self::team`], which only an upgraded site can store.
    pub recipient: Option<&'a Member>,
    pub message: &'a str,
    pub value: &'a str,
    pub team: &'a str,
    pub card: &'a CardKey,
    /// Empty for none.
    pub send_key: String,
}

impl NewKudos<'_> {
    pub(crate) fn stored(&self, id: RowId, created: Timestamp, giver: &Member) -> Kudos {
        Kudos {
            id,
            created,
            giver: giver.clone(),
            recipient: self.recipient.cloned(),
            message: self.message.into(),
            value: self.value.into(),
            team: self.team.into(),
            card: Some(self.card.clone()),
        }
    }
}
