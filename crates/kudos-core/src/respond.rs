//! What a reader does on the wall: adding thanks, reporting, hiding, and keeping off the boards.
//!
//! The wall is a snapshot, so a response to a card first makes sure that the card is still there.

use std::slice;

use crate::keys::{CardKey, RowId};
use crate::kudos::{AddedThanks, Card};
use crate::store::{Archive, Hiding, Query, Report, Store, StoreError, StoreResult};
use crate::thanks::open_to_thanks;
use crate::write::{Watcher, read_after_write, write};

/// In code points.
pub const LONGEST_REASON: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResponseError {
    #[error("the kudos has been withdrawn")]
    Withdrawn,
    #[error("the reply has been withdrawn")]
    ReplyWithdrawn,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The rows of the card that turned out to be gone, whether or not the response then failed.
pub type Responded<T> = (Vec<RowId>, Result<T, ResponseError>);

/// Adds the viewer's thanks, unless they are there already, and gives the viewer's rows.
///
/// The row has no unique key, which others could guess and take. A second copy counts for nothing.
pub async fn add_thanks(
    archive: &dyn Archive,
    card: &Card,
    watcher: &dyn Watcher,
) -> Responded<Vec<AddedThanks>> {
    let mut gone = Vec::new();
    let outcome = async {
        let viewer = archive.viewer().await?.id;
        let card = what_is_left(archive, card, &mut gone).await?;
        let (key, row) = open_to_thanks(&card, viewer).ok_or(ResponseError::Withdrawn)?;
        let find_stored = async || {
            let own = archive.thanks(slice::from_ref(key), Some(viewer)).await?;
            Ok(Some(own).filter(|own| !own.is_empty()))
        };
        if let Some(own) = find_stored().await? {
            return Ok(own);
        }
        let add = async { Ok(vec![archive.add_thanks(key, row).await?]) };
        Ok(write(add, &find_stored, watcher).await?)
    }
    .await;
    (gone, outcome)
}

/// Takes back the viewer's thanks as they are stored now, which an upgrade may have moved.
pub async fn remove_thanks(
    archive: &dyn Archive,
    card: &CardKey,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let viewer = archive.viewer().await?.id;
    let own = async || archive.thanks(slice::from_ref(card), Some(viewer)).await;
    let mut removed = Vec::new();
    // An upgrade may move them while this is at work, so it ends with a look that finds no more.
    loop {
        let mut rows = match removed.is_empty() {
            true => own().await?,
            false => read_after_write(&own, watcher).await?,
        };
        rows.retain(|row| !removed.contains(row));
        if rows.is_empty() {
            return Ok(());
        }
        for row in rows {
            let is_gone = async || Ok((!own().await?.contains(&row)).then_some(()));
            write(archive.remove_thanks(&row), is_gone, watcher).await?;
            removed.push(row);
        }
    }
}

/// Reports `card`, or one `reply` on it, to the owners, unless the viewer already has in the same words.
pub async fn report(
    archive: &dyn Archive,
    card: &Card,
    reply: Option<RowId>,
    reason: &str,
    watcher: &dyn Watcher,
) -> Responded<()> {
    // Reports have no unique key, so the list itself would take a second copy.
    let find_stored = async || {
        let is_this = |open: &Report| {
            card.row_ids().contains(&open.kudos)
                && open.reply == reply
                && open.reason.split_whitespace().eq(reason.split_whitespace())
        };
        Ok(archive.own_reports().await?.iter().any(is_this).then_some(()))
    };
    let mut gone = Vec::new();
    let outcome = async {
        let card = what_is_left(archive, card, &mut gone).await?;
        if let Some(reply) = reply
            && !archive.has_reply(reply).await?
        {
            return Err(ResponseError::ReplyWithdrawn);
        }
        let row = card.first();
        if find_stored().await?.is_none() {
            let report = Report { kudos: row.id, reply, reason: reason.trim().into() };
            write(archive.report(&report, row.card.as_ref()), &find_stored, watcher).await?;
        }
        Ok(())
    }
    .await;
    (gone, outcome)
}

/// Keeps the viewer's row of `card` off the wall, or lets it on again.
pub async fn set_hidden(
    archive: &dyn Archive,
    card: &Card,
    hidden: bool,
    watcher: &dyn Watcher,
) -> StoreResult<Hiding> {
    let (hiding, name) =
        (Hiding { by: archive.viewer().await?.id, card: card.id().key }, card.first().card_name());
    let read_back =
        async || Ok((archive.own_hidings().await?.contains(&hiding) == hidden).then_some(()));
    write(archive.set_hidden(&name, hidden), read_back, watcher).await.map(|()| hiding)
}

/// Keeps the viewer's name off the boards, or lets it on again.
pub async fn set_opt_out(
    archive: &dyn Archive,
    hidden: bool,
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let viewer = archive.viewer().await?.id;
    let read_back = async || {
        Ok((archive.opt_outs(Some(&[viewer])).await?.contains(&viewer) == hidden).then_some(()))
    };
    write(archive.set_opt_out(hidden), read_back, watcher).await
}

/// `card` as the list holds it now. Its other rows are put in `gone`.
pub(crate) async fn what_is_left(
    store: &dyn Store,
    card: &Card,
    gone: &mut Vec<RowId>,
) -> Result<Card, ResponseError> {
    let ids = card.row_ids();
    let stored = store.find(Query::Ids(&ids)).await?.rows;
    gone.extend(ids.iter().filter(|id| stored.iter().all(|row| row.id != **id)));
    Card::group(stored).pop().ok_or(ResponseError::Withdrawn)
}
