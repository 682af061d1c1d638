//! Writing kudos exactly once.
//!
//! Every attempt at the same kudos writes the same unique `SendKey`, so the list itself refuses a
//! second copy, whichever frame or retry it comes from.

use futures::future::join;

use crate::calendar::Timestamp;
use crate::concurrent::join_few;
use crate::directory::Person;
use crate::draft::{Draft, DraftProblem};
use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::{Card, Kudos, Member};
use crate::programme::Programme;
use crate::store::{NewKudos, Query, Store, StoreError, StoreResult};

/// How long a kudos to the same person is worth a reminder.
const LATELY_DAYS: i64 = 30;
/// An added thanks has a key that others can guess and take, so it has spares.
const SPARE_KEYS: [&str; 3] = ["", ".1", ".2"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    #[error(transparent)]
    Draft(#[from] DraftProblem),
    #[error(transparent)]
    Store(#[from] StoreError),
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
pub async fn send(
    store: &dyn Store,
    programme: &Programme,
    draft: &Draft,
) -> Result<Delivery, SendError> {
    draft.check(programme)?;
    let (giver, members) = parties(store, draft).await?;
    if members.iter().flatten().any(|member| member.id == giver.id) {
        return Err(DraftProblem::ToOneself.into());
    }

    let card = CardKey::new(giver.id, &draft.id);
    let mut rows =
        already_stored(store, draft).await?.map_or_else(Vec::new, |card| card.rows().to_vec());
    let mut missing = Vec::new();
    let mut service_down = None;
    for (recipient, member) in draft.recipients.iter().zip(members) {
        let written = match (member, &service_down) {
            (Ok(member), _) if rows.iter().any(|row| row.recipient.id == member.id) => continue,
            (Ok(_), Some(error)) => Err(StoreError::clone(error)),
            (Ok(member), None) => {
                // A card has one message, so a late row repeats what its first row says.
                let first = rows.first();
                let row = NewKudos {
                    recipient: &member,
                    message: first.map_or(draft.message.trim(), |first| &first.message),
                    value: first.map_or(&draft.value, |first| &first.value),
                    team: recipient.team_key(programme),
                    card: &card,
                    send_key: card.original_key(member.id),
                };
                add_once(store, &giver, &row).await
            }
            (Err(error), _) => Err(error),
        };
        match written {
            Ok(row) => rows.push(row),
            Err(error) => {
                // Refused requests count towards throttling, so the others wait for the retry.
                if error == StoreError::Busy {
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
    let card = CardKey::new(store.viewer().await?.id, &draft.id);
    Ok(Card::group(store.find(Query::Card(&card)).await?.rows).pop())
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
            row.giver.id == giver.id
                && !row.is_added_thanks()
                && row.card != this_card
                && (row.created >= now.days_earlier(LATELY_DAYS)
                    || row.message == draft.message.trim())
        }));
    }
    Ok(reminders)
}

/// The originals of `card` that `viewer` can add their thanks to.
pub fn open_to_thanks(card: &Card, viewer: UserId) -> impl Iterator<Item = &Kudos> {
    card.rows().iter().filter(move |row| {
        row.card.is_some() && row.giver.id != viewer && row.recipient.id != viewer
    })
}

/// Adds the viewer's thanks to one original row. Doing it again gives the same row.
pub async fn add_thanks(store: &dyn Store, original: &Kudos) -> StoreResult<Kudos> {
    let viewer = store.viewer().await?;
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
        match add_once(store, &viewer, &row).await {
            Err(StoreError::Duplicate) => {}
            outcome => return outcome,
        }
    }
    Err(StoreError::Duplicate)
}

/// Removes rows, telling `removed` of each as it goes. It can be repeated after a failure.
pub async fn withdraw(
    store: &dyn Store,
    rows: &[RowId],
    removed: &dyn Fn(RowId),
) -> StoreResult<()> {
    for &row in rows {
        store.remove(row).await?;
        removed(row);
    }
    Ok(())
}

async fn parties(
    store: &dyn Store,
    draft: &Draft,
) -> StoreResult<(Member, Vec<StoreResult<Member>>)> {
    let members = draft.recipients.iter().map(|recipient| store.member(&recipient.person.login));
    let (giver, members) = join(store.viewer(), join_few(members)).await;
    Ok((giver?, members))
}

/// Fails with [`StoreError::Duplicate`] only when the key is on somebody else's row.
async fn add_once(store: &dyn Store, giver: &Member, row: &NewKudos<'_>) -> StoreResult<Kudos> {
    let error = match store.add(row).await {
        Ok((id, created)) => return Ok(row.stored(id, created, giver)),
        // After these the row may exist: from an earlier attempt, or because only the reply failed.
        Err(error @ (StoreError::Duplicate | StoreError::Unreachable | StoreError::Failed(_))) => {
            error
        }
        Err(error) => return Err(error),
    };
    match store.find(Query::SendKeys(std::slice::from_ref(&row.send_key))).await {
        Ok(page) => page.rows.into_iter().find(|stored| stored.giver.id == giver.id).ok_or(error),
        Err(lookup) if error == StoreError::Duplicate => Err(lookup),
        Err(_) => Err(error),
    }
}
