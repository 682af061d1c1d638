//! Writing kudos exactly once.
//!
//! Every attempt at the same kudos writes the same unique `SendKey`, so the list itself refuses a
//! second copy, whichever frame or retry it comes from.

use std::cell::Cell;

use futures::future::join;

use crate::addressing::Addressee;
use crate::calendar::Timestamp;
use crate::concurrent::join_few;
use crate::draft::{Draft, DraftProblem};
use crate::keys::{CardKey, RowId};
use crate::kudos::{Card, Kudos, Member};
use crate::policy::Retention;
use crate::programme::Programme;
use crate::store::{NewKudos, Query, Store, StoreError, StoreResult};
use crate::write::{Watcher, confirm, is_silence, may_be_stored, write};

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
    pub missing: Vec<(Addressee, StoreError)>,
    /// The rows for which this very attempt got the list's confirmation. No other attempt has them.
    pub created: Vec<RowId>,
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
    let value = rows.first().map_or(draft.value_key(programme), |first| &first.value).to_owned();
    let row_for = |recipient: Option<_>, team| NewKudos {
        recipient,
        message: draft.message.trim(),
        value: &value,
        team,
        card: &card,
        send_key: recipient.map_or_else(|| card.team_send_key(team), |to| card.send_key(to.id)),
    };
    let mut wanted = Vec::new();
    for (recipient, member) in draft.recipients.iter().zip(&members) {
        let team = draft.team_key(recipient, programme);
        wanted.push(member.as_ref().map(|member| row_for(Some(member), team)));
    }
    wanted.extend(draft.teams.iter().map(|team| Ok(row_for(None, &team.key))));

    let (mut missing, mut created, mut service_down) = (Vec::new(), Vec::new(), None);
    // A later attempt goes row by row, so that it can stop at one that has other words.
    if !draft.attempted && wanted.len() > 1 {
        let known: Vec<_> = wanted.iter().flatten().cloned().collect();
        (rows, created, service_down) = add_together(store, &giver, &known, watcher).await;
    }
    for (addressee, row) in draft.addressees().into_iter().zip(wanted) {
        if !draft.is_begun && rows.iter().any(|row| !draft.reads_as(row, programme)) {
            break;
        }
        let written = match (row, &service_down) {
            (Ok(row), _) if rows.iter().any(|stored| is_for(stored, &row)) => continue,
            (Ok(row), None) => add_once(store, &giver, row, watcher).await,
            (Ok(_), Some(error)) | (Err(error), _) => Err(error.clone()),
        };
        match written {
            Ok((row, is_created)) => {
                created.extend(is_created.then_some(row.id));
                rows.push(row);
            }
            Err(error) => {
                if is_outage(&error) {
                    service_down = Some(error.clone());
                }
                missing.push((addressee, error));
            }
        }
    }
    Ok(Delivery { card: Card::group(rows).pop(), missing, created })
}

/// More requests would only prolong it, so the rest of a card waits for a retry.
fn is_outage(error: &StoreError) -> bool {
    *error == StoreError::Busy || is_silence(error)
}

fn is_for(stored: &Kudos, row: &NewKudos) -> bool {
    match row.recipient {
        Some(person) => stored.is_to(person.id),
        None => stored.recipient.is_none() && stored.team == row.team,
    }
}

/// Gives the rows that are stored, those of them that this request had confirmed, and any outage.
async fn add_together(
    store: &dyn Store,
    giver: &Member,
    wanted: &[NewKudos<'_>],
    watcher: &dyn Watcher,
) -> (Vec<Kudos>, Vec<RowId>, Option<StoreError>) {
    let answer = store.add_together(wanted).await;
    let outage = answer.as_ref().err().filter(|error| is_outage(error)).cloned();
    let (mut rows, mut created, mut doubt) = (Vec::new(), Vec::new(), None);
    for (row, outcome) in wanted.iter().zip(answer.unwrap_or_else(|error| vec![Err(error)])) {
        match outcome {
            Ok((id, at)) => {
                rows.push(row.stored(id, at, giver));
                created.push(id);
            }
            Err(error) => doubt = doubt.or(may_be_stored(&error).then_some(error)),
        }
    }
    if let Some((doubt, first)) = doubt.zip(wanted.first()) {
        let latest = Cell::new(Vec::new());
        let is_whole = async || {
            let stored = store.find(Query::Cards(std::slice::from_ref(first.card))).await?.rows;
            let is_whole = wanted.iter().all(|row| stored.iter().any(|it| is_for(it, row)));
            latest.set(stored);
            Ok(is_whole.then_some(()))
        };
        // A request that was given up on goes on, row by row, so wait while the card still grows.
        loop {
            let (before, outcome) = (rows.len(), confirm(doubt.clone(), &is_whole, watcher).await);
            rows = latest.take();
            if outcome.is_ok() || rows.len() <= before {
                break;
            }
        }
    }
    (rows, created, outage)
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
    let giver = giver.id;
    let people = members.iter().flatten().map(|one| Query::Between { giver, recipient: one.id });
    let teams = draft.teams.iter().map(|team| Query::ToTeam { giver, team: &team.key });
    let pages = people.chain(teams).map(|query| store.find(query));
    let mut reminders = Vec::new();
    for page in join_few(pages).await {
        reminders.extend(page?.rows.into_iter().find(|row| {
            row.card != this_card
                && (row.created >= now.days_earlier(LATELY_DAYS)
                    || row.message == draft.message.trim())
        }));
    }
    if reminders.iter().any(|row| row.created < now.days_earlier(Retention::FEWEST_DAYS)) {
        let programme = store.programme().await?;
        reminders.retain(|row| programme.keeps(row.created, now));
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
///
/// Also tells whether the list confirmed the row to this request, as opposed to its being read back.
async fn add_once(
    store: &dyn Store,
    giver: &Member,
    mut row: NewKudos<'_>,
    watcher: &dyn Watcher,
) -> StoreResult<(Kudos, bool)> {
    let is_created = Cell::new(false);
    loop {
        let add = async {
            let (id, created) = store.add(&row).await?;
            is_created.set(true);
            Ok(row.stored(id, created, giver))
        };
        let read_back = async || {
            let page = store.find(Query::Cards(std::slice::from_ref(row.card))).await?;
            Ok(page.rows.into_iter().find(|stored| is_for(stored, &row)))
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
            outcome => return Ok((outcome?, is_created.get())),
        }
    }
}
