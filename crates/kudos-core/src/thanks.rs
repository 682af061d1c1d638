//! Thanks that colleagues add to a card. They are shown by name, and are in no total or board.

use rustc_hash::FxHashSet;

use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::{Card, Kudos};

/// One stored row. A person may have several on a card, and they count as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddedThanks {
    pub id: RowId,
    /// Stored format 1 kept them there, once for each recipient.
    pub is_among_kudos: bool,
    pub card: CardKey,
    pub by: UserId,
    pub name: String,
}

/// A row of `card` for somebody whom `viewer` can thank, if the card isn't the viewer's own.
pub fn open_to_thanks(card: &Card, viewer: UserId) -> Option<(&CardKey, &Kudos)> {
    let row =
        card.rows().iter().find(|row| row.giver.id != viewer && row.recipient.id != viewer)?;
    Some((row.card.as_ref()?, row))
}

/// The name of each person who has joined in, once, in the order of `thanks`.
pub fn thankers(thanks: &[AddedThanks]) -> Vec<String> {
    let mut met = FxHashSet::default();
    let joined = thanks.iter().filter(|row| row.by != row.card.giver() && met.insert(row.by));
    joined.map(|row| row.name.clone()).collect()
}
