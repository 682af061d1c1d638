//! Carrying out the machine's calls.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use futures::future::{join, select};

use super::messages::{Call, Event};
use super::state::Look;
use crate::addressing::Found;
use crate::calendar::Timestamp;
use crate::concurrent::join_few;

use crate::draft::Draft;
use crate::keys::CardKey;
use crate::kudos::Card;
use crate::send::{send, stored_card, thanked_lately, withdraw};
use crate::store::{Store, StoreError, StoreResult};
use crate::write::{Watcher, confirm};

/// What is read just before a send is advice, so neither a failure nor a slow answer holds it up.
const WAIT_FOR_ADVICE: Duration = Duration::from_secs(4);

/// The world around the machine.
#[async_trait(?Send)]
pub trait Services {
    /// `None` until the data site is known.
    fn store(&self) -> Option<Rc<dyn Store>>;

    async fn find(&self, typed: &str) -> StoreResult<Found>;

    fn now(&self) -> Timestamp;

    async fn sleep(&self, wait: Duration);

    /// Gives the machine an event.
    fn report(&self, event: Event);
}

pub async fn perform(call: Call, services: &dyn Services) {
    let store = services.store();
    // A receipt that is only being fetched again is in no doubt.
    let is_heard = !matches!(call, Call::ReadBack { awaited_rows: None, .. });
    let watcher = &Reporter { services, is_heard };
    let event = match (call, store.as_deref()) {
        (Call::LookUp(names), _) => {
            let found = join_few(names.iter().map(|name| services.find(name))).await;
            Event::LookedUp(names.into_iter().zip(found).collect())
        }
        (Call::Remind(draft), Some(store)) => {
            let Ok(earlier) = thanked_lately(store, &draft, services.now()).await else { return };
            Event::Reminded { of: draft, earlier }
        }
        (Call::LookAhead(draft), Some(store)) => {
            let since = services.now();
            let reading = join(store.programme(), thanked_lately(store, &draft, since));
            let (Ok(programme), Ok(earlier)) = reading.await else { return };
            let at = draft.addressees();
            Event::LookedAhead(Look { since, at, programme: Some(programme), earlier })
        }
        (Call::Recall(id), Some(store)) => {
            let Ok(Some(card)) = own_card(store, &id).await else { return };
            Event::Recalled(card)
        }
        (Call::Prepare(draft), Some(store)) => prepare(store, &draft, services).await,
        (Call::Deliver(draft, programme), Some(store)) => {
            Event::Delivered(send(store, &programme, &draft, watcher).await)
        }
        (Call::ReadBack { id, awaited_rows }, Some(store)) => {
            Event::ReadBack { card: read_back(store, &id, awaited_rows, watcher).await, id }
        }
        (Call::Undo(card), Some(store)) => {
            let (gone, outcome) = withdraw(store, &card, watcher).await;
            Event::Undone { gone, outcome }
        }
        // The site has turned out to be gone since the card was drawn.
        (call, None) => {
            let Some(event) = unanswered(&call, StoreError::NotSetUp) else { return };
            event
        }
    };
    services.report(event);
}

/// What becomes of a call that can't be made. `None` where no click is waiting for it.
pub fn unanswered(call: &Call, cause: StoreError) -> Option<Event> {
    Some(match call {
        Call::LookUp(names) => {
            Event::LookedUp(names.iter().map(|name| (name.clone(), Err(cause.clone()))).collect())
        }
        Call::Prepare(_) => Event::Prepared { programme: None, earlier: Vec::new() },
        Call::Deliver(..) => Event::Delivered(Err(cause.into())),
        Call::Undo(_) => Event::Undone { gone: Vec::new(), outcome: Err(cause) },
        Call::Remind(_) | Call::LookAhead(_) | Call::Recall(_) | Call::ReadBack { .. } => {
            return None;
        }
    })
}

async fn prepare(store: &dyn Store, draft: &Draft, services: &dyn Services) -> Event {
    let (mut programme, mut earlier) = (None, Vec::new());
    let reading = join(async { programme = store.programme().await.ok() }, async {
        earlier = thanked_lately(store, draft, services.now()).await.unwrap_or_default()
    });
    select(pin!(reading), services.sleep(WAIT_FOR_ADVICE)).await;
    Event::Prepared { programme, earlier }
}

async fn read_back(
    store: &dyn Store,
    id: &str,
    awaited_rows: Option<usize>,
    watcher: &dyn Watcher,
) -> Option<Card> {
    let latest = Cell::new(None);
    let is_settled = async || {
        let card = own_card(store, id).await?;
        let rows = card.as_ref().map_or(0, |card| card.rows().len());
        latest.set(card);
        Ok(awaited_rows.is_none_or(|awaited| rows == awaited).then_some(()))
    };
    // Whether or not the write went all the way, the last look says what is there.
    let _ = confirm(StoreError::Unreachable, is_settled, watcher).await;
    latest.take()
}

async fn own_card(store: &dyn Store, id: &str) -> StoreResult<Option<Card>> {
    stored_card(store, &CardKey::new(store.viewer().await?.id, id)).await
}

struct Reporter<'a> {
    services: &'a dyn Services,
    is_heard: bool,
}

impl Reporter<'_> {
    fn report(&self, is_unconfirmed: bool) {
        if self.is_heard {
            self.services.report(Event::Unconfirmed(is_unconfirmed));
        }
    }
}

#[async_trait(?Send)]
impl Watcher for Reporter<'_> {
    async fn unconfirmed(&self, wait: Duration) {
        self.report(true);
        self.services.sleep(wait).await;
    }

    fn settled(&self) {
        self.report(false);
    }
}
