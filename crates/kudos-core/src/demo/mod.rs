//! A fictional company that lives in memory, for trying the app where no list exists.

mod history;
mod roster;

use std::cell::{Cell, RefCell};

use async_trait::async_trait;

use crate::calendar::Timestamp;
use crate::directory::{Directory, Matches, NameQuery, Person};
use crate::keys::{CardKey, RowId, UserId, pair_prefix};
use crate::kudos::{Kudos, Member};
use crate::programme::{OptOuts, Programme, Settings, Team, slug};
use crate::store::{
    Archive, Credit, Cursor, NewKudos, Page, Query, Store, StoreError, StoreResult,
};

/// The first person in the roster stands for the user.
const VIEWER: UserId = UserId(1);
const PAGE_SIZE: usize = 30;

pub struct Demo {
    now: Box<dyn Fn() -> Timestamp>,
    time_zone: String,
    people: Vec<Person>,
    /// Oldest first, each with its `SendKey`.
    rows: RefCell<Vec<(Kudos, String)>>,
    last_id: Cell<u32>,
    opted_out: Cell<bool>,
    reports: RefCell<Vec<(RowId, String)>>,
}

impl Demo {
    /// A company with a year of kudos that ends now.
    pub fn new(time_zone: &str, now: impl Fn() -> Timestamp + 'static) -> Self {
        let demo = Self {
            now: Box::new(now),
            time_zone: time_zone.into(),
            people: roster::people(),
            rows: RefCell::default(),
            last_id: Cell::new(0),
            opted_out: Cell::new(false),
            reports: RefCell::default(),
        };
        history::until((demo.now)()).for_each(|past| demo.insert_past(&past));
        demo
    }

    fn insert_past(&self, past: &history::PastKudos) {
        let (giver, recipient) = (self.member_at(past.from), self.member_at(past.to));
        let card = CardKey::new(giver.id, &past.draft);
        let row = NewKudos {
            recipient: &recipient,
            message: past.message,
            value: past.value,
            team: &slug(&self.people[past.to].department),
            card: &card,
            send_key: card.original_key(recipient.id),
        };
        self.insert(&giver, &row, past.created);
    }

    fn member_at(&self, index: usize) -> Member {
        let Person { name, email, login, .. } = self.people[index].clone();
        Member { id: UserId(index as u32 + 1), name, email, login }
    }

    fn insert(&self, giver: &Member, row: &NewKudos<'_>, created: Timestamp) -> RowId {
        self.last_id.set(self.last_id.get() + 1);
        let id = RowId(self.last_id.get());
        self.rows.borrow_mut().push((row.stored(id, created, giver), row.send_key.clone()));
        id
    }

    fn select(&self, wanted: &dyn Fn(&Kudos, &str) -> bool) -> Page<Kudos> {
        let rows = self.rows.borrow();
        let found = rows.iter().rev().filter(|(row, key)| wanted(row, key));
        Page { rows: found.map(|(row, _)| row.clone()).collect(), ..Page::default() }
    }

    fn page(&self, from: Option<&Cursor>, size: usize) -> Page<Kudos> {
        let before = from.and_then(|cursor| cursor.0.parse().ok()).map_or(RowId(u32::MAX), RowId);
        let mut page = self.select(&|row, _| row.id < before);
        if page.rows.len() > size {
            page.rows.truncate(size);
            page.next = page.rows.last().map(|last| Cursor(last.id.to_string()));
        }
        page
    }
}

#[async_trait(?Send)]
impl Store for Demo {
    async fn viewer(&self) -> StoreResult<Member> {
        Ok(self.member_at(0))
    }

    async fn member(&self, login: &str) -> StoreResult<Member> {
        let index = self.people.iter().position(|person| person.login == login);
        index.map(|index| self.member_at(index)).ok_or(StoreError::NotFound)
    }

    async fn programme(&self) -> StoreResult<Programme> {
        Ok(Programme {
            settings: Settings::starting(&self.time_zone, ""),
            teams: roster::DEPARTMENTS.map(Team::new).into(),
        })
    }

    async fn opt_outs(&self) -> StoreResult<OptOuts> {
        Ok(self.opted_out.get().then_some(VIEWER).into_iter().collect())
    }

    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        Ok(match query {
            Query::Newest(from) => self.page(from, PAGE_SIZE),
            Query::Ids(ids) => self.select(&|row, _| ids.contains(&row.id)),
            Query::SendKeys(keys) => self.select(&|_, key| keys.iter().any(|wanted| wanted == key)),
            Query::Between { giver, recipient } => {
                self.select(&|_, key| key.starts_with(&pair_prefix(giver, recipient)))
            }
            Query::Cards(cards) => {
                self.select(&|row, _| row.card.as_ref().is_some_and(|card| cards.contains(card)))
            }
        })
    }

    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)> {
        if self.rows.borrow().iter().any(|(_, key)| *key == row.send_key) {
            return Err(StoreError::Duplicate);
        }
        let created = (self.now)();
        Ok((self.insert(&self.member_at(0), row, created), created))
    }

    async fn remove(&self, id: RowId) -> StoreResult<()> {
        self.rows.borrow_mut().retain(|(row, _)| row.id != id);
        Ok(())
    }
}

#[async_trait(?Send)]
impl Archive for Demo {
    async fn block(&self, from: Option<&Cursor>, size: usize) -> StoreResult<Page<Credit>> {
        let Page { rows, unreadable, next } = self.page(from, size);
        Ok(Page { rows: rows.iter().map(Credit::from).collect(), unreadable, next })
    }

    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()> {
        self.opted_out.set(hidden);
        Ok(())
    }

    async fn report(&self, kudos: RowId, reason: &str) -> StoreResult<()> {
        self.reports.borrow_mut().push((kudos, reason.into()));
        Ok(())
    }

    async fn own_reports(&self) -> StoreResult<Vec<(RowId, String)>> {
        Ok(self.reports.borrow().clone())
    }

    async fn viewer_is_owner(&self) -> StoreResult<bool> {
        Ok(false)
    }
}

#[async_trait(?Send)]
impl Directory for Demo {
    async fn search(&self, query: &NameQuery) -> StoreResult<Matches> {
        let wanted = roster::fold(query.text());
        let is_match = |person: &&Person| {
            let name = roster::fold(&person.name);
            person.email.starts_with(&wanted)
                || wanted
                    .split(' ')
                    .all(|start| name.split(' ').any(|word| word.starts_with(start)))
        };
        Ok(Matches::new(query, self.people.iter().filter(is_match).cloned()))
    }
}
