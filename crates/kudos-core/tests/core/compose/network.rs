//! The demo's list, behind a network that takes time and loses things. Time passes in ticks.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::{Context, Poll};

use async_trait::async_trait;
use futures::FutureExt;
use futures::channel::oneshot;
use futures::executor::block_on;
use futures::future::{LocalBoxFuture, poll_fn};
use futures::task::noop_waker_ref;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::programme::Programme;
use kudos_core::store::{NewKudos, Page, Query, Store, StoreError, StoreResult};

use crate::support::{demo, programme};

pub const TICKS_A_SECOND: u64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fate {
    #[default]
    Answered,
    Refused,
    NeverArrives,
    ReplyLost,
    /// The connection drops at once, and the request takes effect two seconds later.
    ArrivesLate,
}

pub async fn ticks(mut left: u64) {
    poll_fn(|context| {
        context.waker().wake_by_ref();
        left.checked_sub(1).map_or(Poll::Ready(()), |rest| {
            left = rest;
            Poll::Pending
        })
    })
    .await;
}

#[derive(Default)]
pub struct Tasks(pub RefCell<Vec<LocalBoxFuture<'static, ()>>>);

impl Tasks {
    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.0.borrow_mut().push(task.boxed_local());
    }

    pub fn tick(&self) {
        let mut running = self.0.take();
        let context = &mut Context::from_waker(noop_waker_ref());
        running.retain_mut(|task| task.poll_unpin(context).is_pending());
        self.0.borrow_mut().extend(running);
    }
}

pub struct Network {
    pub list: Rc<Demo>,
    pub programme: RefCell<Programme>,
    /// What becomes of the next requests. The rest are answered.
    pub writes: RefCell<VecDeque<Fate>>,
    pub reads: RefCell<VecDeque<Fate>>,
    /// A write that has left the browser goes on, whatever becomes of its frame.
    pub in_flight: Tasks,
    last_of_history: RowId,
}

impl Network {
    pub fn new() -> Self {
        let list = Rc::new(demo());
        Self {
            last_of_history: block_on(list.find(Query::Newest)).unwrap().rows[0].id,
            list,
            programme: RefCell::new(programme()),
            writes: RefCell::default(),
            reads: RefCell::default(),
            in_flight: Tasks::default(),
        }
    }

    /// What the test has stored, oldest first.
    pub fn rows(&self) -> Vec<Kudos> {
        let ids: Vec<_> = (1..200).map(|after| RowId(self.last_of_history.0 + after)).collect();
        block_on(self.list.find(Query::Ids(&ids))).unwrap().rows.into_iter().rev().collect()
    }

    async fn read(&self) -> StoreResult<()> {
        ticks(1).await;
        let fate = self.reads.borrow_mut().pop_front().unwrap_or_default();
        if fate == Fate::Answered { Ok(()) } else { Err(StoreError::Unreachable) }
    }

    async fn write<T: 'static>(
        &self,
        change: impl Future<Output = StoreResult<T>> + 'static,
    ) -> StoreResult<T> {
        let fate = self.writes.borrow_mut().pop_front().unwrap_or_default();
        let (reply, answer) = oneshot::channel();
        match fate {
            Fate::Refused => return Err(StoreError::NoAccess),
            Fate::NeverArrives => return Err(StoreError::Unreachable),
            Fate::ArrivesLate => {
                self.in_flight.spawn(ticks(2 * TICKS_A_SECOND).then(|()| change).map(drop));
                return Err(StoreError::Unreachable);
            }
            Fate::Answered | Fate::ReplyLost => self.in_flight.spawn(async move {
                ticks(1).await;
                let outcome = change.await;
                ticks(1).await;
                let _ = reply.send(outcome);
            }),
        }
        let outcome = answer.await.unwrap();
        if fate == Fate::Answered { outcome } else { Err(StoreError::Unreachable) }
    }
}

#[async_trait(?Send)]
impl Store for Network {
    async fn viewer(&self) -> StoreResult<Member> {
        self.list.viewer().await
    }

    async fn member(&self, login: &str) -> StoreResult<Member> {
        self.list.member(login).await
    }

    async fn programme(&self) -> StoreResult<Programme> {
        self.read().await.map(|()| self.programme.borrow().clone())
    }

    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        self.read().await?;
        let mut page = self.list.find(query).await?;
        page.rows.retain(|row| row.id > self.last_of_history);
        Ok(page)
    }

    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)> {
        let (list, recipient, card) = (self.list.clone(), row.recipient.cloned(), row.card.clone());
        let [message, value, team, send_key] =
            [row.message, row.value, row.team, &row.send_key].map(str::to_owned);
        self.write(async move {
            let (recipient, card) = (recipient.as_ref(), &card);
            let (message, value, team) = (&message, &value, &team);
            list.add(&NewKudos { recipient, message, value, team, card, send_key }).await
        })
        .await
    }

    async fn key_holder(&self, send_key: &str) -> StoreResult<Option<UserId>> {
        self.read().await?;
        self.list.key_holder(send_key).await
    }

    async fn remove(&self, id: RowId) -> StoreResult<()> {
        let list = self.list.clone();
        self.write(async move { list.remove(id).await }).await
    }
}
