//! Writing kudos exactly once.
//!
//! Every attempt at the same kudos writes the same unique `SendKey`, so the list itself refuses a
//! second copy, whichever frame or retry it comes from.

use futures::future::join;

use crate::calendar::Timestamp;
use crate::concurrent::join_few;
use crate::directory::Person;
use crate::draft::{Draft, DraftProblem};
use crate::keys::{CardKey, RowId};
use crate::kudos::{Card, Kudos, Member};
use crate::programme::Programme;
use crate::store::{NewKudos, Query, Store, StoreError, StoreResult};
use crate::write::{Watcher, is_silence, write};

/// How long a kudos to the same person is worth a reminder.
const LATELY_DAYS: i64 = 30;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    #[error(transparent)]
    Draft(#[from] DraftProblem),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the card to be completed is gone")]
    Withdrawn,
}

/// What the list holds after a send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// What is really stored, which an earlier attempt may have worded differently.
    pub card: Option<Card>,
    /// Who has no row yet, and why.
    pub missing: Vec<(Person, StoreError)>,
}

/// Gives each recipient of `draft` a row, unless an earlier attempt already has.
///
/// A card has one message and one value. So nothing is added where an earlier attempt stored other words.
pub async fn send(
    store: &dyn Store,
    programme: &Programme,
    draft: &Draft,
    watcher: &dyn Watcher,
) -> Result<Delivery, SendError> {
    draft.check()?;
    let (giver, members) = parties(store, draft).await?;
    if members.iter().flatten().any(|member| member.id == giver.id) {
        return Err(DraftProblem::ToOneself.into());
    }

    let card = CardKey::new(giver.id, &draft.id);
    let mut rows =
        already_stored(store, draft).await?.map_or_else(Vec::new, |card| card.rows().to_vec());
    if draft.is_begun && rows.is_empty() {
        return Err(SendError::Withdrawn);
    }
    let mut missing = Vec::new();
    let mut service_down = None;
    for (recipient, member) in draft.recipients.iter().zip(members) {
        if !draft.is_begun && rows.iter().any(|row| !draft.reads_as(row, programme)) {
            break;
        }
        let written = match (member, &service_down) {
            (Ok(member), _) if rows.iter().any(|row| row.is_to(member.id)) => continue,
            (Ok(_), Some(error)) => Err(StoreError::clone(error)),
            (Ok(member), None) => {
                let row = NewKudos {
                    recipient: Some(&member),
                    message: draft.message.trim(),
                    value: rows.first().map_or(draft.value_key(programme), |first| &first.value),
                    team: draft.team_key(recipient, programme),
                    card: &card,
                    send_key: card.send_key(member.id),
                };
                add_once(store, &giver, row, watcher).await
            }
            (Err(error), _) => Err(error),
        };
        match written {
            Ok(row) => rows.push(row),
            Err(error) => {
                // More requests would only prolong throttling or an outage, so the rest wait for a retry.
                if error == StoreError::Busy || is_silence(&error) {
                    service_down = Some(error.clone());
                }
                missing.push((recipient.person.clone(), error));
            }
        }
    }
    Ok(Delivery { card: Card::group(rows).pop(), missing })
}

/// What earlier attempts at `draft` have stored.
pub async fn already_stored(store: &dyn Store, draft: &Draft) -> StoreResult<Option<Card>> {
    if !draft.attempted {
        return Ok(None);
    }
    stored_card(store, &CardKey::new(store.viewer().await?.id, &draft.id)).await
}

/// All the rows that the list now holds of a card.
pub async fn stored_card(store: &dyn Store, key: &CardKey) -> StoreResult<Option<Card>> {
    Ok(Card::group(store.find(Query::Cards(std::slice::from_ref(key))).await?.rows).pop())
}

/// For each recipient, the viewer's last kudos to them if it is recent, or else one with the same
/// words however old: a reopened chat replays its cards.
pub async fn thanked_lately(
    store: &dyn Store,
    draft: &Draft,
    now: Timestamp,
) -> StoreResult<Vec<Kudos>> {
    let (giver, members) = parties(store, draft).await?;
    let this_card = Some(CardKey::new(giver.id, &draft.id));
    // Somebody whom the site can't identify has had no kudos; the send itself reports them.
    let pages = members
        .iter()
        .flatten()
        .map(|member| store.find(Query::Between { giver: giver.id, recipient: member.id }));
    let mut reminders = Vec::new();
    for page in join_few(pages).await {
        reminders.extend(page?.rows.into_iter().find(|row| {
            row.card != this_card
                && (row.created >= now.days_earlier(LATELY_DAYS)
                    || row.message == draft.message.trim())
        }));
    }
    Ok(reminders)
}

/// Removes rows, and gives those that are gone with the failure, if any, that spared the rest.
pub async fn remove<'a>(
    store: &dyn Store,
    rows: &'a [RowId],
    watcher: &dyn Watcher,
) -> (&'a [RowId], StoreResult<()>) {
    for (done, row) in rows.iter().enumerate() {
        let is_gone = async || {
            let page = store.find(Query::Ids(&[*row])).await?;
            Ok((page.rows.is_empty() && page.unreadable.is_empty()).then_some(()))
        };
        if let Err(error) = write(store.remove(*row), is_gone, watcher).await {
            return (&rows[..done], Err(error));
        }
    }
    (rows, Ok(()))
}

/// Removes all of a card, as [`remove`] does. The list may hold rows of it that `card` lacks.
pub async fn withdraw(
    store: &dyn Store,
    card: &Card,
    watcher: &dyn Watcher,
) -> (Vec<RowId>, StoreResult<()>) {
    let mut rows = card.row_ids();
    if let Some(key) = &card.first().card {
        match stored_card(store, key).await {
            Ok(stored) => rows.extend(
                stored.iter().flat_map(Card::row_ids).filter(|row| !card.row_ids().contains(row)),
            ),
            Err(error) => return (Vec::new(), Err(error)),
        }
    }
    let (gone, outcome) = remove(store, &rows, watcher).await;
    (gone.to_vec(), outcome)
}

async fn parties(
    store: &dyn Store,
    draft: &Draft,
) -> StoreResult<(Member, Vec<StoreResult<Member>>)> {
    let members = draft.recipients.iter().map(|recipient| store.member(&recipient.person.login));
    let (giver, members) = join(store.viewer(), join_few(members)).await;
    Ok((giver?, members))
}

/// Once a card's first row can be read, its other keys can be guessed and taken. A row whose key
/// is on somebody else's goes without one, and later attempts find it through its card.
async fn add_once(
    store: &dyn Store,
    giver: &Member,
    mut row: NewKudos<'_>,
    watcher: &dyn Watcher,
) -> StoreResult<Kudos> {
    loop {
        let add =
            async { store.add(&row).await.map(|(id, created)| row.stored(id, created, giver)) };
        let read_back = async || {
            let page = store.find(Query::Cards(std::slice::from_ref(row.card))).await?;
            Ok(page.rows.into_iter().find(|stored| match row.recipient {
                Some(person) => stored.is_to(person.id),
                None => stored.recipient.is_none() && stored.team == row.team,
            }))
        };
        match write(add, read_back, watcher).await {
            Err(StoreError::Duplicate)
                if !row.send_key.is_empty()
                    && store
                        .key_holder(&row.send_key)
                        .await?
                        .is_some_and(|holder| holder != giver.id) =>
            {
                row.send_key.clear();
            }
            outcome => return outcome,
        }
    }
}
