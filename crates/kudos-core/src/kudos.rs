//! Stored kudos, and the cards that they make.

use crate::calendar::Timestamp;
use crate::keys::{CardId, CardKey, Fingerprint, RowId, UserId, card_name};
use crate::login::{is_guest_login, sign_in_name};
use crate::programme::Programme;

/// A person as the data site knows them. The site remembers leavers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: UserId,
    pub name: String,
    pub email: String,
    /// The claim that SharePoint signs them in by.
    pub login: String,
    /// As the site last heard it. Empty where it wasn't asked for.
    pub department: String,
}

impl Member {
    /// What Teams and Graph know them by.
    pub fn sign_in_name(&self) -> &str {
        sign_in_name(&self.login)
    }

    pub fn is_guest(&self) -> bool {
        is_guest_login(&self.login)
    }
}

/// One row: one credit for one recipient.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kudos {
    pub id: RowId,
    pub created: Timestamp,
    pub giver: Member,
    /// `None` for a kudos to its whole [`Self::team`].
    pub recipient: Option<Member>,
    pub message: String,
    pub value: String,
    /// Empty for no team.
    pub team: String,
    pub card: Option<CardKey>,
}

impl Kudos {
    pub fn is_to(&self, user: UserId) -> bool {
        self.recipient.as_ref().is_some_and(|recipient| recipient.id == user)
    }

    /// The person's name, or the team's. Empty for a team that the owners didn't make.
    pub fn addressee<'a>(&'a self, programme: &'a Programme) -> &'a str {
        self.recipient
            .as_ref()
            .map_or_else(|| programme.team_label(&self.team), |person| &person.name)
    }

    /// What links and other lists call its card: the key, or else the row's `Id`.
    pub fn card_name(&self) -> String {
        card_name(self.card.as_ref(), self.id)
    }
}

/// One message to one or more people or teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Oldest first, and never empty.
    rows: Vec<Kudos>,
}

impl Card {
    /// Groups rows into cards, in the order in which each first appears.
    pub fn group(rows: impl IntoIterator<Item = Kudos>) -> Vec<Self> {
        let mut cards: Vec<Self> = Vec::new();
        for row in rows {
            match cards.iter_mut().find(|card| row.card.is_some() && card.first().card == row.card)
            {
                Some(card) => {
                    let place = card.rows.partition_point(|other| other.id < row.id);
                    card.rows.insert(place, row);
                }
                None => cards.push(Self { rows: vec![row] }),
            }
        }
        cards
    }

    /// The row that speaks for the card: its giver, time, message and value.
    pub fn first(&self) -> &Kudos {
        &self.rows[0]
    }

    pub fn id(&self) -> CardId {
        let row = self.first();
        CardId { giver: row.giver.id, key: Fingerprint::of_card(row.card.as_ref(), row.id) }
    }

    pub fn rows(&self) -> &[Kudos] {
        &self.rows
    }

    pub fn row_ids(&self) -> Vec<RowId> {
        self.rows.iter().map(|row| row.id).collect()
    }

    /// Without the teams.
    pub fn recipients(&self) -> impl Iterator<Item = &Member> {
        self.rows.iter().filter_map(|row| row.recipient.as_ref())
    }

    /// The giver, then the recipients.
    pub fn people(&self) -> impl Iterator<Item = &Member> {
        std::iter::once(&self.first().giver).chain(self.recipients())
    }
}

/// One stored row of thanks. A person may have several on a card, and they count as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddedThanks {
    pub id: RowId,
    /// Stored format 1 kept them there, once for each recipient.
    pub is_among_kudos: bool,
    pub card: CardKey,
    pub by: UserId,
    pub name: String,
}

/// Somebody's words under a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub id: RowId,
    pub card: CardKey,
    pub by: Member,
    pub created: Timestamp,
    pub message: String,
}
