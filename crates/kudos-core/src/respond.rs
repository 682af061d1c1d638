//! What a reader does on the wall: adding thanks, reporting, and keeping off the boards.
//!
//! The wall is a snapshot, so a response to a card first makes sure that the card is still there.

use crate::keys::{RowId, UserId};
use crate::kudos::{Card, Kudos, Member};
use crate::send::{self, add_once};
use crate::store::{Archive, NewKudos, Query, Store, StoreError, StoreResult};
use crate::write::{Watcher, write};

/// In code points.
pub const LONGEST_REASON: usize = 500;
/// An added thanks has a key that others can guess and take, so it has spares.
const SPARE_KEYS: [&str; 3] = ["", ".1", ".2"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResponseError {
    #[error("the kudos has been withdrawn")]
    Withdrawn,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What a response wrote to the kudos list or found missing there, even if it then failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RowChanges {
    pub added: Vec<Kudos>,
    pub gone: Vec<RowId>,
}

pub type Responded = (RowChanges, Result<(), ResponseError>);

/// The originals of `card` that `viewer` can add their thanks to.
pub fn open_to_thanks(card: &Card, viewer: UserId) -> impl Iterator<Item = &Kudos> {
    card.rows().iter().filter(move |row| {
        row.card.is_some() && row.giver.id != viewer && row.recipient.id != viewer
    })
}

/// Adds the viewer's thanks for each other recipient. Doing it again gives the same rows.
pub async fn add_thanks(store: &dyn Store, card: &Card, watcher: &dyn Watcher) -> Responded {
    let mut changes = RowChanges::default();
    let outcome = async {
        let viewer = store.viewer().await?;
        let card = what_is_left(store, card, &mut changes.gone).await?;
        for original in open_to_thanks(&card, viewer.id) {
            changes.added.push(thank(store, &viewer, original, watcher).await?);
        }
        if changes.added.is_empty() { Err(ResponseError::Withdrawn) } else { Ok(()) }
    }
    .await;
    (changes, outcome)
}

pub async fn remove_thanks(store: &dyn Store, rows: &[RowId], watcher: &dyn Watcher) -> Responded {
    let (gone, outcome) = send::remove(store, rows, watcher).await;
    (RowChanges { added: Vec::new(), gone: gone.to_vec() }, outcome.map_err(Into::into))
}

/// Reports `card` to the owners, unless the viewer already has in the same words.
pub async fn report(
    archive: &dyn Archive,
    card: &Card,
    reason: &str,
    watcher: &dyn Watcher,
) -> Responded {
    // Reports have no unique key, so the list itself would take a second copy.
    let find_stored = async || {
        let is_this = |(row, words): &(RowId, String)| {
            card.row_ids().contains(row) && words.split_whitespace().eq(reason.split_whitespace())
        };
        Ok(archive.own_reports().await?.iter().any(is_this).then_some(()))
    };
    let mut changes = RowChanges::default();
    let outcome = async {
        let row = what_is_left(archive, card, &mut changes.gone).await?.first().id;
        if find_stored().await?.is_none() {
            write(archive.report(row, reason.trim()), &find_stored, watcher).await?;
        }
        Ok(())
    }
    .await;
    (changes, outcome)
}

/// Keeps the viewer's name off the boards, or lets it on again.
pub async fn set_opt_out(
    archive: &dyn Archive,
    hidden: bool,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let viewer = archive.viewer().await?.id;
    let read_back =
        async || Ok((archive.opt_outs().await?.contains(&viewer) == hidden).then_some(()));
    write(archive.set_opt_out(hidden), read_back, watcher).await
}

/// `card` as the list holds it now. Its other rows are put in `gone`.
async fn what_is_left(
    store: &dyn Store,
    card: &Card,
    gone: &mut Vec<RowId>,
) -> Result<Card, ResponseError> {
    let ids = card.row_ids();
    let stored = store.find(Query::Ids(&ids)).await?.rows;
    gone.extend(ids.iter().filter(|id| stored.iter().all(|row| row.id != **id)));
    Card::group(stored).pop().ok_or(ResponseError::Withdrawn)
}

async fn thank(
    store: &dyn Store,
    viewer: &Member,
    original: &Kudos,
    watcher: &dyn Watcher,
) -> StoreResult<Kudos> {
    let card = original.card.as_ref().ok_or(StoreError::Conflict)?;
    for spare in SPARE_KEYS {
        let row = NewKudos {
            recipient: &original.recipient,
            message: "",
            value: &original.value,
            team: &original.team,
            card,
            send_key: card.thanks_key(viewer.id, original.recipient.id) + spare,
        };
        match add_once(store, viewer, &row, watcher).await {
            Err(StoreError::Duplicate) => {}
            outcome => return outcome,
        }
    }
    Err(StoreError::Duplicate)
}
